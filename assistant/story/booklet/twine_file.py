"""Twine stories, as Twee or as published HTML: the passages and their links. No macro is run or spoken."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser

from assistant.language.morphology import is_norwegian
from assistant.story.booklet.layout import Line, Link, Page, one_line

_HEADER = re.compile(r"^:: *((?:\\.|[^\[{\n])+?) *(?:\[([^\]\n]*)\])? *(?:\{.*\})? *$", re.MULTILINE)
_START = re.compile(r'"start"\s*:\s*"([^"]+)"')
_NOT_STORY_TAGS = {"script", "stylesheet", "widget", "header", "footer", "startup", "init", "Twine.private"}
_NOT_STORY = re.compile(r"Story[A-Z]\w+|Passage(?:Ready|Done|Header|Footer)|User(?:Script|Stylesheet)")
_QUOTED = r"""(?:"([^"\n]*)"|'([^'\n]*)')"""
# SugarCube's and Harlowe's ways to write a link as a macro.
_LINK_MACRO = re.compile(rf"(?:<<(?:link|button) +|\(link-goto: *){_QUOTED}(?:,? *{_QUOTED})? *(?:>>|\))")
# Text that shows only when its label is clicked.
_REVEAL = re.compile(
    rf"<<link(?:replace|append) +{_QUOTED}[^>]*>>|\(link(?:-reveal)?: *{_QUOTED}\)(?=\[[^(\[])"
)
_GO_TO = re.compile(rf"(?:<<goto +|\(go-?to: *){_QUOTED} *(?:>>|\))")
_LINK = re.compile(r"\[\[([^\[\]\n]+)\](?:\[[^\[\]\n]*\])?\]")
_UNSPOKEN = re.compile(
    r"<!--.*?-->|/\*.*?\*/|/%.*?%/|<<(script|silently)>>.*?<</\1>>"
    r"|<(script|style)\b.*?</\2>|<%.*?%>|\[img\[.*?\]\]",
    re.DOTALL,
)
_TAG = re.compile(r"<<.{0,2000}?>>|</?[A-Za-z][^<>]{0,2000}>", re.DOTALL)
_HARLOWE_MACRO = re.compile(r"\((?P<name>[\w-]+):(?=[\s\"'$_\d(#)-]|[a-z]+\))")
_MACROS_THAT_ARE_WORDS = frozenset(
    {
        "a",
        "set",
        "put",
        "if",
        "else",
        "for",
        "link",
        "print",
        "display",
        "live",
        "stop",
        "font",
        "dialog",
        "event",
    }
    | {
        "show",
        "hook",
        "box",
        "meter",
        "min",
        "max",
        "random",
        "text",
        "move",
        "click",
        "alert",
        "track",
        "verbatim",
    }
)
_PARENTHESIS = re.compile(r'"[^"\n]*"|[()]')
# Variables, hooks, inserts and emphasis.
_MARKUP = re.compile(
    r"\$[A-Za-z_][\w.]*\w|\$[A-Za-z]|(?<!\w)_[a-z]\w*(?<!_)\b|\|\w+[>)]|<\w+\|"
    r"|\{[^{}\n]*\}|''|//|[*~^]{1,2}|@@|[\[\]{}\\]|^[#!]+ ?"
)
_CHAPBOOK_VARIABLES = re.compile(r"\A(?:[\w.]+(?: \(.*\))?:.*\n)+--\n")
_CHAPBOOK_MODIFIER = re.compile(
    r"^\[(?:if|else|unless|after|continue|cont|align|append)\b[^\[\]]*\]$", re.MULTILINE
)
_CONDITION = re.compile(r"<<(?:if|switch)\b|\((?:if|unless|cond):|^\[(?:if|unless) ", re.MULTILINE)
_MARK = "\ue000"


class _Passage(NamedTuple):
    name: str
    tags: str
    text: str


def read_twee(text: str) -> list[Page]:
    _, *parts = _HEADER.split(text)
    names, tags, texts = parts[::3], parts[1::3], parts[2::3]
    passages = [
        _Passage(name.replace("\\", ""), tag or "", body)
        for name, tag, body in zip(names, tags, texts, strict=True)
    ]
    special = {passage.name: passage.text for passage in passages}
    start = _START.search(special.get("StoryData", ""))
    return _story(special.get("StoryTitle", ""), passages, start[1] if start else "Start")


def read_published_twine(text: str) -> list[Page]:
    tree = LexborHTMLParser(text)
    story, nodes = tree.css_first("tw-storydata"), tree.css("tw-passagedata")
    about = story.attributes if story else {}
    passages = [
        _Passage(each.attributes.get("name") or "", each.attributes.get("tags") or "", each.text())
        for each in nodes
    ]
    numbers = (node.attributes.get("pid") for node in nodes)
    names = dict(zip(numbers, (passage.name for passage in passages), strict=True))
    return _story(about.get("name") or "", passages, names.get(about.get("startnode"), ""))


def _story(title: str, passages: list[_Passage], start: str) -> list[Page]:
    lines = [Line(one_line(title), is_heading=True)] if title.strip() else []
    for name, tags, text in sorted(passages, key=lambda passage: passage.name != start):
        if name and not (_NOT_STORY.fullmatch(name) or _NOT_STORY_TAGS & set(tags.split())):
            lines += [Line(name, is_heading=True, after_gap=True, anchors=(name,)), *_lines(text)]
    return [lines]


def _lines(text: str) -> Iterator[Line]:
    has_conditions = bool(_CONDITION.search(text))
    text = _CHAPBOOK_MODIFIER.sub("", _CHAPBOOK_VARIABLES.sub("", _UNSPOKEN.sub("", text).lstrip("\n")))
    text = _LINK_MACRO.sub(lambda macro: "[[" + "->".join(filter(None, macro.groups())) + "]]", text)
    text = _REVEAL.sub(lambda macro: "".join(filter(None, macro.groups())) + ": ", text)
    text = _GO_TO.sub(lambda macro: f"[[{macro[1] or macro[2]}]]", text)
    text = re.sub(r"<<(?:link|button) +(\[\[.*?\]\]) *>>", r"\1", text).replace(_MARK, "")
    links: list[Link] = []

    def set_aside(found: re.Match[str]) -> str:
        links.append(_link(found[1]))
        return f"{_MARK}{len(links) - 1}{_MARK}"

    for written in _without_harlowe_macros(_TAG.sub("", _LINK.sub(set_aside, text))).split("\n"):
        parts = _MARKUP.sub("", written).split(_MARK)
        own = [links[int(number)] for number in parts[1::2]]
        parts[1::2] = [link.text for link in own]
        if any(
            map(str.isalnum, words := re.sub(r" +([,.!?])", r"\1", one_line("".join(parts))).lstrip(", "))
        ):
            yield Line(words, after_gap=True, is_whole=True, links=tuple(own), has_conditions=has_conditions)


def _link(inside: str) -> Link:
    if "<-" in inside:
        target, _, text = inside.partition("<-")
    else:
        text, _, target = inside.rpartition("->" if "->" in inside else "|")
    return Link(one_line(_MARKUP.sub("", text or target)), target.strip())


def _without_harlowe_macros(text: str) -> str:
    """They nest, and may hold brackets in quotes."""
    kept, position = [], 0
    while macro := _HARLOWE_MACRO.search(text, position):
        if is_norwegian(macro["name"].lower()) and macro["name"] not in _MACROS_THAT_ARE_WORDS:
            # "(hjerter: 2)"
            kept.append(text[position : macro.end()])
            position = macro.end()
            continue
        kept.append(text[position : macro.start()])
        depth, position = 1, len(text)
        for bracket in _PARENTHESIS.finditer(text, macro.end()):
            depth += (bracket[0] == "(") - (bracket[0] == ")")
            if not depth:
                position = bracket.end()
                break
    return "".join([*kept, text[position:]])
