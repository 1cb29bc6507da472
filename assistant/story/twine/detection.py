"""Tells a story that is written as a program from a booklet, by its content as well as its name."""

import re
from pathlib import Path

from assistant.files.text import MAX_TEXT_BYTES, as_text, read_bytes

# A published story carries its engine, and often its pictures.
MAX_FILE_BYTES = 100_000_000

# The engine's own script names these elements too, but never with their attributes.
PUBLISHED = re.compile(r"<tw-storydata\s[^<>]*\bname=|<tw-passagedata\s[^<>]*\bpid=")
TWINE_1 = re.compile(r"<div\s[^<>]*\btiddler=")

_TWEE = re.compile(r"\s*:: *[^\s:]")
_TWEE_DATA = re.compile(r"^:: *Story(?:Title|Data)\b", re.MULTILINE)
_FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
_BINARY = (b"%PDF-", b"PK\x03\x04")
_KNOT = re.compile(r"^ *=+ *(?:function +)?([^\W\d]\w*)(?:\([^()\n]*\))?[ =]*$", re.MULTILINE)
_DIVERT = re.compile(r"^(?! *\w+:).*-> ?(\w+)[\w.]* *$", re.MULTILINE)
_CHOICE = re.compile(r"^ *[*+][*+ ]*(?:\{[^{}\n]*\} *)?\[[^\[\]\n]{2,}\](?![(\]])", re.MULTILINE)
_LOGIC = re.compile(
    r"^ *(?:(?:VAR|CONST|LIST) +\w+ *=|~ *(?:temp +)?\w+ *[-+]?=|INCLUDE +\S+\.ink\b)", re.MULTILINE
)


def is_twine(path: Path) -> bool:
    """Also true of Twine 1 and ink, which the compiler refuses by name. Raises FileFault."""
    if path.suffix.lower() in (".twee", ".tw", ".twee2", ".tw2", ".tws", ".ink"):
        return True
    data = read_bytes(path, MAX_FILE_BYTES)
    if data.startswith(_BINARY):
        return False
    # The signs are all in ASCII, and finding the encoding of a large file takes time.
    text = (as_text(data) or "") if len(data) <= MAX_TEXT_BYTES else data.decode("ascii", "ignore")
    text = _FENCED.sub("", text)
    signs = (_TWEE.match(text), _TWEE_DATA.search(text), PUBLISHED.search(text), TWINE_1.search(text))
    return any(signs) or is_ink(text)


def is_ink(text: str) -> bool:
    """As it is written, or as its own compiler leaves it."""
    knots, diverts = set(_KNOT.findall(text)), set(_DIVERT.findall(text))
    # A booklet may have framed headings and arrows too, but seldom spells them alike, as code must.
    leads_somewhere = not diverts.isdisjoint({*knots, "END", "DONE"})
    has_code = bool(_LOGIC.search(text) or _CHOICE.search(text)) and bool(knots or diverts)
    is_compiled = re.match(r'\s*(?:var storyContent = )?\{\s*"inkVersion"', text)
    return leads_somewhere or has_code or bool(is_compiled or (_LOGIC.search(text) and _CHOICE.search(text)))
