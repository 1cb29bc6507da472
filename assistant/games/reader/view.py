"""A reading on the page."""

from collections.abc import Iterable
from typing import Any

from assistant.games.reader.book import ways_from
from assistant.games.reader.reading import Reading
from assistant.telling.marks import taken_apart
from assistant.telling.tables import blocks_of


def view_of(reading: Reading, public: Reading, *, is_leader: bool) -> dict[str, Any]:
    """`public` is the same place without the secrets. The leader sees those beside the text, read or not."""
    book, parted = reading.book, public.part.parted
    openings = ((number, book.parts[name].parted.public) for number, name in book.openings.items())
    view: dict[str, Any] = {
        "title": book.booklet.title,
        "number": reading.number,
        "count": len(book.booklet.sections),
        "heading": parted.public.title if parted.public and book.has_order else "",
        "blocks": _blocks(parted.public.text.split("\n")) if parted.public else [],
        "choices": [way.label for way in ways_from((reading if is_leader else public).page)],
        "contents": [{"number": number, "title": each.title} for number, each in openings if each],
        "can_go_back": reading.can_go_back,
        "can_go_on": reading.can_go_on,
        "reads_secrets": reading.reads_secrets,
    }
    if is_leader:
        view["has_secrets"] = book.has_secrets
        view["secrets"] = _blocks(parted.secrets)
        view["secret_sections"] = [
            {"title": part.whole.title, "blocks": _blocks(part.parted.secrets)}
            for part in book.parts.values()
            if part.parted.public is None
        ]
    return view


def _blocks(lines: Iterable[str]) -> list[Any]:
    return list(blocks_of([taken_apart(line)[0] for line in lines]))
