"""What the story has told so far, and answers from that alone: never a note or a coming section."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, pairwise

from assistant.games.helter import diary, journey, party, play_along
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.scene import Scene
from assistant.language.morphology import being, is_kind_of, same_word
from assistant.language.words import keys_of
from assistant.story.characters import HE, SHE, Character, characters_in, pronoun_for
from assistant.story.core.page import Page
from assistant.story.creatures import noun
from assistant.telling.events import Event, Passage
from assistant.telling.sentences import split_sentences

_RECAPPED_SECTIONS = 3
_SHORTEST_SUMMARY_WORDS = 5
_ASKS_FOR_A_NAME = re.compile(r"\bhva\b[^.!?]*\b(hete|kalle|kalles|navn)\b[^.!?]*\?\W*$", re.IGNORECASE)

_sentences = lru_cache(1000)(split_sentences)


def told(scene: Scene) -> list[str]:
    return [sentence for _, sentences in _visits(scene) for sentence in sentences]


def _visits(scene: Scene) -> Iterator[tuple[Page, tuple[str, ...]]]:
    """Each section as it was read then: what came later has not changed it."""
    for visit, page in run.pages() if (run := scene.run) else ():
        yield page, _sentences(journey.text_as_told(scene, page, scene.state.hero(visit.hero)))


def is_asking_for_a_name(scene: Scene) -> bool:
    story = scene.state.story
    return story is not None and _asks_for_a_name(scene) and _last_being(scene) not in story.names


def _asks_for_a_name(scene: Scene) -> bool:
    return bool(scene.page and _ASKS_FOR_A_NAME.search(journey.section_text(scene, scene.page)))


def name_among(scene: Scene, phrases: Sequence[tuple[str, ...]]) -> str | None:
    """The character whose name is these words and no others."""
    said = {word for phrase in phrases for word in phrase}
    return next((each.name for each in _everyone(scene) if said == set(keys_of(each.name))), None)


def recall_name(play: Play) -> None:
    whom = (play.command.text("whom") or "").lower()
    about = play.command.text("about")
    fitting = _described(play, about) if about else _fitting(play, whom) or _described(play, whom)
    if not fitting and (pronoun := pronoun_for(being(whom) or "")):
        fitting = _fitting(play, pronoun)
    character = next(reversed(fitting), None)
    if character is None:
        play.tell("not_told_yet")
    elif character.noun:
        play.tell("is_called", what=noun(character.noun).definite, name=character.name)
    else:
        play.tell("name_is", name=character.name)
    play.prompts = True


def _everyone(scene: Scene) -> list[Character]:
    state = scene.state
    names = state.story.names if state.story else {}
    known = characters_in(told(scene), [hero.player or "" for hero in (*state.heroes, *state.away)])
    given = [Character(name, what) for what, name in names.items()]
    return [*(each for each in known if each.name not in names.values()), *given]


def _described(play: Play, words: str) -> list[Character]:
    """By a sentence that has the name, or that runs on into "hun heter Tindra"."""
    sentences, keys = told(play), [key for key in keys_of(words) if len(key) > 2]

    def is_described(name: str, sentence: str, following: str) -> bool:
        is_beside = name in sentence and (
            len(keys) > 1 or any(_comes_before(key, name, sentence) for key in keys)
        )
        is_named_next = following.lower().startswith(("hun", "han", "den")) and f"heter {name}" in following
        return bool(keys) and (is_beside or is_named_next) and all(_says(sentence, key) for key in keys)

    pairs = list(pairwise([*sentences, ""]))
    return [each for each in _everyone(play) if any(is_described(each.name, *pair) for pair in pairs)]


def _comes_before(word: str, name: str, sentence: str) -> bool:
    """ "Professor Ludvig", "lykten heter Morgengløden"."""
    before = [key for key in keys_of(sentence.partition(name)[0]) if key not in ("heter", "som")]
    return _says("".join(before[-1:]), word)


def _fitting(play: Play, whom: str) -> list[Character]:
    everyone = _everyone(play)
    if whom in (SHE, HE):
        sure = [each for each in everyone if each.pronoun == whom]
        return [each for each in everyone if each in sure or (not each.pronoun and (whom == HE or not sure))]
    if whom in ("", "den"):
        return everyone
    what = being(whom) or whom
    return [
        each
        for each in everyone
        if each.noun and (is_kind_of(what, each.noun) or is_kind_of(each.noun, what))
    ]


def give_name(play: Play) -> None:
    story, page = journey.place(play)
    name = party.tidy_name(play, " ".join(filter(None, map(play.command.text, ("name", "second_name")))))
    said = play.command.text("whom")
    what = (being(said) or said.lower() if said else _last_being(play)) or play.refuse("nobody_to_name")
    if said and not any(
        _says(sentence, said) or what in map(being, keys_of(sentence)) for sentence in told(play)
    ):
        play.refuse("nobody_to_name")
    was_asked = _asks_for_a_name(play)
    story.names[what] = name
    play.tell("name_given", name=name)
    if was_asked and play.state.leads and not (page.is_ending or play.choices or play.challenge):
        play_along.after_an_answer(play)


def _last_being(scene: Scene) -> str | None:
    words = (word for sentence in reversed(told(scene)) for word in reversed(keys_of(sentence)))
    return next(filter(None, map(being, words)), None)


def belongings(play: Play) -> None:
    if things := play.bag:
        play.tell("carrying", things=things)
    for hero in play.state.heroes:
        light = [play.event("light_spell")] if "light" in hero.spells else []
        if hero.gifts or light:
            play.tell("owns", who=hero, things=[*hero.gifts, *light])
    if play.state.lantern:
        play.tell("lantern_is_ready" if play.state.lantern == "ready" else "lantern_is_used")
    if not play.told:
        play.tell("owns_nothing")
    play.prompts = True


def _says(sentence: str, word: str) -> bool:
    return any(same_word(word.lower(), key) for key in keys_of(sentence))


def recap(play: Play) -> None:
    if play.state.story is None or (play.state.diary and not play.adventure_in_progress):
        play.told += diary.recap(play)
        return
    journey.place(play)
    lines = list(dict.fromkeys(filter(None, (_summary(sentences) for _, sentences in _visits(play)))))
    about = play.adventure.subject if play.adventure else ""
    latest = lines[-_RECAPPED_SECTIONS:]
    play.tell("recap_about" if about else "recap_opening", about=about)
    play.told += map(Passage, latest if about else dict.fromkeys([*lines[:1], *latest]))
    play.prompts = True


def where_we_are(scene: Scene) -> list[Event]:
    """One sentence: the latest recap that an author wrote, or else one that was told."""
    latest_first = [*_visits(scene)][::-1]
    written = (scene.written_for(scene.content.knowledge.recaps, page) for page, _ in latest_first)
    found = filter(None, chain(written, (_summary(sentences) for _, sentences in latest_first)))
    return [scene.event("answer", text=text) for text in islice(found, 1)]


def _summary(sentences: tuple[str, ...]) -> str | None:
    """The first that can stand alone."""
    plain = (each for each in sentences if each.endswith(".") and not {"«", "»", '"'} & set(each))
    long = (each for each in plain if len(each.split()) >= _SHORTEST_SUMMARY_WORDS)
    return next((each for each in long if keys_of(each)[0] not in ("hun", "han", "den", "men")), None)


REPORTS: dict[str, Handler] = {
    "recall_name": recall_name,
    "belongings": belongings,
    "recap": recap,
}
ASIDES: dict[str, Handler] = {"give_name": give_name}
