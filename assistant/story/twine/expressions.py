"""The expressions of both dialects. They differ mostly in spelling, so one parser reads both."""

import re
from collections.abc import Iterator
from functools import reduce

from assistant.story.twine.styling import HARLOWE_STYLING
from assistant.story.twine.tree import (
    NO_LISTS,
    PRESENT,
    PREVIOUS,
    UNSET,
    Expression,
    Operation,
    Refusal,
    Variable,
)

STRING = r""""(?:\\.|[^"\\])*"|(?<![\w)])'(?:\\.|[^'\\])*'"""
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")

_MOST_TOKENS = 2000
_TOKEN = re.compile(
    rf"{STRING}|'s\b|\([A-Za-z][\w-]*:|(?:is +not +in|is +not|is +in|does +not +contain)\b"
    r"|(?:Math|Engine)\.\w+|\$?\w+|[=!]==?|[-+*/<>]=|&&|\|\||\+\+|--|\S",
    re.DOTALL,
)
_SPELLINGS = {
    **dict.fromkeys(("is", "eq", "==="), "=="),
    **dict.fromkeys(("is not", "isnot", "neq", "!=="), "!="),
}
_SPELLINGS |= {"gt": ">", "gte": ">=", "lt": "<", "lte": "<=", "&&": "and", "||": "or", "!": "not", "=": "to"}
_MEMBERSHIP = ("contains", "does not contain", "is in", "is not in")
_BINDING = {"or": 1, "and": 2, **dict.fromkeys((*COMPARISONS, *_MEMBERSHIP), 4), "+": 5, "-": 5}
_BINDING |= dict.fromkeys("*/%", 6)
_NOT, _TIGHTEST = 3, 7
_WORDS: dict[str, Expression] = {"true": 1, "false": 0, "null": 0, "undefined": UNSET}
_WORDS |= dict.fromkeys(("visits", "visit"), Operation("visits", (PRESENT,)))
_HISTORY, _TAGS, _PASSAGE_DATA = Operation("history"), Operation("tags"), Operation("passage data")
# A style that is kept in a variable shows the hook that it is put on, as true does.
_STYLE = Operation("not", (0,))
_PROPERTIES = {(_HISTORY, "last"): PREVIOUS, (_PASSAGE_DATA, "name"): PRESENT, (_PASSAGE_DATA, "tags"): _TAGS}


def expression(code: str) -> Expression:
    found = expressions(code)
    if len(found) != 1:
        raise Refusal()
    return found[0]


def expressions(code: str) -> list[Expression]:
    """With commas between them."""
    return _Parser(code).listed("")


def assignments(code: str) -> list[tuple[str, Expression]]:
    return [*_Parser(code).assignments()]


def macro_name(written: str) -> str:
    """Harlowe ignores case, hyphens and underscores."""
    return re.sub("[-_(:]", "", written).lower()


def unquoted(written: str) -> str:
    return re.sub(r"\\(.)", lambda sign: {"n": "\n", "t": " "}.get(sign[1], sign[1]), written[1:-1])


def operation(name: str, *operands: Expression) -> Operation:
    return Operation(name, operands)


class _Parser:
    def __init__(self, code: str) -> None:
        tokens = [each if each[0] in "\"'" else " ".join(each.split()) for each in _TOKEN.findall(code)]
        if len(tokens) > _MOST_TOKENS:
            raise Refusal("Uttrykket er for langt.")
        # Backwards, above an empty one that marks the end.
        self._tokens = ["", *(_SPELLINGS.get(each, each) for each in reversed(tokens))]
        # What Harlowe's "it" stands for.
        self._it: Expression | None = None

    def listed(self, closing: str) -> list[Expression]:
        found = []
        while not self._takes(closing):
            found.append(self._value())
            if self._tokens[-1] != closing:
                self._expect(",")
        return found

    def assignments(self) -> Iterator[tuple[str, Expression]]:
        while self._tokens[-1]:
            prefix = self._takes("++", "--")
            self._it = target = self._value()
            if self._takes("into"):
                value, target = target, self._value()
            elif sign := prefix or self._takes("++", "--"):
                value = operation(sign[0], target, 1)
            elif sign := self._takes("+=", "-=", "*=", "/="):
                value = operation(sign[0], target, self._value())
            else:
                self._expect("to")
                value = self._value()
            if not isinstance(target, Variable):
                raise Refusal()
            yield target.name, value
            self._takes(",", ";")

    def _value(self, tighter_than: int = 0) -> Expression:
        left = self._operand()
        while _BINDING.get(sign := self._tokens[-1], 0) > tighter_than:
            self._tokens.pop()
            if sign in COMPARISONS:
                self._it = left
            is_a_truth = self._tokens[-1] in ("true", "false")
            right = self._value(_BINDING[sign])
            left = (
                operation(sign, left, right)
                if is_a_truth and sign in ("and", "or")
                else _combined(sign, left, right)
            )
        if not tighter_than and self._takes("?"):
            then = self._value()
            self._expect(":")
            return operation("cond", left, then, self._value())
        return left

    def _operand(self) -> Expression:
        # "$a > 1 and < 5"
        if self._it is not None and (self._takes("it") or self._tokens[-1] in COMPARISONS):
            return self._it
        if sign := self._takes("not", "-", "def", "ndef"):
            inner = self._value(_NOT if sign == "not" else _TIGHTEST)
            if sign == "ndef":
                return operation("not", operation("def", inner))
            return operation("-", 0, inner) if sign == "-" else operation(sign, inner)
        if self._tokens[-2:-1] == ["of"]:
            name, _ = self._next(), self._next()
            return _property(self._operand(), name)
        found = self._atom()
        while self._takes("'s", "."):
            name = self._next()
            if name == "includes" and self._takes("("):
                return _contains(found, _call("either", self.listed(")")))
            found = _property(found, name)
        return found

    def _atom(self) -> Expression:
        token = self._next()
        if token == "(":
            inner = self._value()
            self._expect(")")
            return inner
        if token[0] == "(":
            return self._macro(macro_name(token))
        if token[1:] and token[0] in "\"'":
            return unquoted(token)
        if token[1:] and token[0] in "$_":
            return Variable(token)
        if re.fullmatch("[0-9]{1,9}", token):
            if self._tokens[-1] == ".":
                raise Refusal("Bare hele tall støttes.")
            return int(token)
        if token in _WORDS:
            return _WORDS[token]
        if self._takes("("):
            return _call(token, self.listed(")"))
        raise Refusal(NO_LISTS if token in "[{" else "")

    def _macro(self, name: str) -> Expression:
        if name in HARLOWE_STYLING:
            depth = 1
            while depth:
                token = self._next()
                depth += (token[0] == "(") - (token == ")")
            return _STYLE
        if name in ("a", "array", "dm", "datamap", "ds", "dataset"):
            raise Refusal(NO_LISTS)
        name = "hasVisited" if name == "visited" else name
        return _PASSAGE_DATA if name == "passage" and self._takes(")") else _call(name, self.listed(")"))

    def _next(self) -> str:
        if not self._tokens[-1]:
            raise Refusal()
        return self._tokens.pop()

    def _takes(self, *tokens: str) -> str | None:
        """The end of the code is taken as a space, and stays."""
        if self._tokens[-1] not in tokens:
            return None
        return self._tokens.pop() if self._tokens[-1] else " "

    def _expect(self, token: str) -> None:
        if not self._takes(token):
            raise Refusal(NO_LISTS if self._tokens[-1] == "[" else "")


def _combined(sign: str, left: Expression, right: Expression) -> Expression:
    if sign in _MEMBERSHIP:
        found = _contains(right, left) if sign.endswith(" in") else _contains(left, right)
        return operation("not", found) if "not" in sign else found
    if sign == "+" and _STYLE in (left, right):
        return _STYLE
    if sign in ("==", "!=") and right == UNSET:
        return operation("def", left) if sign == "!=" else operation("not", operation("def", left))
    if sign in ("and", "or") and isinstance(right, int | str):
        # "$a is 1 or 2"
        last = left.operands[1] if isinstance(left, Operation) and left.name == sign else left
        if isinstance(last, Operation) and last.name in COMPARISONS:
            if last.name == "!=" and sign == "or":
                raise Refusal("Det kan bety to ting.")
            right = operation(last.name, last.operands[0], right)
    return operation(sign, left, right)


def _contains(whole: Expression, part: Expression) -> Expression:
    if whole not in (_HISTORY, _TAGS):
        raise Refusal(NO_LISTS)
    return (
        operation("tagged", part) if whole == _TAGS else operation(">", operation("earlier visits", part), 0)
    )


def _property(owner: Expression, name: str) -> Expression:
    if not isinstance(owner, Operation) or (owner, name) not in _PROPERTIES:
        raise Refusal(NO_LISTS)
    return _PROPERTIES[owner, name]


def _call(name: str, operands: list[Expression]) -> Expression:
    match name.removeprefix("Math."), operands:
        case "previous" | "passage" | "history" | "tags", []:
            return Operation(name)
        case ("either", [only]) | ("str" | "string" | "text" | "print", [only]):
            return only
        case "either", [_, *_]:
            return operation(name, *operands)
        case "random", [_] | [_, _]:
            return operation(name, *[0, *operands][-2:])
        case "min" | "max" as pick, [_, *_]:
            return reduce(lambda one, other: operation(pick, one, other), operands)
        case "clamp", [value, least, most]:
            return operation("min", operation("max", value, least), most)
        case "cond", [test, then, *rest] if len(rest) % 2:
            return operation(name, test, then, _call(name, rest) if rest[1:] else rest[0])
        case "visited" | "hasVisited", _:
            fewest = _call("min", [operation("visits", each) for each in operands or [PRESENT]])
            return fewest if name == "visited" else operation(">", fewest, 0)
        case "count", [whole, passage] if whole == _HISTORY:
            return operation("earlier visits", passage)
    raise Refusal(f"«{name}» støttes ikke.")
