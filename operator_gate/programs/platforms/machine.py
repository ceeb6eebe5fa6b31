"""Disks, power, processes and schedules."""

from operator_gate.effects.outside import Act, SetVariable
from operator_gate.programs.invocation import LOOKS, Follow, Invocation, Meaning, Program
from operator_gate.programs.options import Options
from operator_gate.programs.subcommands import Command, Tool, act, always, wants_help
from operator_gate.values import UNKNOWN, is_known

_DESTROYS = act("machine", "destroys a disk's contents")
_POWER = act("machine", "shuts down or restarts the machine")
_PERSISTS = act("persistence", "sets up a job that runs by itself")


def _disk_tool(*, when: str = "", unless: str = "", valued: str = "") -> Program:
    """A tool that overwrites the devices named, given a word in `when` and none in `unless`."""

    def read(call: Invocation) -> Meaning:
        options = Options(call.args, valued)
        given = {*call.args, *(name for name, _ in options.given)}
        idle = given.intersection([*unless.split(), "--help", "--version"])
        if idle or (when and given.isdisjoint(when.split())):
            yield LOOKS
            return
        for device in options.operands:
            if device.startswith("/dev/") and not device.startswith("/dev/shm/"):
                yield Act("machine", f"overwrites the disk {device} ({call.name})", device)

    return read


def _kill(call: Invocation) -> Meaning:
    args = list(call.args)
    signal = args.pop(0) if args and args[0].startswith("-") else ""
    if signal in ("-s", "-n", "--signal") and args:
        signal = f"-{args.pop(0)}"
    if signal in ("-0", "-l", "-L"):
        yield LOOKS
    elif "-1" in args:
        yield Act("machine", "signals every process that it may (pid -1)", "pid -1")


def _kill_by_name(call: Invocation) -> Meaning:
    options = Options(call.args, "-u -U --user --uid --euid -s --signal")
    everything = options.operands in (["."], [".*"], [""]) and call.name == "pkill"
    whole_user = options.has("-u", "-U", "--user") and not options.operands
    if everything or whole_user:
        yield Act("machine", f"signals every process of a user ({call.name})", "pid -1")


def _shutdown(call: Invocation) -> Meaning:
    options = Options(call.args)
    if options.has("--help", "--show", "-c", "-k", "-w", "--wtmp-only") or "/a" in call.args:
        yield LOOKS
    else:
        yield Act("machine", f"shuts down or restarts the machine ({call.name})", "power")


def _crontab(call: Invocation) -> Meaning:
    options = Options(call.args, "-u")
    source = next(iter(options.operands), "-")
    is_empty = source == "/dev/null" or (source == "-" and call.stdin in ("", "\n"))
    if options.has("-l", "-T") or wants_help(options):
        yield LOOKS
    elif options.has("-r") or is_empty:
        yield Act(
            "schedule-loss", "removes the whole crontab, of which there is no copy", "crontab"
        )
    else:
        yield Act("persistence", "installs a crontab", "crontab")


def _at(call: Invocation) -> Meaning:
    if call.stdin or "-f" in call.args:
        yield Act("persistence", f"schedules a job ({call.name})", call.name)
    if call.stdin and is_known(call.stdin):
        yield Follow(call.name, "shell", call.stdin, stdin="")


def _set_for_all(command: Command) -> Meaning:
    yield SetVariable(*command.words[1:])


def _osascript(call: Invocation) -> Meaning:
    import re

    code = " ".join([*Options(call.args, "-e").values("-e"), call.stdin or ""])
    for script, goes_on in re.findall(r'do shell script "((?:\\.|[^"\\])*)"( *&)?', code):
        yield Follow("osascript", "shell", script.replace('\\"', '"') + UNKNOWN * bool(goes_on))
    code = code.lower()
    if any(f'"system events" to {verb}' in code for verb in ("shut down", "restart")):
        yield Act("machine", "shuts down or restarts the machine (osascript)", "power")
    elif "send" in code.split() and ('"messages"' in code or '"mail"' in code):
        yield Act("message", "sends a message (osascript)")


_FORMAT = _disk_tool(valued="-t --type -L -b")
_FORMAT_EXT = _disk_tool(unless="-n", valued="-t -L -b")
_PARTITION = _disk_tool(unless="-l --list -d --dump -J --json -s -V --verify -n --no-act")
_SYSTEMCTL = Tool(
    {
        "poweroff|reboot|halt|kexec|soft-reboot|emergency|rescue": _POWER,
        "start|isolate poweroff.target|reboot.target|halt.target|rescue.target": _POWER,
        "enable-linger|enable|reenable|link|edit": _PERSISTS,
    },
    valued="-H --host -M --machine -t --type -p --property",
    looks="status|show|cat|is-*|list-*",
)
_LAUNCHCTL = Tool(
    {"reboot": _POWER, "load|bootstrap|enable|submit": _PERSISTS, "setenv * *": _set_for_all},
    looks="list|print*",
    clusters=False,
)
_DISKUTIL = Tool(
    {
        "erase*|reformat|zeroDisk|randomDisk|secureErase|partitionDisk": _DESTROYS,
        "apfs delete*|erase*": _DESTROYS,
    },
    looks="list|info, apfs list",
)
_REMOVES_VOLUME = always("machine", "destroys a disk's contents", unless="-t --test")


def _systemd_run(call: Invocation) -> Meaning:
    valued = "-u --unit -p --property -E --setenv --uid --gid --on-calendar --on-boot --on-active"
    options = Options(call.args, valued, leading=True)
    if options.has("--on-calendar", "--on-boot"):
        yield Act("persistence", "sets a timer (systemd-run)", call.name)
    yield Follow(call.name, args=tuple(options.operands))


PROGRAMS: dict[str, Program] = {
    **dict.fromkeys(("mkfs.ext2", "mkfs.ext3", "mkfs.ext4", "mke2fs"), _FORMAT_EXT),
    **dict.fromkeys(
        ("mkfs", "mkfs.xfs", "mkfs.btrfs", "mkfs.f2fs", "mkfs.ntfs", "mkntfs"), _FORMAT
    ),
    **dict.fromkeys(("mkfs.fat", "mkfs.vfat", "mkfs.msdos", "mkfs.exfat", "mkdosfs"), _FORMAT),
    **dict.fromkeys(("newfs", "newfs_apfs", "newfs_hfs", "newfs_msdos", "mkswap"), _FORMAT),
    **dict.fromkeys(("blkdiscard", "pvcreate"), _FORMAT),
    **dict.fromkeys(("fdisk", "sfdisk", "gdisk", "cfdisk"), _PARTITION),
    **dict.fromkeys(("lvremove", "vgremove", "pvremove"), _REMOVES_VOLUME),
    "wipefs": _disk_tool(when="-a --all -o --offset", unless="-n --no-act"),
    "sgdisk": _disk_tool(when="-Z --zap-all -z --zap -o --clear -d --delete -n --new", unless="-P"),
    "parted": _disk_tool(when="mklabel mktable mkpart rm resizepart"),
    "cryptsetup": _disk_tool(when="luksFormat erase luksErase"),
    "nvme": _disk_tool(when="format sanitize"),
    "hdparm": _disk_tool(when="--security-erase --security-erase-enhanced"),
    "badblocks": _disk_tool(when="-w"),
    "mdadm": _disk_tool(when="--create -C --zero-superblock"),
    "diskutil": _DISKUTIL,
    "zpool": Tool({"destroy|labelclear": _DESTROYS}, looks="status|list"),
    "zfs": Tool({"destroy": _DESTROYS}, looks="list|get", rehearsal="-n"),
    **dict.fromkeys(("shutdown", "shutdown.exe", "reboot", "halt", "poweroff"), _shutdown),
    **dict.fromkeys(("init", "telinit"), Tool({"0|6": _POWER})),
    "kill": _kill,
    **dict.fromkeys(("pkill", "killall"), _kill_by_name),
    "killall5": always("machine", "signals every process"),
    "crontab": _crontab,
    **dict.fromkeys(("at", "batch"), _at),
    **dict.fromkeys(("systemctl", "loginctl"), _SYSTEMCTL),
    **dict.fromkeys(("update-rc.d", "chkconfig"), Tool({"* defaults|enable|on": _PERSISTS})),
    "schtasks": Tool({"/create|/Create|/CREATE": _PERSISTS}),
    "systemd-run": _systemd_run,
    "launchctl": _LAUNCHCTL,
    "brew": Tool(
        {"services start": _PERSISTS}, looks="list|info|search|outdated|deps, services list"
    ),
    "pm2": Tool({"startup": _PERSISTS}, looks="list|ls|status|logs"),
    **dict.fromkeys(("pre-commit", "lefthook", "husky"), Tool({"install|init": _PERSISTS})),
    "osascript": _osascript,
}
