"""What can be on offer. A question, its buttons and the grammar's lists all take it from here."""

from collections.abc import Iterable, Iterator
from itertools import islice

from assistant.dialogue.question import Option
from assistant.games.helter.gifts import gift_names
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Figure, Hero
from assistant.language.acts import Act
from assistant.language.command import Command
from assistant.language.morphology import is_someone
from assistant.language.words import keys_of
from assistant.story.adventure import Adventure, hero_names
from assistant.story.challenges import Fight, Riddle
from assistant.story.core.page import Place, page_at
from assistant.story.core.story import Choice
from assistant.story.covers import choice_pictures, cover_for
from assistant.story.sayings import phrases_of
from assistant.telling.sentences import split_sentences

KIND_IDEA = Command("idea", {"manner": "kind"})

_WRONG_GUESSES_SHOWN = 2
# Sentences of a section, or sections of an adventure.
_OPENING_PARTS = 2


def classes(scene: Scene) -> tuple[Option, ...]:
    clues = scene.content.clues.classes
    return tuple(
        Option(
            Command("seat", {"classes": (kind,)}),
            (card.name, card.definite, *card.also),
            f"{card.weapon} {clues.get(kind, '')}",
            picture=kind,
        )
        for kind, card in scene.content.classes.items()
    )


def gifts(scene: Scene, hero: Hero) -> tuple[Option, ...]:
    clues = scene.content.clues.gifts
    return tuple(
        Option(Command("gift", {"actor": hero.id, "gift": gift}), (name,), clues[gift], f"gift-{gift}")
        for gift, name in gift_names(scene, hero).items()
    )


def adventures(scene: Scene) -> tuple[Option, ...]:
    return tuple(
        Option(
            Command("start_adventure", {"adventure": each.id}),
            (each.title, each.about or each.title),
            " ".join(_remembered_by(each)),
            cover_for(each.title),
        )
        for each in scene.adventures_on_offer
    )


def _remembered_by(adventure: Adventure) -> Iterator[str]:
    """How it begins, and the characters that have a voice, a fight or a heading."""
    yield from (section.prose for section in islice(adventure.sections.values(), _OPENING_PARTS))
    yield from (name for casting in adventure.castings for name in casting.names)
    for section in adventure.sections.values():
        yield from filter(is_someone, keys_of(section.title))
        if isinstance(section.challenge, Fight):
            yield from (foe.written for foe in section.challenge.foes)


def figures(scene: Scene, among: Iterable[Figure]) -> tuple[Option, ...]:
    return tuple(Option(Command("target", {"target": each.id}), (scene.name(each),)) for each in among)


def moves(scene: Scene, *intents: str) -> tuple[Option, ...]:
    """What a hero can do beside the story's own choices."""
    phrases = scene.content.clues.actions
    return tuple(Option(Command(intent), tuple(phrases[intent].split(", "))) for intent in intents)


def choices(scene: Scene) -> tuple[Option, ...]:
    return tuple(
        Option(
            Command("choose", {"choice": choice.label}),
            (choice.label, *phrases_of(choice)),
            "" if scene.has_one_way_on else _opening(scene, choice),
            picture,
            act=Act.REPLY if scene.has_one_way_on else Act.PICK,
            is_secret=choice is scene.thing_to_guess,
        )
        for choice, picture in zip(scene.choices, choice_pictures(scene.choices), strict=True)
    )


def closed_choices(scene: Scene) -> tuple[Option, ...]:
    return tuple(
        Option(Command("choose", {"choice": choice.label}), (choice.label, *phrases_of(choice)))
        for choice in scene.closed_choices
    )


def kindness(scene: Scene) -> Option:
    """Whatever else she turns down, a child who is led has a way out of a fight."""
    ways = scene.content.clues.actions["kindness"].split(", ")
    taken = {phrase for choice in scene.choices for phrase in phrases_of(choice)}
    return Option(KIND_IDEA, (min(ways, key=lambda way: way in taken),))


def fight_or_kindness(scene: Scene) -> tuple[Option, ...]:
    """Fighting is listed too, or "den første" would be the first kind way out."""
    anything_kind = [kindness(scene)] if scene.state.leads else []
    return (*moves(scene, "fight_on"), *choices(scene), *anything_kind) if scene.choices else ()


def _opening(scene: Scene, choice: Choice) -> str:
    """A child may pick by what she expects to find there."""
    adventure, page = scene.adventure, scene.page
    if adventure is None or page is None or choice.target not in adventure.sections:
        return ""
    if scene.state.story and any(visit.section == choice.target for visit in scene.state.story.trail):
        # A place that they come from may well tell of the one where they are.
        return adventure.sections[choice.target].title
    ahead = page_at(adventure, Place(choice.target), page.values).text(hero_names("", ""))
    return " ".join(split_sentences(ahead)[:_OPENING_PARTS])


def guesses(scene: Scene, riddle: Riddle) -> tuple[Option, ...]:
    """After a hint, the answer gets a picture among wrong ones, so that it can be found without speech."""
    story = scene.state.story
    wrong = riddle.wrong_answers[:_WRONG_GUESSES_SHOWN] if story and story.hints_given else ()
    return tuple(
        Option(
            Command("guess", {"guess": words[0]}),
            words,
            picture=words[0] if wrong else "",
            act=Act.REPLY,
            is_secret=True,
        )
        for words in sorted([riddle.answers, *((word,) for word in wrong)])
    )
