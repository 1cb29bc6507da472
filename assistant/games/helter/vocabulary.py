"""The names and choices that can be said just now, and what is going on."""

import re
from collections.abc import Iterator, Mapping, Sequence

from assistant.dialogue.question import Option
from assistant.games.helter import bag, options
from assistant.games.helter.cards import Card
from assistant.games.helter.library import LESSON
from assistant.games.helter.memory import is_asking_for_a_name
from assistant.games.helter.naming import (
    ALL_OF_KIND,
    ANY_OF_COLOUR,
    ANY_OF_KIND,
    COLOURS,
    ORDINALS,
    colour_of,
    own_name,
)
from assistant.games.helter.questions import awaited, figures_in
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Enemy, Figure, Pending, State
from assistant.games.helter.strangers import ASKING_FOR_HEARTS
from assistant.language.names import short_forms
from assistant.language.numbers import spell
from assistant.language.vocabulary import Vocabulary
from assistant.story.challenges import Darkness, Lock, Riddle, Roll

# The bestiary begins with the goblin and the troll, which most fights are against.
_EVERYDAY_ENEMIES = 2
# "Den" and "fra" do not stand for a name that they are in.
_LONGEST_SMALL_WORD = 3
_THE_FOES = ("fiendene", "monstrene", "skurkene", "udyrene")


def vocabulary_of(scene: Scene) -> Vocabulary:
    state, content, bestiary = scene.state, scene.content, scene.bestiary
    ids = {hero.player: hero.id for hero in state.heroes if hero.player}
    players = {form: ids[name] for form, name in short_forms(ids).items()}
    away = short_forms(hero.player for hero in state.away if hero.player and hero.player not in ids)
    out = {hero.id for hero in state.heroes if hero.has_stepped_out}
    fallen = {hero.id for hero in state.fallen_heroes}
    classes = {**content.classes, **{hero.kind: hero.card for hero in state.heroes}}
    heroes = _figures(state, classes, state.heroes)
    enemies = _figures(state, bestiary, state.enemies)
    question = awaited(scene)
    colours = _bare_colours(state)
    bare_colours = colours if question and question.kind == "target" else {}
    party = _first_wins(players, heroes)
    lists: dict[str, Mapping[str, str]] = {
        "hero": party,
        "enemy": enemies,
        "the_enemy": {phrase: each for phrase, each in enemies.items() if phrase not in bestiary},
        "the_kinds": {card.definite_plural: kind for kind, card in bestiary.items()},
        "foes": dict.fromkeys(_THE_FOES, ALL_OF_KIND)
        | {enemy.card.definite_plural: ALL_OF_KIND + enemy.kind for enemy in state.enemies},
        "present": {word: each.kind for each in state.enemies for word in (each.card.name, each.card.plural)},
        "fallen": {phrase: each for phrase, each in party.items() if each in fallen},
        "figure": _first_wins(players, enemies, heroes, bare_colours),
        "colour": colours,
        "player": {name: name for name in ids},
        "out": {form: ids[name] for form, name in short_forms(ids).items() if ids[name] in out},
        "away": {form: name for form, name in away.items() if form not in players},
        "unseated": short_forms(state.unseated),
        "expected": short_forms(state.expected),
        "class": _listed(options.classes(scene), "classes"),
        "kind": _kinds(bestiary),
        # So that a read-back has the right article.
        "en_kind": {card.name: kind for kind, card in bestiary.items() if card.article != "et"},
        "et_kind": {card.name: kind for kind, card in bestiary.items() if card.article == "et"},
        "kinds": _plurals(bestiary),
        "gift": _gifts(scene, question),
        "key": {gifts["open"]: "open" for gifts in content.gifts.values()},
        "topic": {phrase: each.topic for each in content.rule_answers for phrase in each.phrases},
        "adventure": _adventures(scene),
        **_story_lists(scene),
    }
    contexts, rare, people = (
        frozenset(_contexts(scene)),
        frozenset(_rare(scene)),
        frozenset([*ids, *away, *state.unseated]),
    )
    return Vocabulary(lists, contexts, rare, people)


def _listed(offered: Sequence[Option], slot: str) -> dict[str, str]:
    return {phrase: str(each.command.values(slot)[0]) for each in offered for phrase in each.phrases}


def _gifts(scene: Scene, question: Pending | None) -> dict[str, str]:
    """The first name of a gift is the one that help uses, so the chooser's own come first."""
    chooser = figures_in(scene, question)[0] if question else None
    gifts = scene.content.gifts
    kinds = sorted(gifts, key=lambda kind: chooser is None or kind != chooser.kind)
    return {name: gift for kind in kinds for gift, name in gifts[kind].items()}


def _rare(scene: Scene) -> Iterator[str]:
    state = scene.state
    for cards, side in ((scene.content.classes, state.heroes), (scene.bestiary, state.enemies)):
        for kind, card in cards.items():
            yield from card.also
            if side and not state.of_kind(kind):
                yield from (card.name, card.definite)
    if state.enemies:
        yield from _plurals(scene.bestiary)
    else:
        for card in list(scene.bestiary.values())[_EVERYDAY_ENEMIES:]:
            yield from (card.name, card.definite, card.plural, card.definite_plural)


def _first_wins(*lists: Mapping[str, str]) -> dict[str, str]:
    joined: dict[str, str] = {}
    taken: set[str] = set()
    for phrases in lists:
        joined |= {phrase: value for phrase, value in phrases.items() if phrase.casefold() not in taken}
        taken |= {phrase.casefold() for phrase in phrases}
    return joined


def _figures(state: State, cards: Mapping[str, Card], side: Sequence[Figure]) -> dict[str, str]:
    phrases: dict[str, str] = {}
    for figure in side:
        phrases |= dict.fromkeys((*_name_phrases(state, figure), *_twin_phrases(state, figure)), figure.id)
        if colour := colour_of(state, figure):
            for pronoun in ("den", figure.card.pronoun):
                phrases[f"{pronoun} {COLOURS[colour]}"] = ANY_OF_COLOUR + colour
    for kind, card in cards.items():
        present = state.of_kind(kind)
        reference = present[0].id if len(present) == 1 else ANY_OF_KIND + kind
        phrases |= dict.fromkeys((card.definite, card.name, *card.also), reference)
    return phrases


def _bare_colours(state: State) -> dict[str, str]:
    """Enough to answer "den røde eller den blå?", but too little to stand for a figure otherwise."""
    colours = [colour for figure in state.figures if (colour := colour_of(state, figure))]
    return {word: ANY_OF_COLOUR + colour for colour in colours for word in (colour, COLOURS[colour])}


def _name_phrases(state: State, figure: Figure) -> Iterator[str]:
    """An enemy that the children have renamed still answers to the story's name, or a word of it."""
    if isinstance(figure, Enemy):
        card = figure.card
        for name in filter(None, (own_name(state, figure), card.own_name)):
            *first, last = [word for word in name.split() if word.lower() != card.definite] or [name]
            yield from (name, last, *(word for word in first if len(word) > _LONGEST_SMALL_WORD))
            yield from (f"{what} {name}" for what in (card.definite, card.name) if what not in name.lower())


def _twin_phrases(state: State, figure: Figure) -> Iterator[str]:
    if colour := colour_of(state, figure):
        card, number, ordinal = figure.card, spell(figure.number), ORDINALS[figure.number - 1]
        yield f"{card.pronoun} {COLOURS[colour]} {card.definite}"
        yield f"{colour} {card.name}"
        yield f"{card.pronoun} {ordinal} {card.definite}"
        yield f"{ordinal} {card.name}"
        yield f"{card.name} {number}"
        yield f"{card.name} nummer {number}"


def _kinds(cards: Mapping[str, Card]) -> dict[str, str]:
    return {word: kind for kind, card in cards.items() for word in (card.name, card.definite, *card.also)}


def _plurals(cards: Mapping[str, Card]) -> dict[str, str]:
    return {word: kind for kind, card in cards.items() for word in (card.plural, card.definite_plural)}


def _adventures(scene: Scene) -> dict[str, str]:
    adventures = [adventure for adventure in scene.content.adventures.values() if adventure.id != LESSON]
    phrases = {adventure.title: adventure.id for adventure in scene.adventures_on_offer}
    for number, (ordinal, adventure) in enumerate(zip(ORDINALS, adventures, strict=False), 1):
        said = (f"det {ordinal} eventyret", f"{ordinal} eventyr", f"eventyr {spell(number)}")
        phrases |= dict.fromkeys((*said, f"eventyr nummer {spell(number)}"), adventure.id)
    return phrases


def _story_lists(scene: Scene) -> dict[str, dict[str, str]]:
    sections = scene.adventure.sections.values() if scene.adventure else ()
    lists = {
        "section": {name: section.id for section in reversed([*sections]) for name in _called(section.title)},
        "choice": _listed(options.choices(scene), "choice"),
        "belonging": bag.phrases(scene, bag.all_things(scene)),
        "packed": {phrase: phrase for phrase in bag.phrases(scene, scene.bag)},
        "carried": bag.phrases(scene, bag.ever_carried(scene)),
    }
    challenge = scene.page.challenge if scene.page else None
    if isinstance(challenge, Riddle):
        wrong = {guess: guess for guess in challenge.wrong_answers}
        lists["guess"] = wrong | dict.fromkeys(challenge.answers, challenge.answers[0])
    if isinstance(challenge, Lock | Darkness):
        lists["thing"] = {challenge.thing: challenge.thing}
    return lists


def _called(title: str) -> list[str]:
    """ "3. Vannet" is also "3" and "Vannet"."""
    numbered = re.fullmatch(r"(?:\w+ )?(\d{1,3})\W+(\w.*)", title)
    return [title, *(numbered.groups() if numbered else ())]


def _contexts(scene: Scene) -> Iterator[str]:
    state, challenge, question = scene.state, scene.challenge, awaited(scene)
    trail = state.story.trail if state.story else []
    now = {
        "fight": state.fight is not None,
        "fighting": state.fighting,
        "someone_is_down": bool(state.fallen_heroes),
        "story": state.story is not None,
        "telling": state.story is not None and state.fight is None,
        "seating": state.fight is None and state.story is None,
        "empty": not state.heroes and state.story is None and state.fight is None,
        "between_adventures": state.fight is None and (scene.page is None or scene.page.is_ending),
        "naming": is_asking_for_a_name(scene),
        "told_to_say_next": len(trail) == 1
        and not (state.leads or state.fight or scene.choices or challenge),
        "choice": bool(scene.choices),
        "waking": any(hero.is_waking for hero in state.heroes),
        "choosing": state.fight is None and (bool(scene.choices) or isinstance(challenge, Roll)),
        "offering_a_story": bool(state.leads and state.heroes)
        and not (scene.page or state.fight or question),
        "new_evening": state.roll_call is not None,
        "roll_call": state.is_calling_the_roll,
        "absent": state.roll_call == "who_is_missing",
        "riddle": scene.page is not None and isinstance(scene.page.challenge, Riddle),
        "guessing": scene.thing_to_guess is not None,
        "own_turn": bool(state.leads and state.fighting and not question and not state.is_calling_the_roll),
        "someone_out": any(hero.has_stepped_out for hero in state.heroes),
        "said_goodnight": state.has_said_goodnight,
        "improvising": bool(state.heroes) and not (state.leads or scene.adventure_in_progress),
        "free_play": state.is_free,
        "packed": bool(state.things),
        "lock": isinstance(challenge, Lock),
        "dark": isinstance(challenge, Darkness),
    }
    yield from (context for context, is_on in now.items() if is_on)
    if question:
        yield question.kind
        if question.intent == "more_players":
            yield "more_players"
        if question.intent == "lead":
            yield "who_leads"
        if question.line == ASKING_FOR_HEARTS:
            yield "new_monster"
        if question.line == "offer_fight":
            yield "fight_offered"
        if question.line == "confirm_idea":
            yield from ("idea", "roll")
        if question.kind == "weapon" or (question.kind == "target" and question.intent == "attack"):
            yield "aiming"
