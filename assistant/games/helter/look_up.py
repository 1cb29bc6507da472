"""Answers to a child's "hva er" and "hvorfor". An author wrote each one, and none tells the story ahead."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set

from assistant.games.helter import memory
from assistant.games.helter.knowledge import Entry, Fact, Phrase
from assistant.games.helter.play import Play
from assistant.games.helter.query import BECAUSE, HOW, MEANING, PRONOUN, WHAT, WHO, WHY, Query
from assistant.games.helter.reminding import secret_words
from assistant.games.helter.scene import Scene
from assistant.language.words import keys_of
from assistant.story.adventure import spoken_form
from assistant.telling.events import Event

# Fewer words than this are in many a sentence that answers something else.
_FEWEST_WORDS_TOLD = 2
_MINUTES_A_SECTION = 1
_MINUTES_ROUNDED_TO = 5


def look_up(play: Play) -> None:
    query = Query.of(play.command.text("words") or "", play.content.knowledge.cues)
    if said := _from_the_game(play, query):
        play.told += said
    elif answer := next(filter(None, (source(play, query) for source in _SOURCES)), None):
        play.tell("cannot_tell_yet" if _gives_away(play, query, answer) else "answer", text=answer)
    elif query.cue(MEANING):
        play.tell("unknown_word" if query.content - query.cue(MEANING) else "which_word")
    else:
        play.tell("do_not_know")
    play.prompts = True


def _gives_away(scene: Scene, query: Query, answer: str) -> bool:
    secrets = [keys_of(phrase) for phrase in secret_words(scene)]
    return bool(Query(keys_of(answer), query.cues).places(secrets)) and not query.places(secrets)


def _from_the_glossary(scene: Scene, query: Query) -> str | None:
    """The word must be all that is asked about, or come first where a meaning is asked for outright."""
    meaning = query.cue(MEANING)
    content = query.content - meaning
    is_about_somebody = query.cue(PRONOUN) or query.cue(WHO)
    is_plain = (query.cue(WHAT) or len(query.words) == 1) and not is_about_somebody
    if query.cue(WHY) or not content or not (meaning or is_plain):
        return None
    glossary, wanted = scene.content.knowledge.glossary, {min(content)} if meaning else content
    fitting = [phrase for phrase in glossary if query.places([phrase]) >= wanted]
    # "Baker" and "bake" have the same root, so the form that was said goes first.
    best = max(fitting, key=lambda phrase: (len(phrase), set(phrase) <= set(query.words)), default=None)
    return glossary[best] if best else None


def _from_the_facts(scene: Scene, query: Query) -> str | None:
    """A subject that is named goes before "han", which is the one that the story mentioned last."""
    subjects = _subjects(scene, query)
    pronouns = query.cue(PRONOUN)
    named = [(places, facts) for names, facts in subjects if (places := query.places(names) - pronouns)]
    for places, facts in named:
        if answer := _best(query, facts, places, may_say_more=True):
            return answer
    meant = (facts for names, facts in subjects if query.places(names) or not pronouns)
    return None if named else _best(query, next(meant, ()), pronouns)


def _subjects(scene: Scene, query: Query) -> list[tuple[list[Phrase], list[Fact]]]:
    """The names and facts of each subject that the party has met. The one mentioned last comes first."""
    subjects: dict[Phrase, tuple[list[Phrase], list[Fact]]] = {}
    for entry in _entries_met(scene):
        names, facts = subjects.setdefault(entry.names[0], ([], []))
        names += entry.names
        facts += entry.facts
    told = Query(keys_of(" ".join(memory.told(scene))), query.cues)
    small = query.cues.small_words

    def last_mention(names: list[Phrase]) -> int:
        return max(told.places(name for name in names if not small.issuperset(name)), default=-1)

    return sorted(subjects.values(), key=lambda subject: last_mention(subject[0]), reverse=True)


def _entries_met(scene: Scene) -> Iterator[Entry]:
    story, adventure = scene.state.story, scene.adventure
    if story and adventure:
        entries = scene.content.knowledge.entries.get(spoken_form(adventure.title), ())
        for section in dict.fromkeys(visit.section for visit in story.trail):
            yield from (entry for entry in entries if entry.section == section)


def _best(
    query: Query, facts: Sequence[Fact], subject: Set[int] = frozenset(), may_say_more: bool = False
) -> str | None:
    """The fact that accounts for most of the question, and the latest of those."""

    def fit(question: Phrase) -> int:
        is_telling = any(query.cue(word) & query.content for word in question)
        return query.fit(question, subject, spare=may_say_more and is_telling)

    fits = [(max(map(fit, fact.questions), default=0), place) for place, fact in enumerate(facts)]
    best, place = max(fits, default=(0, 0))
    return facts[place].answer if best else None


def _from_what_was_told(scene: Scene, query: Query) -> str | None:
    """A sentence must hold every word of the question, and more. For a "why" it must also give a reason."""
    asked = [(query.words[place],) for place in query.content]
    sentences = [each for each in memory.told(scene) if "?" not in each]
    if query.cue(WHO) and (name := memory.name_among(scene, asked)):
        return next((each for each in sentences if name in each), None)
    if len(asked) < _FEWEST_WORDS_TOLD:
        return None
    for sentence in reversed(sentences):
        told = Query(keys_of(sentence), query.cues)
        places = [told.places([word]) for word in asked]
        if not all(places) or len(told.content) <= len(asked):
            continue
        is_explained = max(told.cue(BECAUSE), default=-1) > max(map(min, places))
        if is_explained or not (query.cue(WHY) or query.cue(HOW)):
            return sentence
    return None


def _from_what_always_holds(scene: Scene, query: Query) -> str | None:
    return _best(query, scene.content.knowledge.always, may_say_more=True)


_SOURCES = (_from_the_glossary, _from_the_facts, _from_what_was_told, _from_what_always_holds)


def _from_the_game(scene: Scene, query: Query) -> list[Event]:
    if _from_the_glossary(scene, query):
        return []
    for cue, tell in _OF_THE_GAME.items():
        if places := query.cue(cue):
            return [*tell(scene)] if len(query.content - places) <= _MOST_WORDS_BESIDE else []
    return []


def _nobody_dies(scene: Scene) -> Iterator[Event]:
    yield scene.event("nobody_dies")
    if fallen := scene.state.fallen_heroes:
        yield scene.event("only_resting", who=fallen)


def _who_won(scene: Scene) -> Iterator[Event]:
    state = scene.state
    if state.fighting:
        yield scene.event("not_won_yet")
    elif state.fight or any("won" in hero.deeds for hero in state.heroes):
        yield scene.event("you_won")
    else:
        yield scene.event("nothing_to_win")


def _time_left(scene: Scene) -> Iterator[Event]:
    """By the way that "neste" takes."""
    adventure, section, ahead = scene.adventure_in_progress, scene.section, set()
    if adventure is None:
        return
    while section and section.id not in ahead:
        ahead.add(section.id)
        section = adventure.sections.get(section.onward or "")
    minutes = round(len(ahead) * _MINUTES_A_SECTION / _MINUTES_ROUNDED_TO) * _MINUTES_ROUNDED_TO
    yield scene.event("minutes_left" if minutes else "nearly_over", minutes=minutes)


# By their entries in cues.yaml. Beside the cue there may be a name and one more word.
_OF_THE_GAME: dict[str, Callable[[Scene], Iterable[Event]]] = {
    "død": _nobody_dies,
    "vant": _who_won,
    "ferdig": _time_left,
}
_MOST_WORDS_BESIDE = 2
