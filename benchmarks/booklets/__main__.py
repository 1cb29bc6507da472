"""How much of the game `import` finds in booklets (model-written, model-labelled).

python -m benchmarks.booklets [--tuning]

Beside each booklet, a JSON file says what a reader finds in it, by phrases of its text.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from assistant.errors import FileFault
from assistant.games.helter.foes import card_for
from assistant.games.helter.game import load_helter
from assistant.language.command import Command
from assistant.language.morphology import roots
from assistant.language.words import spoken_form
from assistant.story.adventure import Adventure
from assistant.story.booklet.loading import load_booklet
from assistant.story.challenges import Fight, Riddle, Roll
from assistant.story.core.story import Section
from assistant.story.core.text import Text, all_words
from assistant.story.importing.secrets import public_sections
from assistant.story.loading import imported, load_adventure, load_reading
from assistant.story.twine.detection import is_twine
from assistant.story.twine.source import read_source
from assistant.table.table import Table
from assistant.telling.marks import taken_apart

KINDS = ("choices", "enemies", "rolls", "riddles")
GAMES_EACH = 5
MOST_TURNS = 400
# Comments, macros, tags, variables and the targets of links.
TWINE_CODE = re.compile(
    r"<!--.*?-->|/\*.*?\*/|<<.*?>>|<[^<>]*>|\([a-z-]+:[^()]*\)|\$\w+|(?:->|\|)[^\[\]]*\]\]|\[\[[^\[\]]*<-",
    re.DOTALL,
)


def told_in(section: Section) -> str:
    return spoken_form(" ".join(map(words_in, section.texts)))


def words_in(text: Text) -> str:
    return taken_apart(all_words(text))[0]


def is_silent(section: Section) -> bool:
    return not (
        section.paragraphs or section.choices or section.challenge or section.rewards or section.is_ending
    )


def run_from(adventure: Adventure, name: str | None, is_whole_passage: bool = True) -> list[Section]:
    """The section, and those that are split off it or passed straight through."""
    run: list[Section] = []
    while name and name in adventure.sections and (section := adventure.sections[name]) not in run:
        if run and not (is_silent(run[-1]) or (is_whole_passage and section.id.startswith(run[0].id))):
            break
        run.append(section)
        name = section.onward
    return run


def findings(adventure: Adventure, truth: dict) -> Iterator[tuple[str, bool, dict]]:
    bestiary = load_helter().content.bestiary

    def at(phrase: str) -> list[Section]:
        holders = [each for each in adventure.sections.values() if spoken_form(phrase) in told_in(each)]
        return run_from(adventure, holders[0].id) if holders else []

    def leads_to(name: str | None, phrase: str, told_on_the_way=()) -> bool:
        texts = [
            *map(told_in, run_from(adventure, name)),
            *(spoken_form(words_in(each)) for each in told_on_the_way),
        ]
        return any(spoken_form(phrase) in text for text in texts)

    for each in truth.get("choices", ()):
        yield (
            "choices",
            any(leads_to(way.target, each["to"]) for part in at(each["in"]) for way in part.choices),
            each,
        )
    for each in truth.get("enemies", ()):
        fights = [part for part in at(each["in"]) if isinstance(part.challenge, Fight)]
        cards = [
            card_for(name, part, adventure, bestiary) for part in fights for name in part.challenge.enemies(1)
        ]
        wanted = spoken_form(each["name"]).split()
        hearts = [
            card.hearts
            for kind, card in cards
            if any(word[:4] in f"{kind} {card.definite}".lower() for word in wanted)
        ]
        yield "enemies", hearts == [each["hearts"]] * each["count"], each
    for each in truth.get("rolls", ()):
        rolls = [
            part
            for part in at(each["in"])
            if isinstance(part.challenge, Roll) and part.challenge.needed == each["needed"]
        ]
        is_right = any(
            leads_to(part.onward, each["success"], part.on_success)
            and leads_to(part.otherwise, each["failure"], part.on_failure)
            for part in rolls
        )
        yield "rolls", is_right, each
    for each in truth.get("riddles", ()):
        riddles = [part.challenge for part in at(each["in"]) if isinstance(part.challenge, Riddle)]
        wanted = roots(spoken_form(each["answer"]).split()[-1])
        yield (
            "riddles",
            any(wanted & roots(answer.split()[-1]) for one in riddles for answer in one.answers),
            each,
        )


def plays_to_an_ending(path: Path) -> bool:
    """By random taps among what help offers, through the real game."""
    game = load_helter(extra_adventures=[path])
    for seed in range(GAMES_EACH):
        random, table = Random(seed), Table(game, seed=seed)
        for line in ("Emma er alv og Jonas er kriger", "vi har ikke terning", "start eventyret"):
            table.hear(line)
        for _ in range(MOST_TURNS):
            if (section := game.scene(table.state).page).is_ending:
                break
            forward = [
                each for each in game.possible(table.state) if each.intent not in ("previous", "no", "skip")
            ]
            choices = [each for each in forward if each.intent == "choose"]
            table.tap(random.choice(choices or forward or [Command("next")]))
        if not section.is_ending or len(table.state.story.trail) < 3:
            return False
    return True


def twine_words(path: Path) -> Iterator[str]:
    """From the file itself, and not through the compiler."""
    for passage in read_source(path).passages.values():
        if passage.is_prose and not passage.name.startswith("Story"):
            yield f"{passage.name} {TWINE_CODE.sub(' ', passage.text)}"


def measure(path: Path) -> tuple[Counter[str], list[str]]:
    """The counts, and what went wrong."""
    truth, booklet = (
        json.loads(path.with_suffix(".json").read_text("utf-8")),
        load_reading(path) if is_twine(path) else load_booklet(path),
    )
    totals = Counter(
        booklets=1, secrets=len(truth["secret"]), **{kind: len(truth.get(kind, ())) for kind in KINDS}
    )
    try:
        adventure = load_adventure(path)
    except FileFault as fault:
        return totals, [str(fault)]
    found = list(findings(adventure, truth))
    totals.update(f"{kind} right" for kind, is_right, _ in found if is_right)
    faults = [f"missed among the {kind}: {what}" for kind, is_right, what in found if not is_right]

    labels = " ".join(way.label for each in adventure.sections.values() for way in each.choices)
    played = " ".join([*map(told_in, adventure.sections.values()), spoken_form(labels)])
    read = spoken_form(" ".join(each.read_aloud for each in public_sections(booklet) if each))
    for how, text in (("play", played), ("read", read)):
        leaks = [each for each in truth["secret"] if spoken_form(each) in text]
        totals[f"secrets spoken in {how}"] = len(leaks)
        faults += [f"spoke in {how}: {each}" for each in leaks]

    written = (
        twine_words(path) if is_twine(path) else (f"{each.title} {each.text}" for each in booklet.sections)
    )
    words = Counter(spoken_form(" ".join(written)).split())
    lost = words - Counter(spoken_form(imported(path)).split())
    totals.update({"words lost": lost.total(), "played to an ending": plays_to_an_ending(path)})
    faults += [f"lost {word}" for word in lost] + ([] if totals["played to an ending"] else ["never ended"])
    return totals, faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="measure on the booklets that are for tuning")
    is_tuning = parser.parse_args().tuning
    totals: Counter[str] = Counter()
    for path in sorted(Path(__file__).with_name("tuning" if is_tuning else "unseen").iterdir()):
        if path.suffix != ".json":
            counts, faults = measure(path)
            totals.update(counts)
            # An unseen booklet stays unseen only while nobody reads its misses.
            print(*(f"  {path.name}: {fault}\n" for fault in faults if is_tuning), sep="", end="")
    print(*(f"{name}: {count}" for name, count in sorted(totals.items())), sep="\n")


if __name__ == "__main__":
    main()
