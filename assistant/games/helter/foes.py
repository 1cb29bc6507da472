"""The card of an enemy that an adventure names: from the bestiary, from the adventure, or from both."""

import re
from collections.abc import Mapping

from assistant.games.helter.cards import EnemyKind
from assistant.language.morphology import inflections, listed_being
from assistant.story.adventure import Adventure, spoken_form
from assistant.story.challenges import Fight, Monster
from assistant.story.core.story import Section
from assistant.story.creatures import noun, singular

# For an enemy that the bestiary lacks: as easy as a goblin.
STRANGER = EnemyKind(hearts=2, attack=3, defence=2)


def card_for(
    written: str, section: Section, adventure: Adventure, bestiary: Mapping[str, EnemyKind]
) -> tuple[str, EnemyKind]:
    """`written` is as it stands after "Kamp:", in any form. Gives its kind and its card."""
    monster = own_monster(written, section, adventure)
    name = monster.name if monster else written
    words = set(spoken_form(section.prose).split())
    parts = spoken_form(name).split()
    if kind := listed_kind(" ".join(parts), bestiary):
        card = bestiary[kind]
    elif len(parts) > 1 and name.split()[-1].istitle():
        kind, card = _named(name, bestiary)
    else:
        forms = noun(singular(parts[-1], words), words, monster.article if monster else None)
        kind = " ".join([*parts[:-1], forms.name])
        also = (forms.name,) if parts[:-1] else ()
        card = STRANGER.model_copy(update=forms._asdict() | {"name": kind, "also": also})
    return kind, card.model_copy(update=dict(monster.values) if monster else {})


def listed_kind(written: str, bestiary: Mapping[str, EnemyKind]) -> str | None:
    if written in bestiary:
        return written
    for kind, card in bestiary.items():
        if written in (card.definite, card.plural, card.definite_plural, *card.also):
            return kind
    return None


def own_monster(written: str, section: Section, adventure: Adventure) -> Monster | None:
    """One that is described beside the fight goes before one from elsewhere in the file."""
    monsters = (
        *(fight.monsters if isinstance(fight := section.challenge, Fight) else ()),
        *adventure.all_monsters,
    )
    return next((each for each in monsters if written in inflections(spoken_form(each.name))), None)


def _named(name: str, bestiary: Mapping[str, EnemyKind]) -> tuple[str, EnemyKind]:
    """Someone with a name, such as "Dragen Glo", who also answers to each word of it."""
    parts = spoken_form(name).split()
    calls = tuple(dict.fromkeys(part for part in parts if len(part) > 2 and not re.fullmatch("de[nt]", part)))
    creature = next((found.singular for found in map(listed_being, parts) if found), None)
    kind = (creature and listed_kind(creature, bestiary)) or creature or " ".join(parts)
    card = bestiary.get(kind) or STRANGER.model_copy(update=noun(kind)._asdict())
    return kind, card.model_copy(update={"definite": name, "also": calls})
