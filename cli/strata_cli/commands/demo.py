from collections.abc import Iterable

import click

from strata.index import Index
from strata.ledger import Ledger
from strata.text import visible
from strata_cli.demo.scenes import Scene
from strata_cli.output import answer, json_option, say, wants_json


@click.command("demo")
@click.option("--last", is_flag=True, help="Follow the newest real stop instead, read-only.")
@json_option
def command(last: bool) -> None:
    """Tell the whole story in a throwaway home, with the real hook, ledger and verifier.

    It needs no agent, network or history, and leaves nothing behind. Exits 1 if a step does
    not hold.

    \b
    Example:
      strata demo
    """
    from strata_cli.demo.last import follow_last
    from strata_cli.demo.stage import throwaway_stage
    from strata_cli.demo.story import tell

    if last:
        _play(follow_last(Index(Ledger())), "Nothing was changed. `strata board` shows the day.")
        return
    with throwaway_stage() as stage:
        _play(
            tell(stage),
            "Every step held, in a throwaway home that is now removed.\n"
            "Next: `strata replay` judges your agents' past calls, and `strata init --guard` "
            "guards them.",
        )


def _play(scenes: Iterable[Scene], ending: str) -> None:
    steps = []
    for number, scene in enumerate(scenes, 1):
        steps.append(scene._asdict())
        if not wants_json():
            _show(number, scene)
    answer({"ok": True, "steps": steps}, lambda _: say(ending, "green"))


def _show(number: int, scene: Scene) -> None:
    say(f"{number}. {visible(scene.title)}", "bold")
    for line in scene.lines:
        say(f"   {visible(line)}", "cyan" if line.startswith("$ ") else "")
    say()
