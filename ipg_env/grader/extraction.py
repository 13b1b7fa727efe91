"""Finding the part of a reply that is its final answer."""

import re
from typing import Literal, NamedTuple

LONGEST_ANSWER = 4000
# A final-answer statement further than this from the end of a reply is not its final answer.
SEARCHED = 100_000

_BOXES = ("\\boxed", "\\fbox", "\\framebox")
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_STATEMENT = re.compile(
    r"answer(?:[ *_]{0,6}(?:\([^()\n]{0,40}\)[ *_]{0,4})?(?:(?:is|would be|should be|will be)\b|"
    r"[:=≈：])"
    r"| (?:to|for) [a-z ]{1,30} is\b|(?<=final answer)|[*_]{0,3} {0,3}(?=\n))",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"(?<!\bs\.f)(?<!\bi\.e)(?<!approx)(?<!\bsig)[.!?][*_]*(?:\s|$)|\n")
_DISPLAY = re.compile(r"\$\$(.*?)\$\$|\\\[(.*?)\\\]", re.DOTALL)
# Left in a reply that was decoded with its special tokens.
_END_OF_TURN = re.compile(r"<(?:[|｜][\w▁]{1,24}[|｜]|end_of_turn|/s)>")
_NUMBERISH = re.compile(r"[\d½¼¾π∞]|\\pi|inf|nan")


class Found(NamedTuple):
    """`text` is the answer. `start` and `end` are its place in the reply, markup included."""

    text: str
    form: Literal["box", "tag", "statement", "bare"]
    start: int = 0
    end: int = 0


class CutOffError(Exception):
    """The reply ends inside its thinking, or inside its answer."""


def visible(completion: str, *, thinking: bool = False) -> str:
    """What follows the thinking. With `thinking`, the prompt has already opened it."""
    _, closed, rest = completion.rpartition("</think>")
    if "<think>" in rest or (thinking and not closed):
        raise CutOffError
    return _END_OF_TURN.sub("", rest)


def final_answer(reply: str) -> Found | None:
    return last_box(reply) or _last_tag(reply) or _last_statement(reply) or _bare(reply)


def previous(reply: str, found: Found) -> Found | None:
    """The box before a box, or the tag before a tag."""
    if found.form == "box":
        return last_box(reply, found.start)
    return _last_tag(reply[: found.start]) if found.form == "tag" else None


def last_box(reply: str, before: int | None = None) -> Found | None:
    start, command = max((reply.rfind(command, 0, before), command) for command in _BOXES)
    if start < 0:
        return None
    window = reply[start + len(command) : start + len(command) + LONGEST_ANSWER]
    offset = len(window) - len(window.lstrip())
    if not window.strip():
        raise CutOffError
    if window[offset] != "{":
        text = window.split()[0]
        return Found(text, "box", start, start + len(command) + offset + len(text))
    depth = 0
    for brace in _BRACE.finditer(window):
        depth += (brace[0] == "{") - (brace[0] == "}")
        if depth == 0:
            return Found(
                window[offset + 1 : brace.start()], "box", start, start + len(command) + brace.end()
            )
    if len(window) == LONGEST_ANSWER:
        return Found("", "box", start, start + len(command))
    raise CutOffError


def _last_tag(reply: str) -> Found | None:
    before, opened, rest = reply.rpartition("<answer>")
    if not opened:
        return None
    text, closed, after = rest.partition("</answer>")
    if not closed:
        raise CutOffError
    return Found(
        text if len(text) <= LONGEST_ANSWER else "", "tag", len(before), len(reply) - len(after)
    )


def _last_statement(reply: str) -> Found | None:
    markers = list(_STATEMENT.finditer(reply, max(0, len(reply) - SEARCHED)))
    for marker in reversed(markers[-20:]):
        window = reply[marker.end() : marker.end() + LONGEST_ANSWER]
        rest = window.lstrip(" \t\r\n:：*_#>")
        display = _DISPLAY.match(rest)
        end = _SENTENCE_END.search(rest, display.end() if display else 0)
        text = rest[: end.start()] if end else rest
        if _NUMBERISH.search(text):
            text_at = marker.end() + len(window) - len(rest)
            return Found(text, "statement", marker.start(), text_at + len(text))
    return None


def _bare(reply: str) -> Found | None:
    text = reply.strip()
    return Found(text, "bare") if 0 < len(text) <= 200 else None
