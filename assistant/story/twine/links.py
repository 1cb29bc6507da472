"""Links in double brackets, and SugarCube's pictures that are links."""

import re
from contextlib import suppress

from assistant.story.twine.expressions import assignments, expression
from assistant.story.twine.scanner import Scanner
from assistant.story.twine.source import HARLOWE
from assistant.story.twine.tree import Assign, Expression, Goto, Link, Node, Origin, Print, Refusal

_PART = r"[^\[\]]*"
LINK = re.compile(rf"\[\[{_PART}\](?:\[{_PART}\])?\]|\[[<>]?[Ii][Mm][Gg](?:\[{_PART}\]){{1,3}}\]")

_WEB_ADDRESS = re.compile(r"(?:https?|mailto|file):|www\.", re.IGNORECASE)
_CODE = re.compile(r"[$_]\w+$|\(?[\w-]+[(:].*\)|\(history:\)|[\"'].*\+|\$\w+ *\+")


def bracket_link(scanner: Scanner, written: str, origin: Origin) -> list[Node]:
    parts = re.findall(rf"\[({_PART})\]", written)
    text, target = _sides(parts.pop(0))
    if not written.startswith("[["):
        if not parts:
            return []
        target = parts.pop(0).strip()
    text = text or target
    if _WEB_ADDRESS.match(target):
        return [] if _WEB_ADDRESS.match(text) else scanner.inner(text)
    setters = [Assign(origin, *each) for part in parts for each in assignments(part)]
    shown = _text_or_code(text) if scanner.format != HARLOWE else text
    label = label_of(scanner, shown, origin)
    return [Link(origin, label, [*setters, Goto(origin, _text_or_code(target))])]


def label_of(scanner: Scanner, value: Expression, origin: Origin) -> list[Node]:
    return scanner.inner(value) if isinstance(value, str) else [Print(origin, value)]


def continuing(label: list[Node], revealed: list[Node]) -> list[Node]:
    """Revealed words may finish a sentence that the link's own words begin."""
    first = revealed[0].lstrip()[:1] if revealed and isinstance(revealed[0], str) else ""
    return [*label, *revealed] if first.islower() or first == "," else revealed


def _sides(inside: str) -> tuple[str, str]:
    if "->" in inside or "<-" not in inside:
        text, _, target = inside.rpartition("->" if "->" in inside else "|")
    else:
        target, _, text = inside.partition("<-")
    return text.strip(), target.strip()


def _text_or_code(written: str) -> Expression:
    if _CODE.match(written):
        with suppress(Refusal):
            return expression(written)
    return written
