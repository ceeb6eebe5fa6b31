from docs.reference.generate import all_commands, pages


def test_the_reference_pages_match_the_code():
    stale = [path.name for path, text in pages().items() if path.read_text("utf-8") != text]
    assert stale == [], "run: python docs/reference/generate.py"


def test_every_command_has_an_example_and_every_flag_has_help():
    for context in all_commands()[1:]:
        command = context.command
        group_help = context.parent.command.help if context.parent else ""
        assert "Example" in command.help + group_help, context.command_path
        flags = (param for param in command.params if param.param_type_name == "option")
        unexplained = [flag.name for flag in flags if not flag.help]
        assert unexplained == [], context.command_path
