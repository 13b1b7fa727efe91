"""A reply as trainers pass it: text, or a list of chat messages."""

from collections.abc import Mapping, Sequence
from typing import Any

Completion = str | Sequence[Mapping[str, Any]] | None


def text_of(completion: Completion) -> str:
    """What a completion says. Of a list of messages, only the last one's content counts."""
    content: Any = completion
    if isinstance(content, list | tuple):
        last = content[-1] if content else None
        is_reply = isinstance(last, Mapping) and last.get("role", "assistant") == "assistant"
        content = last.get("content") if is_reply and last else ""
    if isinstance(content, list):
        parts = [part.get("text") for part in content if isinstance(part, Mapping)]
        return "".join(part for part in parts if isinstance(part, str))
    return content if isinstance(content, str) else ""
