"""What an adult should know about the family's adventures. It is written, and never said to the children."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import PurePath
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from assistant.errors import FileFault, for_people
from assistant.files.suggestion import closest
from assistant.games.helter.cards import EnemyKind
from assistant.games.helter.content import Content
from assistant.games.helter.foes import STRANGER, is_described
from assistant.games.helter.scene import Scene
from assistant.language.words import spoken_form
from assistant.story.adventure import Adventure
from assistant.story.challenges import Fight
from assistant.story.doubts import UNFOLLOWED, doubt_lines, doubts_of

_MISSPELT_PERCENT = 85


class Stranger(NamedTuple):
    """An enemy that nothing describes, and the one that may have been meant."""

    remark: FileFault
    meant: str | None
    is_fault: bool


def on_the_files(content: Content) -> Iterator[str]:
    library = content.library
    yield from (f"{fault} Eventyret er ikke med før feilen er rettet." for fault in library.faults)
    for name, copy in library.copies.items():
        # The family's own folder is read at every start, so only what is missing from the story is repeated.
        doubts = [
            each for each in doubts_of(copy.adventure) if name in library.asked_for or UNFOLLOWED in each[1]
        ]
        yield from (f"{copy.adventure.path.name}: {line}" for line in doubt_lines(doubts))
        strangers = unknown_enemies(copy.adventure, content.bestiary)
        yield from (str(each.remark) for each in strangers if each.meant)


def on_the_story(scene: Scene) -> Iterator[str]:
    """Why the party's story was set aside, until it has begun another."""
    state, library = scene.state, scene.content.library
    if state.story or not state.set_aside or (story := state.set_aside[-1]).is_over:
        return
    if story.adventure in library.copies:
        return
    known = state.known[story.adventure]
    name = PurePath(known.file).name if known.file else known.name
    way_on = "Følget kan bare spille det ferdig hvis den gamle filen legges tilbake."
    if fault := library.fault_at(known.file):
        cause, way_on = f"har en feil. {for_people(fault)}", "Bordvenn husker hvor følget var."
    elif known.file and library.id_at(known.file):
        cause = f"er byttet ut: filen «{name}» har nå et annet eventyr."
    else:
        cause = f"er borte: filen «{name}» er slettet eller flyttet."
    yield f"«{known.title or known.name}» {cause} {way_on}"


def unknown_enemies(adventure: Adventure, bestiary: Mapping[str, EnemyKind]) -> Iterator[Stranger]:
    """A name that is nearly a known one is a fault. A new one plays, and earns a warning."""
    known = [*bestiary, *(monster.name for monster in adventure.all_monsters)]
    for section in adventure.sections.values():
        if not isinstance(fight := section.challenge, Fight):
            continue
        for name in dict.fromkeys(foe.written for foe in fight.foes):
            if not is_described(name, section, adventure, bestiary):
                misspelt = closest(spoken_form(name), known, _MISSPELT_PERCENT)
                meant = misspelt or _one_slip_from(name, known)
                advice = f"Mente du «{misspelt}»?" if misspelt else _advice(name, meant)
                remark = FileFault(adventure.path, f"ukjent fiende «{name}». {advice}", fight.line)
                yield Stranger(remark, meant, is_fault=bool(misspelt))


def _one_slip_from(name: str, known: Collection[str]) -> str | None:
    """In a short name, one wrong letter or two that have changed places is a large share."""
    best = process.extractOne(name, list(known), scorer=OSA.distance, processor=str.lower, score_cutoff=1)
    return best[0] if best else None


def _advice(name: str, meant: str | None) -> str:
    values = f"hjerter {STRANGER.hearts}, angrep {STRANGER.attack}, forsvar {STRANGER.defence}"
    opening = f"Mente du «{meant}»? Ellers blir den" if meant else "Den blir"
    return f"{opening} like lett som en goblin. Velg selv med linjen «Fiende: {name}, {values}»."
