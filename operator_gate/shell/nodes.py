"""The syntax tree. These are plain classes because a hook pays for every NamedTuple it defines."""


class Text:
    def __init__(self, text: str, quoted: bool = False) -> None:
        self.text = text
        self.quoted = quoted


class Parameter:
    """`$name`, or `${<prefix>name[index]<operator>operand/replacement}`."""

    prefix = ""  # "#", "!", or zsh's flags
    index: "Word | None" = None
    operator = ""
    operand: "Word | None" = None
    replacement: "Word | None" = None

    def __init__(self, name: str, quoted: bool) -> None:
        self.name = name
        self.quoted = quoted


class Substitution:
    def __init__(self, body: "Block", kind: str, quoted: bool = False) -> None:
        self.body = body
        self.kind = kind  # "$" for a command's output; "<" or ">" for a process's pipe
        self.quoted = quoted


class Arithmetic:
    """`$((...))` as part of a word, or `((...))` as a command."""

    def __init__(self, expression: "Word") -> None:
        self.expression = expression


Part = Text | Parameter | Substitution | Arithmetic
Word = list[Part]


class Assignment:
    def __init__(self, name: str, index: Word | None, appends: bool) -> None:
        self.name = name
        self.index = index
        self.appends = appends
        self.value: Word = []
        self.elements: list[Word] | None = None  # of an array


class Redirect:
    def __init__(self, descriptor: str, operator: str, target: Word) -> None:
        self.descriptor = descriptor  # empty for the operator's default
        self.operator = operator
        self.target = target  # for a heredoc, its body


class Simple:
    def __init__(self) -> None:
        self.assignments: list[Assignment] = []
        self.words: list[Word] = []
        self.declared: list[Assignment] = []  # the arguments of `export`, `local` and their kin
        self.redirects: list[Redirect] = []
        self.source = ""


class Block:
    def __init__(self, commands: "list[Node]") -> None:
        self.commands = commands


class Pipeline:
    def __init__(self, commands: "list[Node]") -> None:
        self.commands = commands


class Not:
    def __init__(self, body: "Node") -> None:
        self.body = body


class AndOr:
    def __init__(self, first: "Node", rest: "list[tuple[str, Node]]") -> None:
        self.first = first
        self.rest = rest  # each with the `&&` or `||` before it


class Subshell:
    def __init__(self, body: "Node", background: bool = False) -> None:
        self.body = body
        self.background = background


class Redirected:
    def __init__(self, body: "Node", redirects: list[Redirect], source: str) -> None:
        self.body = body
        self.redirects = redirects
        self.source = source


class If:
    def __init__(self, branches: "list[tuple[Node, Node]]", otherwise: "Node | None") -> None:
        self.branches = branches
        self.otherwise = otherwise


class While:
    def __init__(self, condition: "Node", body: "Node", step: "Node | None" = None) -> None:
        self.condition = condition
        self.body = body
        self.step = step  # the third part of `for ((...))`


class For:
    def __init__(self, name: str, words: list[Word], body: "Node") -> None:
        self.name = name
        self.words = words
        self.body = body


class Case:
    def __init__(self, subject: Word, arms: list[tuple[list[Word], Block, str]]) -> None:
        self.subject = subject
        self.arms = arms  # patterns, body, and the `;;`, `;&` or `;;&` that ends it


class Function:
    def __init__(self, name: str, body: "Node") -> None:
        self.name = name
        self.body = body


class Condition:
    """`[[ ... ]]`, with its operators as words."""

    def __init__(self, words: list[Word]) -> None:
        self.words = words


Node = (
    Simple
    | Block
    | Pipeline
    | Not
    | AndOr
    | Subshell
    | Redirected
    | If
    | While
    | For
    | Case
    | Function
    | Condition
    | Arithmetic
)


def plain_text(word: Word) -> str | None:
    """Return the text of a word that has no quotes and no expansions."""
    if len(word) == 1 and isinstance(word[0], Text) and not word[0].quoted:
        return word[0].text
    return None
