"""What an HTML element is to the story: text, a note, a fold or a picture's words, or no part of it."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from assistant.story.booklet.credits import is_credit_label
from assistant.story.booklet.layout import one_line
from assistant.story.booklet.links import SCRIPT
from assistant.story.booklet.words import any_of, word_lists

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
BLOCKS = HEADINGS | {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl"),
    *("dt", "figcaption", "figure", "footer", "header", "hr", "li", "main", "ol", "p", "pre", "section"),
    *("summary", "table", "tbody", "td", "th", "thead", "tr", "ul"),
}
INLINE = frozenset(
    {"a", "abbr", "b", "big", "br", "button", "cite", "code", "em", "font", "i", "img", "ins", "kbd", "mark"}
    | {"picture", "q", "ruby", "small", "source", "span", "strong", "sub", "sup", "time", "tt", "u", "wbr"}
)
_UNREAD = frozenset(
    {"script", "style", "title", "template", "nav", "svg", "noscript", "s", "del", "strike", "rt", "rp"}
    | {"audio", "video", "iframe", "object", "canvas", "select", "textarea"}
)
KNOWN_TAGS = BLOCKS | INLINE | _UNREAD

# By class, id or role.
_NOT_STORY = re.compile(
    r"(?:doc-)?(?:toc|colophon)|copyright-page|pg-boilerplate"
    r"|sr-only|visually-hidden|screen-reader-text|headerlink|mw-editsection"
)
_NOTE_REFERENCE = re.compile(r"noteref|footnote-?(?:ref|anc)")
_NOTE_MARK = re.compile(rf"{_NOTE_REFERENCE.pattern}|running-?head|footnote-?(?:back|sym)|doc-backlink")
_PAGE_MARK = re.compile(r"page-?(?:num|break$)|sidetall")
_PAGE_WORD = any_of(each.rstrip(".") for each in word_lists().page | word_lists().short_for_page)
_PAGE_LABEL = re.compile(rf"\W*(?:{_PAGE_WORD}\W*)?(?:[0-9]+|[ivxlc]+)?\W*", re.IGNORECASE)
_LONGEST_MARK = 100
_FILE_NAME = re.compile(r"\.(?:png|jpe?g|gif|svg|webp)$", re.IGNORECASE)


def is_not_story(node: LexborNode) -> bool:
    attributes = node.attributes
    names = _names(node)
    if node.tag in _UNREAD:
        return True
    # pandoc repeats a picture's alt text under it, and LibreOffice keeps a page's head and foot.
    is_alt_text = node.tag == "figcaption" and attributes.get("aria-hidden") == "true"
    if is_alt_text or (node.tag == "div" and attributes.get("title") in ("header", "footer")):
        return True
    # A class such as "page-break" is also put on the paragraph or the chapter that opens a page.
    if any(map(_PAGE_MARK.search, names)):
        return bool(_PAGE_LABEL.fullmatch(one_line(node.text())[:_LONGEST_MARK])) and node.tag not in HEADINGS
    is_mark = any(map(_NOTE_MARK.search, names)) and len(node.text()) < _LONGEST_MARK
    return is_mark or any(map(_NOT_STORY.fullmatch, [*names, (attributes.get("id") or "").lower()]))


def move_notes_up(tree: LexborHTMLParser) -> None:
    """A note follows its paragraph, so that it is as secret as what it is a note to."""
    places = {
        node.attributes.get("id") or node.attributes.get("name"): node for node in tree.css("[id], a[name]")
    }
    for mark in reversed(tree.css("a[href*='#']")):
        if not any(map(_NOTE_REFERENCE.search, _names(mark))):
            continue
        target = places.pop((mark.attributes["href"] or "").partition("#")[2], None)
        paragraph, note = _block_around(mark), _block_around(target)
        if (
            paragraph
            and note
            and "body" not in (paragraph.tag, note.tag)
            and not note.css_first("h1, h2, h3")
        ):
            copy = LexborHTMLParser(f"<div>{note.inner_html}</div>").css("div")[0]
            (paragraph.insert_child if paragraph.tag in ("td", "th", "li") else paragraph.insert_after)(copy)
            note.attrs["hidden"] = "hidden"


def _block_around(node: LexborNode | None) -> LexborNode | None:
    while node and node.tag not in BLOCKS:
        node = node.parent
    return node


def _names(node: LexborNode) -> list[str]:
    return " ".join(node.attributes.get(name) or "" for name in ("class", "role", "epub:type")).split()


def is_button(node: LexborNode) -> bool:
    """One that only a script can answer."""
    attributes = node.attributes
    if node.tag == "a":
        address = (attributes.get("href") or "#").strip()
        return address.startswith(SCRIPT) or (address == "#" and "onclick" in attributes)
    is_input = node.tag == "input" and attributes.get("type") in ("button", "submit")
    return (node.tag == "button" or is_input) and not (node.parent and node.parent.tag == "a")


def is_folded(node: LexborNode) -> bool:
    if node.tag == "details":
        return "open" not in node.attributes
    return node.tag in BLOCKS and "spoiler" in _names(node)


def words_in_picture(picture: LexborNode) -> str:
    """Alt text describes the picture, except where the picture is an initial, a heading or a label."""
    alt = one_line(picture.attributes.get("alt") or "")
    if len(letter := alt.lstrip('«“"')) == 1 and letter.isupper():
        return alt
    around = _block_around(picture)
    if around is None or around.tag not in HEADINGS or not _is_first(picture) or _FILE_NAME.search(alt):
        return " "
    if around.text().strip():
        return f" {alt}: " if is_credit_label(alt) else " "
    return f" {alt} " if around.tag in ("h1", "h2") else " "


def _is_first(node: LexborNode) -> bool:
    return node.prev is None or (node.prev.prev is None and not node.prev.text().strip())
