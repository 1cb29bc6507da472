"""EPUB: its chapters in reading order, by way of HTML."""

from io import BytesIO
from pathlib import Path

import ebooklib
from ebooklib import epub

from assistant.files.text import decode
from assistant.story.booklet.html_file import read_html
from assistant.story.booklet.layout import Page


def read_epub(data: bytes, path: Path) -> list[Page]:
    try:
        book = epub.read_epub(BytesIO(data), {"ignore_ncx": True})
    except epub.EpubException as error:
        raise ValueError(error.msg) from None
    sheet = "".join(decode(style.content, path) for style in book.get_items_of_type(ebooklib.ITEM_STYLE))
    items = {item.id: item for item in book.get_items()}
    lines: Page = []
    for name, is_linear in book.spine:
        if is_linear != "no" and not isinstance(chapter := items[name], epub.EpubNav):
            (page,) = read_html(decode(chapter.content, path), sheet)
            for line in page[:1]:
                line.anchors += (chapter.file_name.rpartition("/")[2],)
            lines += page
    return [lines]
