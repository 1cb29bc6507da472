"""A saved state brought into line with the adventures as they are tonight."""

import os
from dataclasses import replace
from pathlib import Path
from random import Random

from rapidfuzz import fuzz

from assistant.games.helter import encounters, journey
from assistant.games.helter.library import Library, free_id
from assistant.games.helter.play import Play
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Known, State, Story
from assistant.language.command import Command
from assistant.language.words import spoken_form
from assistant.story.challenges import Fight
from assistant.telling.events import Event

# Sentences that are this much like a section, in percent, were read from it.
_READ_FROM_IT = 60


def library_for(state: State, library: Library) -> Library:
    """With the files that the party is in the middle of, which need not be in the family's folder."""
    known = _known(state)
    for story in _stories(state):
        if (file := known[story.adventure].file) and _is_there(file):
            library = library.with_file(Path(file))
    files = {each.file for each in known.values() if each.file and _is_there(each.file)}
    return replace(library, elsewhere=frozenset(file for file in files if not library.id_at(file)))


def retold(saved: Scene, said: tuple[str, ...]) -> tuple[State, tuple[str, ...]]:
    """`said` is what was last told. It comes back as the story has it now."""
    library, state = saved.content.library, saved.state.model_copy(deep=True)
    _use_tonights_ids(state, library)
    if state.story and state.story.adventure not in library.copies:
        _set_aside(state, state.story)
        return state, ()
    play = Play(state, saved.content, saved.default_rules, Command("reread"), Random(0), None)
    is_back = _take_up_again(state, library)
    if (story := state.story) is None:
        return state, said
    edition, story.edition = story.edition, library.copies[story.adventure].edition
    has_moved = journey.find_the_way(play, story)
    story.is_over = journey.place(play)[1].is_ending
    is_mended = edition != story.edition if edition else _differs_from_the_text(play, said)
    if not (is_mended or has_moved or is_back):
        return state, said
    journey.run_of(play).look_again()
    _meet_the_section_anew(play, story)
    return state, journey.telling(play, journey.place(play)[1]).sentences


def news(saved: State, opened: Scene) -> Event | None:
    """What the children must hear of it all: only that their story, or their place in it, is gone."""
    before, now = saved.story, opened.state.story
    if before is None:
        return None
    if now is None:
        return None if opened.state.set_aside[-1].is_over else opened.event("story_is_away")
    return opened.event("story_has_changed") if not _is_at(now, before) else None


def _is_at(now: Story, before: Story) -> bool:
    text = before.trail[-1].text if before.trail else ""
    return now.section == before.section or (bool(text) and now.trail[-1].text == text)


def _is_there(file: str) -> bool:
    return os.path.isfile(file)  # noqa: PTH113 - Path.is_file raises for a folder that may not be read


def _stories(state: State) -> list[Story]:
    return [*state.set_aside, *filter(None, [state.story])]


def _known(state: State) -> dict[str, Known]:
    """Older saves have only ids, which were file names."""
    heroes = (*state.heroes, *state.away)
    names = (*state.played, *(name for hero in heroes for name in hero.gifted_in))
    known = {name: Known(name=name) for name in names}
    for story in _stories(state):
        known[story.adventure] = Known(name=story.adventure, file=story.file and os.path.realpath(story.file))
    return known | state.known


def _use_tonights_ids(state: State, library: Library) -> None:
    known = _known(state)
    visited = {story.adventure: {visit.section for visit in story.trail} for story in _stories(state)}
    ids = library.match(known, visited)
    state.known = {name: library.copies[name].known for name in ids.values()}
    for saved in (each for each in known if each not in ids):
        ids[saved] = free_id(saved, {*library.copies, *state.known})
        state.known[ids[saved]] = known[saved]
    state.played = [ids[name] for name in state.played]
    state.first_turns = {ids[name]: turn for name, turn in state.first_turns.items() if name in ids}
    for hero in (*state.heroes, *state.away):
        hero.gifted_in = [ids[name] for name in hero.gifted_in]
    for story in _stories(state):
        story.adventure, story.file = ids[story.adventure], None
    if state.question and (name := state.question.command.text("adventure")) in ids:
        state.question.slots["adventure"] = ids[name]


def _set_aside(state: State, story: Story) -> None:
    """A fight that is under way goes on without it."""
    state.story = None
    story.is_over = story.is_over if story.edition else story.adventure in state.played
    state.set_aside.append(story)
    if state.fight is None:
        state.question = None


def _take_up_again(state: State, library: Library) -> bool:
    """The story that was lost last, if it is back and the party has begun nothing else."""
    is_busy = state.story or (state.fight and not state.fight.scripted)
    if is_busy or not state.set_aside or state.set_aside[-1].adventure not in library.copies:
        return False
    state.story = state.set_aside.pop()
    if state.fight is None:
        state.question = None
    return True


def _differs_from_the_text(play: Play, said: tuple[str, ...]) -> bool:
    """For an older save, which does not say what edition it was told from."""
    sentences = [spoken_form(each) for each in journey.telling(play, journey.place(play)[1]).sentences]
    told = spoken_form(" ".join(said))
    is_all_there = all(sentence in told for sentence in sentences)
    return not is_all_there and fuzz.partial_ratio(" ".join(sentences), told) >= _READ_FROM_IT


def _meet_the_section_anew(play: Play, story: Story) -> None:
    """Whatever the section now holds is set off, unless the children are in the thick of a fight."""
    state, fight = play.state, play.state.fight
    if state.question and (state.question.kind == "choice" or state.question.intent == "story_roll"):
        state.question = None
    if fight and (fight.last_hero or fight.last_enemy or not fight.scripted or not state.standing_enemies):
        fight.scripted = fight.scripted and isinstance(journey.place(play)[1].challenge, Fight)
        return
    if fight:
        encounters.clear_fight(play)
    hints_given = story.hints_given
    journey.arrive(play, story, journey.place(play)[1])
    story.hints_given = hints_given
