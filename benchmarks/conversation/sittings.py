"""Whole sittings (model-written, model-labelled). Each line comes with the plain command that does the same.

A line is handled rightly when the game then stands as after that command, and a line that changes nothing
also got a reply to its own act, or the silence that it should. After a miss, play goes on from the command.
"""

from collections import Counter
from functools import cache

from assistant.games.moren.game import load_moren
from assistant.table.journal import MemoryJournal
from assistant.table.table import Table
from benchmarks.conversation.acts import HERE, game, share
from benchmarks.understanding import rows_of

# They get the same answer.
_ALIKE = ({"word", "why"}, {"help", "unsure"}, {"reply", "idea"})


def standing(table: Table) -> tuple:
    game, state = table.game, table.state
    summary = game.summary(state)
    # "En nøkkel" does as well as "en rusten nøkkel".
    summary["bag"] = [thing.split()[-1] for thing in summary.get("bag", ())]
    return summary, game.players(state), game.question(state).prompt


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


def is_right(row: dict[str, str], reply, plain_replies: list, has_changed: bool) -> bool:
    """Given that the game stands as it should. A question must have been taken for the same question."""
    if not plain_replies:
        return is_answered(row, reply)
    wanted = plain_replies[-1].command
    return has_changed or wanted is None or (reply.command and reply.command.intent) == wanted.intent


def played(folder, load, shows: bool) -> str:
    counts = Counter()
    for path in sorted(folder.glob("*.tsv")):
        journal = MemoryJournal()
        table = Table(load(), journal=journal, seed=1)
        for row in rows_of(path):
            before, twin_journal = standing(table), copy_of(journal)
            twin = Table(load(), journal=twin_journal, seed=1)
            # A pause and a question of the table's own are not in the journal.
            twin._session = table._session
            plain_replies = [twin.hear(line.strip()) for line in (row["plain"] or "").split("|") if line]
            reply, wanted = table.hear(row["line"]), standing(twin)
            stands_right = standing(table) == wanted
            was_right = stands_right and is_right(row, reply, plain_replies, wanted != before)
            has_moved_wrongly = standing(table)[0] not in (before[0], wanted[0])
            is_called = row["line"].lower().startswith("bordvenn")
            counts.update(lines=1, right=was_right, wrong=has_moved_wrongly, called=is_called)
            counts.update(unanswered=is_called and not reply.say)
            if shows and not was_right:
                verdict = "MOVED" if has_moved_wrongly else "missed"
                print(f"  {verdict}: {row['line']!r} is {row['plain'] or row['act']}, got: {reply.say[:90]}")
            if not was_right:
                table, journal = twin, twin_journal
    right, wrong = (share(counts[kind], counts["lines"]) for kind in ("right", "wrong"))
    unanswered = f"{counts['unanswered']} of {counts['called']}"
    return f"right {right}; moved wrongly {wrong}; wake-word lines with no reply {unanswered}"


def sittings(name: str, shows: bool = False) -> str:
    return played(HERE / name / "sittings", game, shows)


def improvised(name: str, shows: bool = False) -> str:
    return played(HERE / name / "improvised", game, shows)


def moren(name: str, shows: bool = False) -> str:
    return played(HERE / name / "moren", cache(load_moren), shows)
