"""A passage's text as nodes: its prose and HTML here, and its links and macros by their own readers."""

import html
import re

from selectolax.lexbor import LexborHTMLParser

from assistant.files.text import printable, tidy
from assistant.story.twine import harlowe, sugarcube
from assistant.story.twine.expressions import assignments, expression
from assistant.story.twine.late_jumps import with_late_jumps
from assistant.story.twine.links import LINK, bracket_link
from assistant.story.twine.regions import check_regions
from assistant.story.twine.scanner import Scanner
from assistant.story.twine.source import CHAPBOOK, HARLOWE, SUGARCUBE, Passage
from assistant.story.twine.styling import UNSEEN
from assistant.story.twine.tree import (
    NO_LISTS,
    NOT_CLOSED,
    Assign,
    Goto,
    If,
    Link,
    Node,
    Origin,
    Print,
    Refusal,
    Region,
    Script,
    Variable,
    blaming,
)

_COMMENTS = {"<!--": "-->", "/*": r"\*/", "/%": "%/"}
_TOKENS = {
    "comment": "|".join(map(re.escape, _COMMENTS)),
    "verbatim": r'"""(?s:.{0,2000}?)"""|\{\{\{(?s:.{0,2000}?)\}\}\}|`{1,3}[^`]{1,2000}`{1,3}',
    "link": LINK.pattern,
    "sugarcube": r"<<(?=/?[A-Za-z]|[=-])",
    "template": "<%",
    "element": r"""</?[A-Za-z][\w-]*(?=[\s/>])(?:"[^"]*"|'[^']*'|[^<>"'])*+>""",
    "variable": r"\$[^\W\d]\w*(?<!_)|(?<!\w)_[^\W\d_]\w*+(?<!_)",
    "style": r"@@(?:[ ]*(?:[.#][\w.#-]+|[\w-]+ *:[^;|\n@]+);)*",
    "joined": r"\\[ \t]*\n|\n[ \t]*\\",
    "newline": r"\n",
    "address": r"(?:https?://|www\.)[^\s\]<>]*[\w/]",
    # Headings, bullets, rules, aligners, columns and emphasis.
    "mark": r"(?m:^[ \t]*(?:[-=<>|]{3,}[ \t]*$|[#!*>]+|0\.(?= )|-(?= )))|''|//|__|==+|~~|\^\^|[*\\_]",
    "brace": r"\{=*|\}",
    "prose": r"&#?\w+;|(?:[^\W_]|[ ,.])+|.",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _TOKENS.items()))
_UNCLOSED_LINK = re.compile(r"\[\[\w[^\[\]\n]*+\]?[^\[\]\n]*+(?=$|\[\[)", re.MULTILINE)
_AND_A_STYLE = re.compile(r" *\+ *(?=\([a-z0-9-]+:)")
_PROPERTY = re.compile(r"\.[a-z_]\w*|\[[^\[\]\n]+\]")
# Norwegians who cannot find « and » write them like this.
_QUOTATION = re.compile(r"<<([A-ZÆØÅ][^<>$\"]*)>>")
_STEERING = re.compile(r"(?:<<|\()(?:set|run|put|go-?to|include|display)\b")
_SUMMARY = re.compile(r"\s*<summary\b[^<>]*>(.*?)</summary>", re.IGNORECASE | re.DOTALL)
_SCRIPTED = re.compile(r"\s*javascript:(?!\s*(?:void\b|;|$))", re.IGNORECASE)
_BLOCK = re.compile("br|hr|p|div|li|tr|h[1-6]|blockquote|center|ul|ol|table")
_EMPTY = ("img", "area", "br", "hr", "source")
_UNTOLD = ("style", "svg", "audio", "video", "iframe", "template", "title", "noscript")
_CHAPBOOK_CODE = re.compile(r"^--$|^\[[^\[\]\n]+\]$|\{[^{}\n]+\}", re.MULTILINE)
# In a file that does not name its format.
_PLAINLY_CHAPBOOK = re.compile(
    r"\A\s*[\w.]+(?: \(.*\))?: .*(?=\n(?:.+\n)*--$)"
    r"|\{[a-z]+(?: [a-z]+)+: ['\"][^{}\n]*\}|\{(?:back|restart) link\}"
    r"|^\[(?:(?:if|unless|after) [^\[\]\n]+|else|continue|note|JavaScript|CSS)\]$",
    re.MULTILINE,
)


def read_markup(passage: Passage, story_format: str) -> list[Node]:
    """Raises Refusal."""
    code = {CHAPBOOK: _CHAPBOOK_CODE, "": _PLAINLY_CHAPBOOK}.get(story_format)
    if code and (found := code.search(passage.text)):
        line = passage.line and passage.line + passage.text.count("\n", 0, found.start())
        raise Refusal("Kode i Chapbook støttes ikke.", Origin(passage.name, line, found[0]))
    scanner = Scanner(passage, story_format, _piece, passage.text, line=passage.line)
    scanner.collapsing = int("nobr" in passage.tags)
    nodes = scanner.nodes()
    for awaited, origin in scanner.awaited:
        if not awaited:
            raise Refusal("Avsnittet har ingen slik tekst.", origin)
    check_regions(nodes)
    return [*with_late_jumps(nodes)] if "<<goto" in passage.text else nodes


def _piece(scanner: Scanner) -> list[Node]:
    has_hooks = scanner.format != SUGARCUBE
    if (opening := scanner.sees(harlowe.MACRO)) and harlowe.is_a_macro(scanner, opening):
        return harlowe.macro(scanner)
    if not scanner.sees(LINK) and (unclosed := scanner.take(_UNCLOSED_LINK)):
        raise Refusal(NOT_CLOSED, scanner.origin(unclosed.start()))
    if has_hooks and scanner.sees(harlowe.HOOK) and not scanner.sees(LINK):
        return harlowe.hook(scanner)
    if scanner.format != SUGARCUBE and (quotation := scanner.take(_QUOTATION)):
        return ["«", *scanner.inner(quotation[1]), "»"]
    start, token = scanner.position, scanner.take(_TOKEN)
    assert token
    if token.lastgroup == "prose":
        return [] if token[0] == "]" and has_hooks else [_prose(token[0])]
    origin = scanner.origin(start)
    with blaming(origin):
        return _token(scanner, token, origin)


def _token(scanner: Scanner, token: re.Match[str], origin: Origin) -> list[Node]:
    match token.lastgroup:
        case "comment":
            scanner.skip_past(_COMMENTS[token[0]], origin)
        case "verbatim":
            return [_prose(token[0].strip("`") if token[0][0] == "`" else token[0][3:-3])]
        case "link":
            return bracket_link(scanner, token[0], origin)
        case "sugarcube":
            scanner.position = token.start()
            return sugarcube.macro(scanner)
        case "template":
            code = f"<%{scanner.skip_past('%>', origin)}%>"
            raise Refusal("Kode i Snowman støttes ikke.", origin._replace(code=code))
        case "element":
            return _element(scanner, origin)
        case "variable":
            return _variable(scanner, origin)
        case "style":
            return _style(scanner, origin)
        case "newline":
            return [" " if scanner.collapsing else "\n"]
        case "joined":
            return [" "]
        case "brace" if scanner.format != SUGARCUBE:
            scanner.collapsing = max(0, scanner.collapsing + (-1 if token[0] == "}" else 1))
    return []


def _style(scanner: Scanner, origin: Origin) -> list[Node]:
    if UNSEEN.search(origin.code):
        return _unseen(scanner.skip_past("@@", origin))
    if named := re.search(r"(?:^@@|;) *#([\w-]+)", origin.code):
        return [Region(origin, named[1], scanner.inner(scanner.skip_past("@@", origin)))]
    return []


def _unseen(text: str) -> list[Node]:
    if _STEERING.search(text):
        raise Refusal("Den skjulte teksten har kode som styrer historien.")
    return []


def _variable(scanner: Scanner, origin: Origin) -> list[Node]:
    variable = Variable(origin.code)
    if scanner.format != SUGARCUBE and (scanner.sees(harlowe.HOOK) or scanner.sees(_AND_A_STYLE)):
        return [If(origin, variable, harlowe.attached(scanner))]
    if scanner.format != HARLOWE and origin.code[0] == "$" and (found := scanner.sees(_PROPERTY)):
        raise Refusal(NO_LISTS, origin._replace(code=origin.code + found[0]))
    return [Print(origin, variable)]


def _element(scanner: Scanner, origin: Origin) -> list[Node]:
    slash, name, rest = re.split(r"([\w-]+)", origin.code[1:], maxsplit=1)
    name = name.lower()
    edge: list[Node] = ["\n"] if _BLOCK.fullmatch(name) else [" "] if name in ("td", "th") else []
    if slash:
        return edge
    if name == "script":
        return [Script(origin, scanner.skip_past("</script>", origin))]
    if name == "nowiki":
        return [_prose(scanner.skip_past("</nowiki>", origin))]
    if name == "details":
        label = summary[1] if (summary := scanner.take(_SUMMARY)) else ""
        return ["\n", Link(origin, scanner.inner(label), scanner.inner(_contents(scanner, name))), "\n"]
    # Under a name that is allowed anywhere in a page.
    node = LexborHTMLParser(f"<span{rest}").css_first("span") if rest[1:] else None
    said = {key: value or "" for key, value in node.attributes.items()} if node else {}
    has_code = any(key.startswith("on") for key in said) or _SCRIPTED.match(said.get("href", ""))
    if name in ("input", "select", "textarea", "form") or has_code:
        raise Refusal("Skjemaer og JavaScript støttes ikke.")
    is_unseen = name in _UNTOLD or "hidden" in said or UNSEEN.search(said.get("style", ""))
    computed = said.get("@data-passage") or said.get("sc-eval:data-passage")
    target = expression(computed) if computed else said.get("data-passage")
    is_a_link = target is not None and name not in ("img", "source")
    if not (is_unseen or is_a_link or "id" in said):
        return edge
    inside = "" if name in _EMPTY or rest.endswith("/>") else _contents(scanner, name)
    if is_unseen:
        return [] if name in _UNTOLD else _unseen(inside)
    if target is None or not is_a_link:
        return [*edge, Region(origin, said["id"], scanner.inner(inside)), *edge]
    setters = [Assign(origin, *each) for each in assignments(said.get("data-setter", ""))]
    return [Link(origin, scanner.inner(inside or said.get("alt", "")), [*setters, Goto(origin, target)])]


def _contents(scanner: Scanner, name: str) -> str:
    """Up to the element's own end tag, or to the end."""
    start, end, depth = scanner.position, len(scanner.text), 1
    scanner.position = end
    for tag in re.compile(rf"<(/?){name}\b[^<>]*>", re.IGNORECASE).finditer(scanner.text, start):
        depth += -1 if tag[1] else 1
        if not depth:
            end, scanner.position = tag.span()
            break
    return scanner.text[start:end]


def _prose(written: str) -> str:
    return printable(tidy(html.unescape(written))).replace("\n", " ")
