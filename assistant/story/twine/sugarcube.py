"""SugarCube's macros."""

import re
from collections.abc import Iterator
from functools import reduce

from assistant.story.twine.expressions import STRING, assignments, expression, operation
from assistant.story.twine.links import LINK, bracket_link, continuing, label_of
from assistant.story.twine.scanner import Scanner
from assistant.story.twine.styling import SUGARCUBE_STYLING
from assistant.story.twine.tree import (
    NOT_CLOSED,
    PREVIOUS,
    RESTART,
    UNDOING,
    UNSET,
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
    Rewrite,
    Script,
    Variable,
    blaming,
)

MACRO = re.compile(rf"<<(/?[A-Za-z][\w-]*|[=-])((?:{STRING}|{LINK.pattern}|[^>]|>(?!>))*+)>>", re.DOTALL)

_ARGUMENT = re.compile(rf"{STRING}|{LINK.pattern}|`[^`]*`|\S+", re.DOTALL)
_CODE = re.compile(r"""["'`$_]|-?[0-9]+$|(?:true|false|null|undefined)$|\w+\(""")
_RESTART = re.compile(r"\s*(?:Engine|UI|state)\.restart\(\);?\s*")
_ID = re.compile(r"""["']?#([\w-]+)(?:["']|$)""")
_PARTS = {"if": ("elseif", "else"), "switch": ("case", "default")}
_BACK = "Gå tilbake"


def macro(scanner: Scanner) -> list[Node]:
    name, code, origin = _call(scanner)
    with blaming(origin):
        for read in (_command, _container, _link):
            if (found := read(scanner, name, code, origin)) is not None:
                return found
        raise Refusal()


def _call(scanner: Scanner) -> tuple[str, str, Origin]:
    start, found = scanner.position, scanner.take(MACRO)
    if not found:
        scanner.position += len(scanner.text[start:].partition("\n")[0])
        raise Refusal(NOT_CLOSED, scanner.origin(start))
    return found[1], found[2].strip(), scanner.origin(start)


def _parts(
    scanner: Scanner, name: str, code: str, origin: Origin
) -> Iterator[tuple[str, Origin, list[Node]]]:
    """A container's own body, and that of each <<else>> or <<case>> in it."""
    names = (f"/{name}", f"end{name}", *_PARTS.get(name, ()))
    closing, opening = re.compile(rf"<<(?:{'|'.join(names)})\b"), origin
    while True:
        yield code, origin, scanner.nodes(closing)
        if not scanner.sees(closing):
            raise Refusal(NOT_CLOSED, opening)
        part, code, origin = _call(scanner)
        if part in names[:2]:
            return


def _body(scanner: Scanner, name: str, origin: Origin) -> list[Node]:
    [(_, _, body)] = _parts(scanner, name, "", origin)
    return body


def _command(scanner: Scanner, name: str, code: str, origin: Origin) -> list[Node] | None:
    match name:
        case "run" if _RESTART.fullmatch(code):
            return [Goto(origin, RESTART)]
        case "set" | "run":
            return [Assign(origin, *each) for each in assignments(code)]
        case "unset":
            return [Assign(origin, each, UNSET) for each in re.findall(r"[$_]\w+", code)]
        case "print" | "=" | "-":
            return [Print(origin, expression(code))]
        case "goto":
            return [Goto(origin, _passage_in(scanner, code, origin), is_late=True)]
        case "include" | "display":
            return [Include(origin, _passage_in(scanner, code, origin))]
        case "remove":
            return [Rewrite(origin, _region(code), [])]
        case "script":
            script = scanner.skip_past("<<(?:/|end)script>>", origin)
            return [Goto(origin, RESTART) if _RESTART.fullmatch(script) else Script(origin, script)]
    return [] if name in SUGARCUBE_STYLING else None


def _container(scanner: Scanner, name: str, code: str, origin: Origin) -> list[Node] | None:
    match name:
        case "if" | "switch":
            return [*_branches(scanner, name, code, origin)]
        case "silent" | "silently":
            return [Muted(origin, _body(scanner, name, origin))]
        case "type":
            return _body(scanner, name, origin)
        case "nobr":
            scanner.collapsing += 1
            body = _body(scanner, name, origin)
            scanner.collapsing -= 1
            return body
        case "replace":
            return [Rewrite(origin, _region(code), _body(scanner, name, origin))]
        case "append" | "prepend":
            named = _ID.match(code)
            return [Rewrite(origin, named[1] if named else None, _body(scanner, name, origin), False)]
    return None


def _branches(scanner: Scanner, name: str, code: str, origin: Origin) -> Iterator[Node]:
    parts = [*_parts(scanner, name, code, origin)]
    subject = expression(code)
    if name == "switch":
        del parts[0]
        if re.search(r"\b(?:random|either)\b", code):
            # The lot is drawn once for all the cases.
            yield Assign(origin, drawn := f"_lodd {origin.passage} {scanner.position}", subject)
            subject = Variable(drawn)
    for number, (written, own, body) in enumerate(parts):
        with blaming(own):
            tests: list[Expression] = [1]
            if written and name == "if":
                tests = [expression(written.removeprefix("if "))]
            elif written:
                tests = [operation("==", subject, _value(each)) for each in _ARGUMENT.findall(written)]
            yield If(own, reduce(lambda one, other: operation("or", one, other), tests), body, bool(number))


def _link(scanner: Scanner, name: str, code: str, origin: Origin) -> list[Node] | None:
    given = _ARGUMENT.findall(code)
    match name:
        case "link" | "button" | "click" if given:
            label, onward = _label_and_way(scanner, given, origin)
            return [Link(origin, label, [Muted(origin, _body(scanner, name, origin)), *onward], not onward)]
        case "linkreplace" | "linkappend" | "linkprepend" if given:
            label, body = label_of(scanner, _value(given[0]), origin), _body(scanner, name, origin)
            return [Link(origin, label, continuing(label, body) if name == "linkappend" else body)]
        case "return" | "back":
            label, onward = _label_and_way(scanner, given or [f'"{_BACK}"'], origin)
            if onward and name == "back":
                raise Refusal("Det går bare an å angre ett steg om gangen.")
            return [Link(origin, label, onward or [Goto(origin, UNDOING if name == "back" else PREVIOUS)])]
        case "choice" if given:
            label, onward = _label_and_way(scanner, [given[:2][-1], given[0]], origin)
            return [_once(f"$valgt {origin.passage}", Link(origin, label, onward))]
        case "actions":
            links = (Link(origin, *_label_and_way(scanner, [each, each], origin)) for each in given)
            return [node for link in links for node in ("\n", _once(f"$gjort {_target(link)}", link), "\n")]
    return None


def _once(flag: str, link: Link) -> If:
    link.body.insert(0, Assign(link.origin, flag, 1))
    return If(link.origin, operation("not", Variable(flag)), [link])


def _label_and_way(scanner: Scanner, given: list[str], origin: Origin) -> tuple[list[Node], list[Node]]:
    if not given[0].startswith("["):
        onward: list[Node] = [Goto(origin, _value(each)) for each in given[1:2]]
        return label_of(scanner, _value(given[0]), origin), onward
    match bracket_link(scanner, given[0], origin):
        case [Link() as link]:
            return link.label, link.body
    raise Refusal()


def _target(link: Link) -> Expression:
    last = link.body[-1]
    assert isinstance(last, Goto)
    return last.target


def _passage_in(scanner: Scanner, code: str, origin: Origin) -> Expression:
    if not (first := _ARGUMENT.match(code)):
        raise Refusal()
    return _target(Link(origin, *_label_and_way(scanner, [first[0]] * 2, origin)))


def _region(code: str) -> str:
    if not (found := _ID.match(code)):
        raise Refusal("Bare elementer med id kan byttes ut.")
    return found[1]


def _value(written: str) -> Expression:
    """A bare word is a string."""
    return expression(written.strip("`")) if _CODE.match(written) else written
