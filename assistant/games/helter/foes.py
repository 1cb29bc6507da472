"""The card of an enemy that an adventure names: from the bestiary, from the adventure, or from both."""

from collections.abc import Mapping

from assistant.games.helter.cards import EnemyKind
from assistant.language.morphology import being, inflections, listed_being
from assistant.language.words import spoken_form
from assistant.story.adventure import Adventure
from assistant.story.challenges import Fight, Monster
from assistant.story.characters import characters_in
from assistant.story.core.story import Section
from assistant.story.creatures import noun, singular

# For an enemy that the bestiary lacks: as easy as a goblin.
STRANGER = EnemyKind(hearts=2, attack=3, defence=2)

Bestiary = Mapping[str, EnemyKind]


def card_for(
    written: str, section: Section, adventure: Adventure, bestiary: Bestiary
) -> tuple[str, EnemyKind]:
    """`written` is as it stands after "Kamp:", in any form. Gives its kind and its card."""
    monster = _own_monster(written, section, adventure)
    name = monster.name if monster and not _ends_in_the_name(written, monster.name) else written
    parts = spoken_form(name).split()
    if kind := _listed_kind(" ".join(parts), bestiary):
        card = bestiary[kind].called(None)
    elif introduced := _introduced(name, section, adventure, bestiary):
        kind, card = card_for(introduced[0], section, adventure, bestiary)
        card = card.called(introduced[1])
    elif monster and parts[1:] and name.split()[-1].istitle():
        kind, card = _titled(name, bestiary)
    else:
        words = set(spoken_form(section.prose).split())
        forms = noun(singular(parts[-1], words), words, monster.article if monster else None)
        kind = " ".join([*parts[:-1], forms.name])
        also = (forms.name,) if parts[:-1] else ()
        card = STRANGER.model_copy(update=forms._asdict() | {"name": kind, "also": also})
        card = card.called(name if _is_a_character(name, adventure) else None)
    return kind, card.model_copy(update=dict(monster.values) if monster else {})


def is_described(written: str, section: Section, adventure: Adventure, bestiary: Bestiary) -> bool:
    """By the bestiary or the adventure, so that its values need not be guessed."""
    what, _ = _introduced(written, section, adventure, bestiary) or (written, "")
    return bool(
        _listed_kind(spoken_form(what), bestiary)
        or any(_own_monster(each, section, adventure) for each in (what, written))
    )


def _listed_kind(written: str, bestiary: Bestiary) -> str | None:
    if written in bestiary:
        return written
    for kind, card in bestiary.items():
        if written in (card.definite, card.plural, card.definite_plural, *card.also):
            return kind
    return None


def _own_monster(written: str, section: Section, adventure: Adventure) -> Monster | None:
    """One that is described beside the fight goes before one from elsewhere in the file."""
    monsters = (
        *(fight.monsters if isinstance(fight := section.challenge, Fight) else ()),
        *adventure.all_monsters,
    )
    same = (each for each in monsters if spoken_form(written) in inflections(spoken_form(each.name)))
    namesakes = (
        each
        for each in monsters
        if _ends_in_the_name(each.name, written) or _ends_in_the_name(written, each.name)
    )
    return next(same, None) or next(namesakes, None)


def _ends_in_the_name(longer: str, name: str) -> bool:
    return name.istitle() and longer.endswith(f" {name}") and not being(name)


def _introduced(
    written: str, section: Section, adventure: Adventure, bestiary: Bestiary
) -> tuple[str, str] | None:
    """What "goblinen Grums" is, and its name. In "Dragen Glo", both words are the name."""
    what, _, name = written.partition(" ")
    creature, word = listed_being(what.lower()), what.lower()
    kind = _listed_kind(word, bestiary)
    if creature and creature.is_definite and word != creature.singular:
        is_what_it_is = True
    else:
        is_what_it_is = what.islower() and bool(kind or _own_monster(word, section, adventure))
    return (word, name if what.islower() else written) if is_what_it_is and name.istitle() else None


def _titled(name: str, bestiary: Bestiary) -> tuple[str, EnemyKind]:
    """One with a title, such as "Kaptein Krok" or "den store dragen Glo"."""
    parts = spoken_form(name).split()
    # "Mamma Troll" is a troll.
    beings = sorted(filter(None, map(listed_being, parts)), key=lambda found: found.is_person)
    creature = beings[0].singular if beings else None
    kind = (creature and _listed_kind(creature, bestiary)) or creature or " ".join(parts)
    card = bestiary.get(kind) or STRANGER.model_copy(update=noun(kind)._asdict())
    return kind, card.called(name)


def _is_a_character(name: str, adventure: Adventure) -> bool:
    """A capital alone does not tell: "Kamp: Slafser" may be any slafser."""
    if not name.istitle() or being(name.split()[-1]):
        return False
    mentions = (each.prose for each in adventure.sections.values() if name in each.prose)
    return any(each.name == name for each in characters_in(mentions))
