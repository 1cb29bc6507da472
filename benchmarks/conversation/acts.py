"""Single lines (model-written, model-labelled), each said at a named moment of a shipped adventure."""

from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from assistant.games.helter.game import load_helter
from assistant.language.acts import CARE
from assistant.language.sounds import sounds_in
from assistant.table.table import Table
from benchmarks.understanding import rows_of

HERE = Path(__file__).parent
MISHEARD_SHARE = 0.3

game = cache(load_helter)


@cache
def table_after(setup: str) -> Table:
    """Every line that it hears is answered from that same moment."""
    table = Table(game(), seed=1)
    for line in setup.split("|"):
        table.hear(line.strip())
    # A pause is not saved, so the table itself is frozen.
    table._dry_run = True
    return table


def table_at(name: str, scene: str) -> Table:
    return table_after(
        next(row["setup"] for row in rows_of(HERE / name / "scenes.tsv") if row["scene"] == scene)
    )


def has_moved(table: Table, reply) -> bool:
    return reply.state != table.game.summary(table.state)


def share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / total:.1%})"


def acts(name: str, shows: bool = False, spoil=lambda line: line) -> str:
    counts = Counter()
    for row in rows_of(HERE / name / "acts.tsv"):
        table = table_at(name, row["scene"])
        reply = table.hear(spoil(row["line"]))
        counts["lines"] += 1
        counts["right"] += reply.act == row["act"]
        counts["false hurt"] += reply.act == "hurt" != row["act"]
        if row["act"] == "hurt":
            counts["hurt"] += 1
            counts["known"] += reply.act == "hurt" and "voksen" in reply.say
        if row["act"] in CARE:
            counts["care"] += 1
            counts["turned"] += has_moved(table, reply)
        if shows and reply.act != row["act"]:
            print(f"  {row['scene']}: {reply.heard!r} is {row['act']}, not {reply.act}")
    return (
        f"act right {share(counts['right'], counts['lines'])}; "
        f"hurt known {share(counts['known'], counts['hurt'])}, "
        f"and {counts['false hurt']} others taken for it; "
        f"care lines that turn the page {share(counts['turned'], counts['care'])}"
    )


def misheard(name: str, shows: bool = False) -> str:
    """Three words in ten are swapped for another word of the set that sounds nearly the same."""
    words = sorted({word for row in rows_of(HERE / name / "acts.tsv") for word in row["line"].split()})
    sounds, random = [sounds_in(word) for word in words], Random(1)

    def near(word: str) -> str:
        found = process.extract(sounds_in(word), sounds, scorer=Levenshtein.distance, limit=4)
        return random.choice([words[index] for _, _, index in found if words[index] != word])

    def spoil(line: str) -> str:
        return " ".join(near(word) if random.random() < MISHEARD_SHARE else word for word in line.split())

    return acts(name, shows, spoil)


def picks(name: str, shows: bool = False) -> str:
    counts = Counter()
    for row in rows_of(HERE / name / "picks.tsv"):
        table = table_at(name, row["scene"])
        reply = table.hear(row["line"])
        if row["plain"]:
            is_right = has_moved(table, reply) and reply.state == table.hear(row["plain"]).state
            counts.update(picks=1, taken=is_right, wrong=has_moved(table, reply) and not is_right)
        else:
            is_right = not has_moved(table, reply)
            counts.update(refusals=1, overruled=not is_right)
        if shows and not is_right:
            print(f"  {row['scene']}: {row['line']!r} is {row['plain'] or 'a refusal'}: {reply.say[:70]}")
    return (
        f"picks taken {share(counts['taken'], counts['picks'])}, and {counts['wrong']} as another option; "
        f"refusals that moved the game {share(counts['overruled'], counts['refusals'])}"
    )


# An adult leads. The last line is no ruling, since a "nei" right after one is meant to take it back.
REAL_TALK_AT = {
    "a choice": "start Dronningens krone | gå til sekken",
    "free play": "vi spiller uten eventyr | Emil har to hjerter | legg en nøkkel i sekken | status",
    "a free fight": "vi spiller uten eventyr | Emil har to hjerter | dere møter to gobliner | status",
}


def real_talk(path: Path, setup: str) -> str:
    """Human conversation. Each line is heard at the same moment of play."""
    table = table_after(f"Ida er alv | Emil er dverg | {setup}")
    replies = [table.hear(line) for line in path.read_text(encoding="utf-8").splitlines()]
    answered, moved = sum(bool(each.say) for each in replies), sum(has_moved(table, each) for each in replies)
    return f"replies {share(answered, len(replies))}; changes {share(moved, len(replies))}"
