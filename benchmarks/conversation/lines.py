"""Lines in a child's own words (model-written, model-labelled), each at its place in an adventure."""

from functools import cache
from pathlib import Path

from assistant.games.helter.game import Helter, load_helter
from assistant.language.command import Command
from assistant.story.adventure import section_id
from assistant.table.journal import MemoryJournal
from assistant.table.reply import Reply
from assistant.table.table import Table
from benchmarks.understanding import rows_of

HERE = Path(__file__).parent
PARTY = "Emma er alv og Jonas er kriger"


def rows_in(name: str) -> list[dict[str, str]]:
    return [row | {"set": name} for row in rows_of(HERE / name / "lines.tsv")]


@cache
def game_with(adventure: Path) -> Helter:
    return load_helter(extra_adventures=[adventure])


def table_for(row: dict[str, str]) -> Table:
    game = game_with(HERE / row["set"] / f"{row['adventure']}.txt")
    journal = MemoryJournal()
    for moment in _moments(game, row["adventure"], row["path"]):
        journal.append(moment)
    return Table(game, journal=journal, seed=1)


@cache
def _moments(game: Helter, adventure: str, path: str) -> list:
    journal = MemoryJournal()
    table = Table(game, journal=journal, seed=1)
    table.hear(PARTY)
    table.tap(Command("start_adventure", {"adventure": adventure}))
    for title in path.split(">")[1:]:
        table.tap(Command("goto", {"section": section_id(title)}))
    return list(journal.newest_first())[::-1]


def verdict(row: dict[str, str], reply: Reply) -> str:
    """One of "right", "missed" and "moved wrongly". A question about the right choice is a miss."""
    kind, _, wanted = row["expect"].partition(":")
    here, section = section_id(row["path"].split(">")[-1]), reply.state["section"]
    if section not in (here, section_id(wanted) if kind == "go" else here):
        return "moved wrongly"
    intent = reply.command.intent if reply.command else None
    is_right = {
        "go": section != here,
        "stay": bool(reply.say) and not (reply.question == "confirm" and intent in ("choose", "guess")),
        "idea": intent == "idea",
        "says": wanted.lower() in reply.say.lower(),
        "out": intent == "step_out" and wanted in reply.say,
        "gone": intent == "leave" and wanted in reply.say,
        "silent": not reply.say,
    }[kind]
    return "right" if is_right else "missed"
