"""The one prompt that the environment, SFT, GRPO and evaluation all use."""

from .errors import IPGError

PROMPT = (
    "{question}\n\nReason step by step, then give the final answer, to three significant figures "
    "and with its unit, in \\boxed{}."
)


def check_prompt(template: str) -> str:
    if "{question}" not in template:
        raise IPGError("a prompt needs {question} where the question goes")
    return template


def prompt_for(question: str, template: str = PROMPT) -> str:
    """Only `{question}` is replaced, so a template's other braces need no escaping."""
    return check_prompt(template).replace("{question}", question)


def data_url(png_base64: str) -> str:
    """A figure as chat messages and JSON rows carry it."""
    return f"data:image/png;base64,{png_base64}"
