"""Front matter and template tags: what a site generator reads in a text file, and its readers never see."""

import re
from typing import NamedTuple

import yaml

from assistant.files.yaml_file import LOADER
from assistant.story.booklet.layout import Line, one_line
from assistant.story.booklet.words import word_lists

_BLOCK = re.compile(
    r"\A\s*(---|\+\+\+) *\n((?:(?:#.*)?\n)*[\w-]+ *[:=].*\n(?:.*\n){0,200}?)(?:\1|\.\.\.) *(?:\n|\Z)"
)
_FIELD = re.compile(r"^([\w-]+) *[:=](.*(?:\n[ \t-].*)*)", re.MULTILINE)
_TITLE_TAG = re.compile(r"\{\{ *page\.title *\}\}")
_LONGEST_VALUE = 500
_TEMPLATE_TAG = re.compile(
    # Liquid's comments and tags, Hugo's shortcodes, and a variable with its filters.
    r"\{%-? *comment *-?%\}.{0,5000}?\{%-? *endcomment *-?%\}"
    r"|\{%.{0,1000}?%\}"
    r"|\{\{[<%].{0,1000}?[>%]\}\}"
    r"""|\{\{-? *(?:[\w.]+|"[^"\n]{0,200}"|'[^'\n]{0,200}') *(?:\|[^{}\n]{0,200})?-?\}\}""",
    re.DOTALL,
)


class Source(NamedTuple):
    text: str
    title: str = ""
    author: str = ""


def without_front_matter(text: str) -> Source:
    """The text also loses its template tags."""
    block = _BLOCK.match(text)
    fields = dict(_FIELD.findall(block[2])) if block else {}
    if block is None or not _are_settings(fields):
        return Source(_TEMPLATE_TAG.sub("", text))
    title, author = _value(fields, "title", "tittel"), _value(fields, "author", "forfatter")
    return Source(_TEMPLATE_TAG.sub("", _TITLE_TAG.sub(lambda _: title, text[block.end() :])), title, author)


def _are_settings(fields: dict[str, str]) -> bool:
    """Lines of dialogue have the same shape, but they have names and sentences."""
    if any(name.lower() in word_lists().front_matter for name in fields):
        return True
    return all(name[0].islower() and not Line(value).is_ended for name, value in fields.items())


def _value(fields: dict[str, str], *names: str) -> str:
    written = next((value for name, value in fields.items() if name.lower() in names), "")[:_LONGEST_VALUE]
    try:
        value = yaml.load(written, LOADER)
    except yaml.YAMLError:
        value = None
    if isinstance(value, list):
        value = ", ".join(each for each in value if isinstance(each, str))
    # "title: Reven: del 2" is not YAML, but it is clear what is meant.
    return one_line(value if isinstance(value, str) else written)
