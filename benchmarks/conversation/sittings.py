"""Whole sittings (model-written, model-labelled). Each line comes with the plain command that does the same.

A line is handled rightly when the game then stands as after that command, and a line that changes nothing
also got a reply to its own act, or the silence that it should. After a miss, play goes on from the command.
"""

from collections import Counter

from assistant.table.journal import MemoryJournal
from assistant.table.table import Table
from benchmarks.conversation.acts import HERE, game, share
from benchmarks.understanding import rows_of

# They get the same answer.
_ALIKE = ({"word", "why"}, {"help", "unsure"}, {"reply", "idea"})


def standing(table: Table) -> tuple:
    game, state = table.game, table.state
    return game.summary(state), game.players(state), game.question(state).prompt


def copy_of(journal: MemoryJournal) -> MemoryJournal:
    twin = MemoryJournal()
    for moment in reversed([*journal.newest_first()]):
        twin.append(moment)
    return twin


def is_answered(row: dict[str, str], reply) -> bool:
    if not reply.say:
        return row["answer"] != "yes"
    is_same_act = reply.act == row["act"] or any({reply.act, row["act"]} <= alike for alike in _ALIKE)
    is_understood = reply.command is not None and (is_same_act or "command" in (reply.act, row["act"]))
    return row["answer"] != "no" and is_understood


def sittings(name: str, shows: bool = False) -> str:
    counts = Counter()
    for path in sorted((HERE / name / "sittings").glob("*.tsv")):
        journal = MemoryJournal()
        table = Table(game(), journal=journal, seed=1)
        for row in rows_of(path):
            before, twin_journal = standing(table), copy_of(journal)
            twin = Table(game(), journal=twin_journal, seed=1)
            for line in filter(None, (row["plain"] or "").split("|")):
                twin.hear(line.strip())
            reply = table.hear(row["line"])
            stands_right = standing(table) == standing(twin)
            is_right = stands_right and (bool(row["plain"]) or is_answered(row, reply))
            has_moved_wrongly = reply.state not in (before[0], standing(twin)[0])
            counts.update(lines=1, right=is_right, wrong=has_moved_wrongly)
            if shows and not is_right:
                verdict = "MOVED" if has_moved_wrongly else "missed"
                print(f"  {verdict}: {row['line']!r} is {row['act']}, got {reply.act}: {reply.say[:70]}")
            if not stands_right:
                table, journal = twin, twin_journal
    right, wrong = (share(counts[kind], counts["lines"]) for kind in ("right", "wrong"))
    return f"right {right}; moved wrongly {wrong}"
