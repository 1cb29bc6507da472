"""Plain sections of text as an adventure file that reads them aloud unchanged."""

from collections.abc import Iterable

from assistant.story.adventure import section_id
from assistant.story.syntax import LITERAL_MARK, Key, classify, has_note


def write_adventure(title: str, sections: Iterable[tuple[str, str]]) -> str:
    """`sections` are (title, text), with a paragraph to a line. One with no text reads its title."""
    blocks = [f"# {_heading(title)}"]
    taken: dict[str, int] = {}
    for section_title, text in sections:
        heading = _heading(section_title)
        blocks.append(f"## {_unique(heading, taken)}")
        paragraphs = [line for line in text.splitlines() if line.strip()] or [heading]
        blocks += [escape(paragraph) for paragraph in paragraphs]
    return "\n\n".join(blocks) + "\n"


def escape(paragraph: str) -> str:
    """One line that is read as it stands, even if it looks like a heading, a keyword or {helt}."""
    line = " ".join(paragraph.split())
    entry = classify(line)
    is_plain = entry is not None and entry.key is Key.TEXT and not ({"{", "}"} & set(line) or has_note(line))
    return line if is_plain else f"{LITERAL_MARK} {line}"


def _heading(title: str) -> str:
    return " ".join(title.split()).strip("# ") if section_id(title) else "Uten navn"


def _unique(heading: str, taken: dict[str, int]) -> str:
    """`taken` has the highest number given to each id so far."""
    plain_id = section_id(heading)
    candidate = heading
    while section_id(candidate) in taken:
        taken[plain_id] += 1
        candidate = f"{heading} {taken[plain_id]}"
    taken[section_id(candidate)] = 1
    return candidate
