"""Compound commands, each read from its first word on."""

from collections.abc import Callable

from operator_gate.shell.nodes import (
    Arithmetic,
    Block,
    Case,
    Condition,
    For,
    If,
    Node,
    Not,
    Parameter,
    Simple,
    Subshell,
    Text,
    While,
    Word,
    plain_text,
)
from operator_gate.shell.parser import NAME_CHARACTERS, Parser

_ANONYMOUS = "(anonymous)"


def _parentheses(parser: Parser) -> Node:
    if parser.sees("((") and (arithmetic := parser.arithmetic()):
        return arithmetic
    if parser.take_empty_parentheses():
        return _anonymous_function(parser)
    parser.expect("(")
    body = parser.block()
    parser.expect(")")
    return Subshell(body)


def _anonymous_function(parser: Parser) -> Node:
    """zsh's `() { ... } arguments`, which runs at once."""
    function = parser.function_body(_ANONYMOUS)
    call: Simple = parser.simple()
    call.words.insert(0, [Text(_ANONYMOUS, True)])
    return Block([function, call])


def _group(parser: Parser) -> Node:
    parser.expect_keyword("{")
    body = parser.block()
    parser.expect("}")
    if parser.take_keyword("always"):
        parser.expect_keyword("{")
        body.commands.append(parser.block())
        parser.expect("}")
    return body


def _if(parser: Parser) -> Node:
    branches: list[tuple[Node, Node]] = []
    braced = False  # zsh's `if [[ ... ]] { ... } else { ... }`
    while parser.take_keyword("elif" if branches else "if"):
        condition = parser.block()
        braced = parser.keyword() == "{"
        if not braced:
            parser.expect_keyword("then")
        branches.append((condition, _group(parser) if braced else parser.block()))
    otherwise = None
    if parser.take_keyword("else"):
        otherwise = _group(parser) if braced else parser.block()
    if not braced:
        parser.expect_keyword("fi")
    return If(branches, otherwise)


def _while(parser: Parser) -> Node:
    until = parser.take_any(("while", "until")) == "until"
    condition = parser.block()
    return While(Not(condition) if until else condition, _loop_body(parser))


def _loop_body(parser: Parser) -> Node:
    parser.skip_blanks()
    parser.take(";")
    parser.skip_lines()
    if parser.take_keyword("do"):
        body = parser.block()
        parser.expect_keyword("done")
        return body
    parser.descend()
    short = _group(parser) if parser.keyword() == "{" else parser.and_or()  # zsh needs no `do`
    parser.depth -= 1
    return short


def _for(parser: Parser) -> Node:
    keyword = parser.take_any(("foreach", "for", "select"))
    parser.skip_blanks()
    if parser.sees("((") and (header := parser.arithmetic()):
        return _counting_loop(header.expression, _loop_body(parser))
    name = parser.take_run(NAME_CHARACTERS)
    if not name:
        raise parser.error(f"`{keyword}` needs a variable")
    words = _loop_words(parser)
    if keyword != "foreach":
        return For(name, words, _loop_body(parser))
    body = parser.block(closer="end")
    parser.expect_keyword("end")
    return For(name, words, body)


def _counting_loop(header: Word, body: Node) -> Node:
    clauses: list[Word] = [[]]
    for part in header:
        if isinstance(part, Text):
            first, *rest = map(Text, part.text.split(";"))
            clauses[-1].append(first)
            clauses += ([text] for text in rest)
        else:
            clauses[-1].append(part)
    if len(clauses) != 3:
        return While(Arithmetic(header), body)
    start, condition, step = map(Arithmetic, clauses)
    return Block([start, While(condition, body, step)])


def _loop_words(parser: Parser) -> list[Word]:
    parser.skip_lines()
    if parser.take("("):
        return parser.words_in_parentheses()
    if not parser.take_keyword("in"):
        return [[Parameter("@", True)]]
    words = []
    parser.skip_blanks()
    while word := parser.word():
        words.append(word)
        parser.skip_blanks()
    return words


def _repeat(parser: Parser) -> Node:
    parser.expect_keyword("repeat")
    parser.skip_blanks()
    return While(Arithmetic(parser.word()), _loop_body(parser))


def _case(parser: Parser) -> Node:
    parser.expect_keyword("case")
    parser.skip_blanks()
    subject = parser.word()
    parser.skip_lines()
    parser.expect_keyword("in")
    parser.skip_lines()
    arms = []
    while not parser.take_keyword("esac"):
        patterns = _patterns(parser)
        body = parser.block()
        arms.append((patterns, body, parser.take_any((";;&", ";;", ";&", ";|")) or ";;"))
        parser.skip_lines()
    return Case(subject, arms)


def _patterns(parser: Parser) -> list[Word]:
    parser.take("(")
    patterns: list[Word] = []
    while not patterns or parser.take("|"):
        parser.skip_blanks()
        patterns.append(parser.word())
        parser.skip_blanks()
    parser.expect(")")
    return patterns


def _function(parser: Parser) -> Node:
    parser.expect_keyword("function")
    parser.skip_blanks()
    if parser.keyword() == "{":
        return _anonymous_function(parser)
    name = plain_text(parser.word(groups=False))
    if not name:
        raise parser.error("`function` needs a name")
    parser.skip_blanks()
    parser.take_empty_parentheses()
    return parser.function_body(name)


def _coprocess(parser: Parser) -> Node:
    parser.expect_keyword("coproc")
    parser.skip_blanks()
    start = parser.at
    parser.take_run(NAME_CHARACTERS)
    parser.skip_blanks()
    if not parser.sees(("{ ", "{\n", "(")):  # only a compound command can be given a name
        parser.at = start
    parser.descend()
    body = parser.command()
    parser.depth -= 1
    return Subshell(body, background=True)


def _condition(parser: Parser) -> Node:
    parser.expect_keyword("[[")
    words: list[Word] = []
    parser.skip_lines()
    while not parser.take_keyword("]]"):
        if words and plain_text(words[-1]) == "=~":
            word = _regular_expression(parser)
        elif not parser.sees(("<(", ">(")) and (sign := parser.take_any(("&&", "||", *"()<>"))):
            word = [Text(sign)]
        else:
            word = parser.word()
        if not word:
            raise parser.error("expected `]]`")
        words.append(word)
        parser.skip_lines()
    return Condition(words)


def _regular_expression(parser: Parser) -> Word:
    word = parser.word()
    while sign := parser.take_any(("|", "()", "<", ">")):
        word += [Text(sign), *parser.word()]
    return word


COMPOUNDS: dict[str, Callable[[Parser], Node]] = {
    "(": _parentheses,
    "{": _group,
    "[[": _condition,
    "if": _if,
    "while": _while,
    "until": _while,
    "for": _for,
    "foreach": _for,
    "select": _for,
    "repeat": _repeat,
    "case": _case,
    "function": _function,
    "coproc": _coprocess,
}
