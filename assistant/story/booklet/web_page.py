"""Takes away what a web site puts around a tale: menus, buttons, links to elsewhere and other languages."""

import re
import statistics
from collections import defaultdict

from rapidfuzz.fuzz import ratio
from selectolax.lexbor import LexborHTMLParser, LexborNode

from assistant.story.booklet.layout import one_line

_NAVIGATION = "nav, .navbar, [role=navigation]"
_AROUND = (
    f"{_NAVIGATION}, button, dialog, .modal, .menu, .breadcrumb, .skip-link, #comments, "
    "[role=banner], [role=contentinfo], [role=dialog], [role=search], [class*=cookie-], [id*=cookie-]"
)
_ELSEWHERE = re.compile(r"/|\w+:")
_CHANGES_THE_PAGE = re.compile(r"\.(?:innerHTML|innerText|textContent|hidden|display|classList|show|hide)\b")
_SIBLING = re.compile(r"(?:\./)?[^/:]+\.html?")
_LONGEST_MENU = 6
_FEWEST_COPIES = 3
# Of 100. A text in Nynorsk is well above this beside the same in Bokmål.
_ALIKE = 75
_COMPARED = 1000


def is_of_a_site(tree: LexborHTMLParser) -> bool:
    """A page with no menu of other pages is the author's own, and its buttons may be the choices."""
    menu = (link for node in tree.css(_NAVIGATION) for link in node.css("a[href]"))
    return not all((link.attributes["href"] or "#").startswith("#") for link in menu)


def sibling_pages(tree: LexborHTMLParser) -> list[str]:
    """The words of a short menu of files beside this one. It is never read, but it may hold the choices."""
    links = tree.css("nav a[href]")
    are_siblings = all(_SIBLING.fullmatch(link.attributes["href"] or "") for link in links)
    return [one_line(link.text()) for link in links] if are_siblings and len(links) <= _LONGEST_MENU else []


def is_scripted(tree: LexborHTMLParser, has_hidden_text: bool) -> bool:
    """Whether a script may change what the page shows."""
    scripts = tree.css("script")
    is_rewritten = any(_CHANGES_THE_PAGE.search(script.text()) for script in scripts)
    return is_rewritten or bool(tree.css_first("[onclick]") or (scripts and has_hidden_text))


def strip_site(tree: LexborHTMLParser) -> None:
    _remove([node for node in tree.css(_AROUND) if not node.css_first("main, article")])
    _remove([node for node in tree.css("header, footer, aside") if _is_beside_the_tale(node, tree)])
    _remove([node for node in tree.css("div, section, ul") if _only_leads_elsewhere(node)])
    _remove([node for node in tree.css("a.btn, a.button") if _leads_elsewhere(node)])
    if tree.css_first("link[rel=stylesheet]"):
        _remove(_copies(tree))


def _remove(nodes: list[LexborNode]) -> None:
    for node in nodes:
        node.attrs["hidden"] = "hidden"


def _is_beside_the_tale(node: LexborNode, tree: LexborHTMLParser) -> bool:
    around = node.parent
    while around and around.tag not in ("main", "article", "section", "blockquote"):
        around = around.parent
    return around is None and bool(node.tag == "footer" or tree.css_first("main h1, article h1"))


def _leads_elsewhere(link: LexborNode) -> bool:
    return bool(_ELSEWHERE.match(link.attributes.get("href") or ""))


def _only_leads_elsewhere(block: LexborNode) -> bool:
    """Such links, with at most one small heading over them."""
    links = [link for link in block.css("a") if _leads_elsewhere(link)]
    if len(links) < 2:
        return False
    label = [each for each in block.css("h4, h5, h6")[:1] if not each.css_first("a")]
    return sum(len(each.text(strip=True)) for each in [*links, *label]) >= len(block.text(strip=True))


def _copies(tree: LexborHTMLParser) -> list[LexborNode]:
    """A class whose every element says the one before it again is one that the site's style sheet hides."""
    by_class: defaultdict[str, list[LexborNode]] = defaultdict(list)
    for node in tree.css("[class]"):
        for name in _classes(node):
            by_class[name].append(node)
    return [
        node
        for name, nodes in by_class.items()
        if len(nodes) >= _FEWEST_COPIES and statistics.mean(_likeness(each, name) for each in nodes) > _ALIKE
        for node in nodes
    ]


def _likeness(node: LexborNode, name: str) -> float:
    before = node.prev
    while before and not before.is_element_node:
        before = before.prev
    if before is None or before.tag != node.tag or name in _classes(before) or not _classes(before):
        return 0
    return ratio(*(one_line(each.text())[:_COMPARED] for each in (before, node)))


def _classes(node: LexborNode) -> list[str]:
    return (node.attributes.get("class") or "").split()
