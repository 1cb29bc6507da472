"""Harlowe's macros and hooks."""

import re

from assistant.language.morphology import is_norwegian
from assistant.story.twine.expressions import (
    STRING,
    assignments,
    expression,
    expressions,
    macro_name,
    operation,
)
from assistant.story.twine.links import LINK, continuing, label_of
from assistant.story.twine.scanner import Scanner
from assistant.story.twine.source import SUGARCUBE
from assistant.story.twine.styling import HARLOWE_STYLING, UNSEEN
from assistant.story.twine.tree import (
    NOT_CLOSED,
    RESTART,
    UNDOING,
    Assign,
    Expression,
    Goto,
    If,
    Include,
    Link,
    Muted,
    Node,
    Origin,
    Print,
    Refusal,
    Region,
    Rewrite,
    blaming,
)

MACRO = re.compile(r"\(([A-Za-z$_][\w-]*):(?!/)")
HOOK = re.compile(r"(?:\|(?P<name>\w+)(?P<shown>[>)]))?\[(?P<unclosed>=+)?")

_HOOK_END = re.compile(r"\](?:(?P<shown>[<(])(?P<name>\w+)\|)?")
_BRACKET = re.compile(rf"{STRING}|[()]", re.DOTALL)
_JOINER = re.compile(r"\s*\+\s*(?=[($_])")
_BEFORE_ATTACHED = re.compile(r"[\s\\]*+(?:\+\s*+)?(?=[\[(|]|[$_]\w+\[)")
_LOOKS_LIKE_CODE = re.compile(r"""\s*(?:["'$_?()]|[^()\n]{0,200}(?:\$\w|\)\s*\[))""")
_HOOK_NAME = re.compile(r"\s*\?(\w+)\s*(?:,|$)")
_VALUES = ("print", "either", "random", "cond", "min", "max", "str", "string", "text", "count")
_REVEALS = ("link", "linkreplace", "linkreveal", "linkappend", "linkrepeat", "linkrerun")
_CLICKS = ("click", "clickreplace", "clickappend", "clickprepend", "clickrerun")
# Of Harlowe's names, these are Norwegian words too.
_NEVER_PROSE = {"a", "set", "put", "if", "else", "for", "link", "print", "display", "live", "font", "random"}
_NEVER_PROSE |= {"dialog", "event", "show", "after", "range", "unless", "either", *HARLOWE_STYLING}


def is_a_macro(scanner: Scanner, opening: re.Match[str]) -> bool:
    """ "(hjerter: 2)" and "(NB: kaldt)" are prose."""
    name = opening[1]
    is_a_word = is_norwegian(name.lower()) and macro_name(name) not in _NEVER_PROSE
    looks_like_code = bool(_LOOKS_LIKE_CODE.match(scanner.text, opening.end()))
    if scanner.format == SUGARCUBE:
        return looks_like_code and not is_a_word
    if name.islower() and name.isascii():
        return looks_like_code or not is_a_word
    return macro_name(name) in _NEVER_PROSE or (looks_like_code and not is_a_word)


def macro(scanner: Scanner) -> list[Node]:
    name, code, origin = _call(scanner)
    with blaming(origin):
        for read in (_command, _condition, _link, _hook_command):
            if (found := read(scanner, name, code, origin)) is not None:
                return found
        raise Refusal()


def hook(scanner: Scanner, is_attached: bool = False) -> list[Node]:
    start, opening = scanner.position, scanner.take(HOOK)
    assert opening
    origin, body = scanner.origin(start), scanner.nodes(_HOOK_END)
    closing = None if opening["unclosed"] else scanner.take(_HOOK_END)
    tag = closing if closing and closing["name"] else opening
    if not (closing or opening["unclosed"]) and (is_attached or tag["name"]):
        raise Refusal(NOT_CLOSED, None if is_attached else origin)
    if not tag["name"]:
        return body
    region = Region(origin, tag["name"].lower(), body)
    scanner.hooks.setdefault(region.name, [])[:] = body or [""]
    if tag["shown"] in "<>":
        return [region]
    scanner.hidden_hooks.setdefault(region.name, []).append(region)
    return [Region(origin, region.name, [])]


def _call(scanner: Scanner) -> tuple[str, str, Origin]:
    start, opening = scanner.position, scanner.take(MACRO)
    assert opening
    depth = 1
    for bracket in _BRACKET.finditer(scanner.text, scanner.position):
        depth += (bracket[0] == "(") - (bracket[0] == ")")
        if not depth:
            scanner.position = bracket.end()
            return (
                macro_name(opening[1]),
                scanner.text[opening.end() : bracket.start()],
                scanner.origin(start),
            )
    raise Refusal(NOT_CLOSED, scanner.origin(start))


def attached(scanner: Scanner) -> list[Node]:
    """The hook, link or command that a changer works on, after any styles."""
    while scanner.take(_BEFORE_ATTACHED):
        opening = scanner.sees(MACRO)
        if opening and macro_name(opening[1]) in HARLOWE_STYLING:
            _call(scanner)
        elif scanner.sees(HOOK) and not scanner.sees(LINK):
            return hook(scanner, is_attached=True)
        elif opening or scanner.text[scanner.position] in "[$_":
            return scanner.piece()
        else:
            break
    raise Refusal("Det mangler en tekst i hakeparentes etter.")


def _command(scanner: Scanner, name: str, code: str, origin: Origin) -> list[Node] | None:
    match name:
        case "css" if UNSEEN.search(code):
            return [Muted(origin, attached(scanner))]
        case _ if name in HARLOWE_STYLING:
            scanner.take(_JOINER)
            return []
        case "enchant" | "change" | "enchantin":
            is_a_style = all(macro_name(each) in HARLOWE_STYLING for each in MACRO.findall(code))
            return [] if is_a_style else None
        case "set" | "put":
            return [Assign(origin, *each) for each in assignments(code)]
        case "goto" | "redirect":
            return [Goto(origin, expression(code))]
        case "undo":
            return [Goto(origin, UNDOING)]
        case "restart" | "reload":
            return [Goto(origin, RESTART)]
        case "display":
            return [Include(origin, expression(code))]
    return [Print(origin, expression(origin.code))] if name in _VALUES else None


def _condition(scanner: Scanner, name: str, code: str, origin: Origin) -> list[Node] | None:
    if name not in ("if", "elseif", "unless", "else"):
        return None
    test: Expression = 1 if name == "else" else expression(code)
    test = operation("not", test) if name == "unless" else test
    return [If(origin, test, attached(scanner), is_else=name.startswith("else"))]


def _link(scanner: Scanner, name: str, code: str, origin: Origin) -> list[Node] | None:
    if name in (*_CLICKS, "clickgoto", "clickundo"):
        named = _HOOK_NAME.match(code)
        rest = expressions(code[named.end() :] if named else code)
        if not (named or rest):
            return None
        label = (
            _words_of(scanner, named[1].lower(), origin) if named else label_of(scanner, rest.pop(0), origin)
        )
        target = UNDOING if name == "clickundo" else next(iter(rest), "")
        body: list[Node] = attached(scanner) if name in _CLICKS else [Goto(origin, target)]
        return [Link(origin, label, body, name == "clickrerun", is_on_other_words=True)]
    if name == "linkshow":
        text, mark, hooks = code.partition("?")
        label = label_of(scanner, expression(text), origin)
        return [Link(origin, label, _shown(scanner, mark + hooks, origin))]
    if name not in (*_REVEALS, "linkgoto", "linkrevealgoto", "linkundo") or not (given := expressions(code)):
        return None
    label = label_of(scanner, given[0], origin)
    if name in _REVEALS:
        body = attached(scanner)
        body = continuing(label, body) if name in ("linkreveal", "linkappend") else body
        return [Link(origin, label, body, name in ("linkrepeat", "linkrerun"))]
    body = attached(scanner) if name == "linkrevealgoto" else []
    return [Link(origin, label, [*body, Goto(origin, UNDOING if name == "linkundo" else given[:2][-1])])]


def _hook_command(scanner: Scanner, name: str, code: str, origin: Origin) -> list[Node] | None:
    named = _HOOK_NAME.fullmatch(code)
    region = named[1].lower() if named else None
    match name:
        case "hidden":
            hidden = [each for each in attached(scanner) if isinstance(each, Region)]
            for each in hidden:
                scanner.hidden_hooks.setdefault(each.name, []).append(each)
            return [Region(origin, each.name, []) for each in hidden]
        case "show":
            return _shown(scanner, code, origin)
        case "replace" | "append" | "prepend" | "hide":
            body = [] if name == "hide" else attached(scanner)
            if region == "sidebar" and all(isinstance(each, str | Print) for each in body):
                return []
            return [Rewrite(origin, region, body, is_replacing=name in ("replace", "hide"))]
    return None


def _shown(scanner: Scanner, code: str, origin: Origin) -> list[Node]:
    bodies = [scanner.hidden_hooks.setdefault(name.lower(), []) for name in re.findall(r"\?(\w+)", code)]
    scanner.awaited += ((body, origin) for body in bodies or [[]])
    return [Region(origin, "", body) for body in bodies]


def _words_of(scanner: Scanner, name: str, origin: Origin) -> list[Node]:
    if name in ("page", "passage"):
        return []
    scanner.awaited.append((words := scanner.hooks.setdefault(name, []), origin))
    return words
