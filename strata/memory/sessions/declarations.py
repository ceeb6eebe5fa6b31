"""Pick out what a user asked to have remembered, and whom or what it is about."""

import re
from collections.abc import Iterator

from strata.memory.sessions.fence import unfenced

# An order to remember starts a sentence. "I remember that" and "do you remember that" do not.
_ORDER = re.compile(
    r"(?i)(?:^[ \t]{0,3}(?:[-*] |\d{1,3}\. )?|[.!?;:] {1,3}|, (?=and |also |please ))"
    r"(?:(?:please|also|and|oh|ok|okay|now|just|always|hey|btw|by the way|from now on)"
    r"[, ]{1,3}){0,3}"
    r"(?P<asking>(?:can|could|will|would) you (?:please )?)?"
    r"remember(?:,? that[,:]? |(?: this)?: ?)"
)
_SENTENCE_END = re.compile(r"[.!?][\"')\u201d]?(?=\s|$)")
_ABBREVIATION = re.compile(
    r"(?:\b(?:Dr|Mr|Mrs|Ms|Prof|St|Jr|Sr|vs|approx|e\.g|i\.e)|(?:^|\b[A-Z]\w*\.? ?)\b[A-Z])$"
)
_NAME = re.compile(r"(?<![\w./-])[^\W\d_][\w-]*(?:['\u2019](?!s\b)\w+)?")

_BEFORE_A_PERSON = re.compile(
    r"(?i)\b(?:dr|mrs?|ms|prof|wife|husband|partner|son|daughter|mother|father|mom|mum|dad|sister"
    r"|brother|friend|colleague|coworker|teammate|boss|manager|lead|neighbou?r|ask|tell|ping)"
    r"(?:[.,]| is)? $"
)
_AFTER_A_PERSON = re.compile(
    r" (?:\w+ly |always |never |does not |doesn't |cannot |can't )?"
    r"(?:prefers?|likes?|loves?|hates?|dislikes?|wants?|eats?|drinks?|speaks?|said|says|asked|owns"
    r"|leads|reviews|approves|manages|works (?:at|for|from|on)|has an? (?:\w+ )?allergy"
    r"|is (?:\w+ly )?(?:allergic|(?:a )?vegan|(?:a )?vegetarian|married|away|on (?:leave|holiday"
    r"|vacation|call)|my (?:wife|husband|partner|friend|colleague|boss|manager)))\b"
    r"|['\u2019]s (?:birthday|email|phone|wife|husband|partner|favou?rite|pronouns)\b"
)
# Words that are capitalised without being names.
_COMMON = re.compile(
    r"(?i)(?:a|all|always|an|and|any|at|be|but|by|do|don|dr|each|every|everyone|for|from|he|her|his"
    r"|i|if|in|is|it|its|mr|mrs|ms|my|never|no|nobody|not|of|on|only|or|our|please|prof|she|so|some"
    r"|that|the|their|there|these|they|this|those|to|use|we|when|with|you|your)(?:['\u2019]\w+)?"
)


def declared_in(prompt: str) -> Iterator[str]:
    """Yield the rest of each sentence that starts "remember that", word for word."""
    prose = "\n".join(unfenced(prompt).split("```")[::2])
    for line in prose.splitlines():
        done = 0
        for order in () if line.lstrip().startswith(">") else _ORDER.finditer(line):
            if order.end() > done:
                done = _end_of_sentence(line, order.end())
                said = line[order.end() : done].strip()
                if order["asking"] or not said.endswith("?"):
                    yield said.removesuffix("?")


def subjects_of(text: str) -> tuple[list[str], list[str]]:
    """Return the people that a declaration names, as entities, and its other names, as tags."""
    people, others = [], []
    for start, end in _names(text):
        name = text[start:end]
        before = text[max(start - 20, 0) : start]
        if _BEFORE_A_PERSON.search(before) or _AFTER_A_PERSON.match(text, end):
            people.append(f"person:{name}")
            others += name.split()[:1] if " " in name else []  # later prompts use the first name
        else:
            others += dict.fromkeys([name, name.split()[0]])
    return people, others


def _names(text: str) -> list[tuple[int, int]]:
    """Return the spans of runs of capitalised words."""
    spans: list[tuple[int, int]] = []
    for word in _NAME.finditer(text):
        if word[0][0].isupper() and not _COMMON.fullmatch(word[0]):
            goes_on = spans and text[spans[-1][1] : word.start()] == " "
            spans.append((spans.pop()[0] if goes_on else word.start(), word.end()))
    return spans


def _end_of_sentence(line: str, start: int) -> int:
    for stop in _SENTENCE_END.finditer(line, start):
        if not _ABBREVIATION.search(line[max(stop.start() - 20, start) : stop.start()]):
            return stop.end()
    return len(line)
