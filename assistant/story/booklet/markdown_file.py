"""Markdown, by way of HTML."""

import re

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from assistant.story.booklet.html_file import KNOWN_TAGS, read_html
from assistant.story.booklet.layout import Page
from assistant.telling.tables import unsqueezed

_TAG = re.compile(r"</?([A-Za-z][\w-]*)")
# A rule above and below a first paragraph is not front matter, so it must open with a field.
_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+) *\n(?:#.*\n)*[\w-]+ *[:=].*\n(?:.*\n){0,200}?(?:\1|\.\.\.) *(?:\n|\Z)"
)
_FOOTNOTE_MARK = re.compile(r"^\[\^[^\]\s]{1,40}\]: *|\[\^[^\]\s]{1,40}\]", re.MULTILINE)
# Such a paragraph is all in the author's Markdown, which a block of HTML would leave unread.
_WRAPPER = re.compile(
    r"^(<(?:section|div|aside|details|center)\b[^<>]*>)|(</summary>|</details>)", re.MULTILINE
)
# "[Svar]: en kam" would be taken for a link's address, and vanish.
_NO_ADDRESS = re.compile(r"^( {0,3})(\[[^\]\n]+\]: *(?![<#/]|\S*[/.]\w))", re.MULTILINE)


def read_markdown(text: str) -> list[Page]:
    text = _FOOTNOTE_MARK.sub("", _FRONT_MATTER.sub("", text))
    text = _NO_ADDRESS.sub(r"\1\\\2", _WRAPPER.sub(r"\1\2\n\n", text))
    text = "\n".join(map(_with_rows_apart, text.split("\n")))
    # "<navn>" is something to read, not a tag.
    text = _TAG.sub(
        lambda tag: tag[0] if tag[1].lower() in {*KNOWN_TAGS, "http", "https"} else f"\\{tag[0]}", text
    )
    parser = MarkdownIt("js-default", {"html": True, "breaks": True})
    tokens = parser.parse(text)
    for node in SyntaxTreeNode(tokens).walk():
        # Markdown counts anew, which would change a dice table. Only "1. 1. 1." asks for that.
        if node.type == "ordered_list" and len({item.info for item in node.children}) > 1:
            for item in node.children:
                item.attrs["value"] = item.info
    return read_html(parser.renderer.render(tokens, parser.options, {}))


def _with_rows_apart(line: str) -> str:
    rows = unsqueezed(line)
    return line if len(rows) == 1 else "\n".join(["", *rows, ""])
