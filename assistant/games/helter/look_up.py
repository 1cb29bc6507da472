"""Answers to a child's "hva er" and "hvorfor". An author wrote each one, and none tells the story ahead."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field

from assistant.games.helter import bag, journey, memory, progress
from assistant.games.helter.asked import secret_words
from assistant.games.helter.knowledge import Entry, Fact, Phrase
from assistant.games.helter.play import Play
from assistant.games.helter.query import Cue, Query
from assistant.games.helter.scene import Scene
from assistant.language.morphology import is_someone
from assistant.language.words import keys_of, spoken_form

# Fewer words than this are in many a sentence that answers something else.
_FEWEST_WORDS_TOLD = 2
# In "hva er en stor trone", it may be the second word that is asked about.
_EARLY_WORDS = 2


@dataclass
class _Subject:
    names: list[Phrase] = field(default_factory=list)
    pronouns: list[Phrase] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)


def look_up(play: Play) -> None:
    query = Query.of(play.command.text("words") or "", play.content.knowledge.cues)
    meaning = _from_the_glossary(play, query)
    others = (_from_the_facts, _from_what_was_told, _from_what_always_holds)
    if not meaning and (said := progress.answer(play, query)):
        play.told += said
    elif not meaning and (thing := bag.asked_after(play, query)):
        _tell_where(play, thing)
    elif answer := meaning or _first(source(play, query) for source in others):
        if lost := bag.wrongly_packed(play, answer):
            _tell_where(play, lost)
        else:
            play.tell("cannot_tell_yet" if _gives_away(play, query, answer) else "answer", text=answer)
    elif secret_words(play) and query.content <= query.cue(Cue.SOLUTION):
        play.tell("cannot_tell_yet")
    elif query.cue(Cue.MEANING):
        play.tell("unknown_word" if query.content - query.cue(Cue.MEANING) else "which_word")
    else:
        play.tell("do_not_know")
    play.prompts = True


def look_in_the_bag(play: Play) -> None:
    query = Query(keys_of(play.command.text("thing") or ""), play.content.knowledge.cues)
    _tell_where(play, bag.named_in(play, query))
    play.prompts = True


def _tell_where(play: Play, thing: str | None) -> None:
    """The bag decides. A fact may add where the thing went, if it was written for the time after."""
    if thing is None or thing not in bag.ever_carried(play):
        play.tell("not_in_the_bag")
    elif thing in play.bag:
        play.tell("in_the_bag", thing=thing)
    else:
        play.tell("out_of_the_bag", thing=thing)
        query = Query((Cue.WHERE, bag.noun_of(play, thing)), play.content.knowledge.cues)
        fact = _from_the_facts(play, query, bag.sections_since_losing(play, thing))
        if fact and not bag.wrongly_packed(play, fact) and not _gives_away(play, query, fact):
            play.tell("answer", text=fact)


def reassurance(scene: Scene, line: str) -> str | None:
    """What the facts say of the one whom a frightened child names, or else of somebody in this section."""
    query = Query.of(line, scene.content.knowledge.cues)
    subjects = _subjects(scene, query)
    feared = [each for each in subjects if query.places(each.names)]
    if not feared and scene.page and not any(is_someone(query.words[place]) for place in query.content):
        here = [entry.names[0] for entry in _entries_met(scene) if entry.section == scene.page.id]
        text = Query(keys_of(journey.section_text(scene, scene.page)), query.cues)
        feared = [each for name in here for each in subjects if name in each.names]
        feared += [each for each in subjects if text.places(each.names)]
    answer = _first(
        fact.answer for each in feared for fact in reversed(each.facts) if (Cue.HARMFUL,) in fact.questions
    )
    return None if answer and _gives_away(scene, query, answer) else scene.addressed(answer)


def _gives_away(scene: Scene, query: Query, answer: str) -> bool:
    secrets = [keys_of(phrase) for phrase in secret_words(scene)]
    return bool(Query(keys_of(answer), query.cues).places(secrets)) and not query.places(secrets)


def _from_the_glossary(scene: Scene, query: Query) -> str | None:
    """The word must be all that is asked about, or come early where a meaning is asked for outright."""
    meaning = query.cue(Cue.MEANING)
    content = sorted(query.content - meaning)
    is_plain = (query.cue(Cue.WHAT) and query.cue(Cue.IS)) or len(query.words) == 1
    if query.cue(Cue.WHY) or not content or not (meaning or (is_plain and not query.cue(Cue.PRONOUN))):
        return None
    glossary = scene.content.knowledge.glossary
    places = {phrase: query.places([phrase]) for phrase in glossary}
    for wanted in [{place} for place in content[:_EARLY_WORDS]] if meaning else [set(content)]:
        if fitting := [phrase for phrase in glossary if places[phrase] >= wanted]:
            # "Baker" and "bake" have the same root, so the form that was said goes first.
            best = max(fitting, key=lambda phrase: (len(phrase), set(phrase) <= set(query.words)))
            return scene.addressed(glossary[best])
    return None


def _from_the_facts(scene: Scene, query: Query, sections: Container[str] | None = None) -> str | None:
    """A subject that is named goes before "han", which is the one that the story mentioned last."""
    subjects = _subjects(scene, query, sections)
    named = [(each, places) for each in subjects if (places := query.places(each.names))]
    meant = [(each, places) for each in subjects if (places := query.places(each.pronouns))]
    if named or meant:
        # A word for somebody else may be the real subject: "hvor bor den dragen".
        spare = {place for place in query.content if not is_someone(query.words[place])}
        return _first(_best(scene, query, each.facts, places, spare) for each, places in [*named, *meant[:1]])
    # With nobody pointed to, only a why is particular enough to tell whom it is about.
    is_particular = query.cue(Cue.WHY) and query.content and not query.cue(Cue.PRONOUN)
    return (
        _first(_best(scene, query, each.facts, set(), set()) for each in subjects) if is_particular else None
    )


def _subjects(scene: Scene, query: Query, sections: Container[str] | None = None) -> list[_Subject]:
    """Those that the party has met, with what `sections` tell. The one mentioned last comes first."""
    subjects: defaultdict[Phrase, _Subject] = defaultdict(_Subject)
    for entry in _entries_met(scene):
        subject = subjects[entry.names[0]]
        subject.facts += entry.facts if sections is None or entry.section in sections else ()
        for name in entry.names:
            (subject.pronouns if query.cues.small_words.issuperset(name) else subject.names).append(name)
    told = Query(keys_of(" ".join(memory.told(scene))), query.cues)
    return sorted(subjects.values(), key=lambda each: -max(told.places(each.names), default=-1))


def _entries_met(scene: Scene) -> Iterator[Entry]:
    story, adventure = scene.state.story, scene.adventure
    if story and adventure:
        entries = scene.content.knowledge.entries.get(spoken_form(adventure.title), ())
        for section in dict.fromkeys(visit.section for visit in story.trail):
            yield from (entry for entry in entries if entry.section == section)


def _best(
    scene: Scene, query: Query, facts: Sequence[Fact], subject: Set[int], spare: Set[int]
) -> str | None:
    """The fact that accounts for most of the question, and the latest of those."""
    fits = [(query.fit(fact.questions, subject, spare), place) for place, fact in enumerate(facts)]
    best, place = max(fits, default=(0, 0))
    return scene.addressed(facts[place].answer) if best else None


def _first(answers: Iterable[str | None]) -> str | None:
    return next(filter(None, answers), None)


def _from_what_was_told(scene: Scene, query: Query) -> str | None:
    """A sentence must hold every word of the question, and more. For a "why" it must also give a reason."""
    asked = [*{(query.words[place],) for place in query.content}]
    sentences = [each for each in memory.told(scene) if "?" not in each]
    if query.cue(Cue.WHO) and (name := memory.name_among(scene, asked)):
        return next((each for each in sentences if name in each), None)
    if len(asked) < _FEWEST_WORDS_TOLD or query.cue(Cue.MEANING):
        return None
    for sentence in reversed(sentences):
        told = Query(keys_of(sentence), query.cues)
        if len(told.content) <= len(asked) or not all(places := [told.places([word]) for word in asked]):
            continue
        # "Noen fniser i skogen" is what made the child ask who.
        if told.cue(Cue.SOMEBODY) and not query.cue(Cue.WHY):
            continue
        is_explained = max(told.cue(Cue.BECAUSE), default=-1) > max(map(min, places))
        if is_explained or not (query.cue(Cue.WHY) or query.cue(Cue.HOW)):
            # It may be only a part of what somebody said.
            return sentence if sentence.count("«") == sentence.count("»") else re.sub("[«»]", "", sentence)
    return None


def _from_what_always_holds(scene: Scene, query: Query) -> str | None:
    return _best(scene, query, scene.content.knowledge.always, set(), query.content)
