"""Markdown, by way of HTML, with what Jekyll, pandoc and Obsidian add to it."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from assistant.story.booklet.headings import is_text_above_a_rule
from assistant.story.booklet.html_elements import KNOWN_TAGS
from assistant.story.booklet.html_file import PAGE_HEADING, read_html
from assistant.story.booklet.layout import Page
from assistant.telling.tables import unsqueezed

_TAG = re.compile(r"</?([A-Za-z][\w-]*)(\s+[\w-]+=)?")
_ATTRIBUTES = (
    r"\{(?::[^{}\n]{0,200}|(?: *(?:[.#][\w-]+|[\w-]+=(?:\"[^\"\n]*\"|[^\s{}\"]+))(?=[ }])){1,20} *|-)\}"
)
_REWRITTEN = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        # Raised figures.
        (r"\^([0-9]{1,3})\^", r"<sup>\1</sup>"),
        # Pictures. Markdown would show Obsidian's as text, and one with a space in its file name.
        (r"!\[\[[^\[\]\n]*\]\]|!\[[^\[\]\n]*\]\((?=[^()\" \n]*+ \w)[^()\"\n]*\)", ""),
        # Obsidian's comments, and its links to a heading or a note.
        (r"%%[^%]{0,5000}%%", ""),
        (r"\[\[#?([^\[\]|<>\n]+)\|([^\[\]\n]+)\]\]", r"[\2](<#\1>)"),
        (r"\[\[#?([^\[\]|<>\n]+)\]\]", r"[\1](<#\1>)"),
        # A heading's own name is for links. Other attributes only steer the look.
        (r"^(#{1,6} )(.*)\{#([\w-]++)[^{}\n]*\} *$", r'\1<a id="\3"></a>\2'),
        (rf"(?<!!)\[([^\[\]\n]+)\]{_ATTRIBUTES}", r"\1"),
        (r"^:{3,}+ *+(?:\{[^{}\n]*\}|[\w-]*)[ :]*$", ""),
        (_ATTRIBUTES, ""),
        # Orders to the typesetter.
        (r"^(?:\\(?:newpage|pagebreak|clearpage|page|column)|\[TOC\]) *$", ""),
        (r"(?<![=\w])==(?=\w)([^=\n]+)==(?!=)", r"\1"),
        (r"^(#{2,6}(?=[^\W\d])|#(?=[A-ZÆØÅ]))", r"\1 "),
        # What follows these tags is the author's Markdown, which a block of HTML would leave unread.
        (r"^(<(?:section|div|aside|details|center)\b[^<>]*>)|(</summary>|</details>)", r"\1\2\n\n"),
        # "[Svar]: en kam" would be taken for a link's address, and vanish.
        (r"^( {0,3})(\[[^\]\n]+\]: *(?![<#/]|\S*[/.]\w))", r"\1\\\2"),
    )
]
_NOTE_MARK = re.compile(r"\[\^([^\]\s]{1,40})\]")
_NOTE = re.compile(rf"^{_NOTE_MARK.pattern}: *(.*(?:\n+(?: {{4}}|\t).*|\n\w.*)*)", re.MULTILINE)
_PARAGRAPH_END = re.compile(r"(\n *\n|\n(?=#{1,6} |</details>))")
_CALLOUT = re.compile(r"\[!(\w+)\]([-+]?) *")


def read_markdown(text: str) -> Page:
    text = _with_notes_in_place(text)
    for pattern, replacement in _REWRITTEN:
        text = pattern.sub(replacement, text)
    text = "\n".join(map(_with_rows_apart, text.split("\n")))
    # "<navn>" is something to read, not a tag.
    text = _TAG.sub(
        lambda tag: tag[0] if tag[2] or tag[1].lower() in {*KNOWN_TAGS, "http", "https"} else f"\\{tag[0]}",
        text,
    )
    # In a story, an indented paragraph is not program code.
    parser = MarkdownIt("js-default", {"html": True, "breaks": True}).disable("code")
    tokens = parser.parse(text)
    for node in SyntaxTreeNode(tokens).walk():
        if node.type == "ordered_list":
            _keep_numbers(node)
        elif node.type == "heading":
            _judge_heading(node)
        elif node.type == "blockquote":
            _unmark_callout(node)
    return read_html(parser.renderer.render(tokens, parser.options, {}))


def _with_notes_in_place(text: str) -> str:
    """A footnote follows its paragraph, so that it is as secret as what it is a note to."""
    marked = set(_NOTE_MARK.findall(_NOTE.sub("", text)))
    notes = dict(_NOTE.findall(text))
    pieces = _PARAGRAPH_END.split(_NOTE.sub(lambda note: "" if note[1] in marked else note[2], text))
    with_notes = (
        "\n\n".join([piece, *(notes.pop(name) for name in _NOTE_MARK.findall(piece) if name in notes)])
        for piece in pieces
    )
    return _NOTE_MARK.sub("", "".join(with_notes))


def _keep_numbers(items: SyntaxTreeNode) -> None:
    """Markdown counts anew, which would change a dice table. Only "1. 1. 1." asks for that."""
    if len({item.info for item in items.children}) > 1:
        for item in items.children:
            item.attrs["value"] = item.info


def _judge_heading(heading: SyntaxTreeNode) -> None:
    text = heading.children[0].content
    if not text:
        heading.attrs["class"] = PAGE_HEADING
    elif heading.markup == "-" and is_text_above_a_rule(text.split("\n")):
        _retag(heading, "p")


def _unmark_callout(quote: SyntaxTreeNode) -> None:
    """ "> [!note]" names a kind of box, and a minus after it folds the box away."""
    first: Token | None = next(
        (node.token for node in quote.walk() if node.type == "text" and node.content), None
    )
    if first and (callout := _CALLOUT.match(first.content)):
        first.content = first.content[callout.end() :]
        if callout[2] == "-" or callout[1].lower() in ("spoiler", "secret"):
            _retag(quote, "details")


def _retag(node: SyntaxTreeNode, tag: str) -> None:
    for token in node.nester_tokens or ():
        token.tag = tag


def _with_rows_apart(line: str) -> str:
    rows = unsqueezed(line)
    return line if len(rows) == 1 else "\n".join(["", *rows, ""])
