"""XHTML as the HTML that means the same. To an HTML parser, `<title/>` never ends and hides the page."""

import re
from html.entities import name2codepoint

from lxml import etree

from assistant.story.booklet.archive import local_name, parse_xml

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_ENTITY = re.compile(r"&(\w+);")
_SELF_CLOSED = re.compile(r"<(?!br\b)([A-Za-z][\w:-]*)((?:\s[^<>]*)?)/>")
_EPUB_TYPE = "{http://www.idpf.org/2007/ops}type"
# A picture book with fixed pages draws its words inside the picture.
_DRAWN = {"svg": "div", "text": "div", "desc": "template", "metadata": "template"}


def as_html(text: str) -> str:
    # HTML's named letters are declared in a file on the web, which is not fetched.
    numbered = _ENTITY.sub(
        lambda entity: f"&#{name2codepoint[entity[1]]};" if entity[1] in name2codepoint else entity[0], text
    )
    try:
        root = parse_xml(_DECLARATION.sub("", numbered).encode())
    except etree.XMLSyntaxError:
        # Reading programs forgive a chapter that is not well-formed.
        return _SELF_CLOSED.sub(r"<\1\2></\1>", text)
    for element in root.iter("*"):
        element.tag = _DRAWN.get(name := local_name(element), name)
        if name == "tspan" and element.get("x"):
            element.tag = "div"
        if kind := element.get(_EPUB_TYPE):
            element.set("role", f"{element.get('role', '')} {kind}")
    etree.cleanup_namespaces(root)
    return etree.tostring(root, method="html", encoding="unicode")
