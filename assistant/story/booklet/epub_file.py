"""EPUB: its chapters in reading order, by way of HTML. Fonts, pictures and sound are never opened."""

import posixpath
import re
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

from assistant.errors import FileFault
from assistant.files.text import decode, printable, tidy
from assistant.story.booklet.archive import Element, read_part, xml_part
from assistant.story.booklet.html_file import read_html
from assistant.story.booklet.layout import Document, Page, one_line
from assistant.story.booklet.words import word_lists
from assistant.story.booklet.xhtml import as_html

_ADDRESS = re.compile(r"""href=["']([^"'#]+)""")


def read_epub(archive: ZipFile, path: Path) -> Document:
    name = xml_part(archive, "META-INF/container.xml").findall(".//{*}rootfile")[0].get("full-path", "")
    package = xml_part(archive, name)
    contents = {
        _beside(name, each.get("href", ""))
        for each in package.iterfind(".//{*}guide/{*}reference[@type='toc']")
    }
    lines: Page = []
    for chapter, html in _chapters(archive, package, name, path).items():
        page = read_html(html, _style_sheet(archive, chapter, html))
        if chapter not in contents or sum(not line.links for line in page) > 1:
            for line in page[:1]:
                line.anchors += (posixpath.basename(chapter),)
            for line in page:
                # The chapters become one text, where an anchor is known without its file.
                line.links = tuple(
                    each._replace(target=each.target.rpartition("#")[2]) for each in line.links
                )
            lines += page
    titles, authors = _stated(package, "title"), _stated(package, "creator")
    return Document([lines], "".join(titles[:1]), ", ".join(authors), has_cover=True)


def _chapters(archive: ZipFile, package: Element, name: str, path: Path) -> dict[str, str]:
    """As HTML, by file. One that stands outside the reading order counts only if a link leads to it."""
    items = {item.get("id"): item for item in package.iterfind(".//{*}manifest/{*}item")}
    spine = {
        _beside(name, item.get("href", "")): entry.get("linear") != "no"
        for entry in package.iterfind(".//{*}spine/{*}itemref")
        if (item := items.get(entry.get("idref"))) is not None and _is_text(item)
    }
    present = set(archive.namelist())
    if missing := [file for file, is_linear in spine.items() if is_linear and file not in present]:
        raise FileFault(path, f"et kapittel mangler i e-boka ({printable(missing[0])}). Hent den på nytt.")
    chapters = {file: as_html(decode(read_part(archive, file), path)) for file in spine if file in present}
    linked = {_beside(file, address) for file, html in chapters.items() for address in _ADDRESS.findall(html)}
    return {file: html for file, html in chapters.items() if spine[file] or file in linked}


def _is_text(item: Element) -> bool:
    is_picture = item.get("media-type", "").startswith("image/") and "svg" not in item.get("media-type", "")
    return not is_picture and "nav" not in item.get("properties", "").split()


def _style_sheet(archive: ZipFile, chapter: str, html: str) -> str:
    names = {_beside(chapter, address) for address in _ADDRESS.findall(html) if address.endswith(".css")}
    # Only its ASCII matters, so a comment in some other encoding is no fault.
    return "".join(
        read_part(archive, name).decode("ascii", "ignore") for name in archive.namelist() if name in names
    )


def _beside(file: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), unquote(address)))


def _stated(package: Element, field: str) -> list[str]:
    values = (one_line(tidy(each.text or "")) for each in package.iterfind(f".//{{*}}metadata//{{*}}{field}"))
    return [value for value in values if not word_lists().unnamed.issuperset(value.lower().split())]
