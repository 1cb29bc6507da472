"""The open question in few words, for after an interruption. It never holds a thing to guess."""

from assistant.games.helter import journey
from assistant.games.helter.questions import awaited, prompt
from assistant.games.helter.scene import Scene
from assistant.language.morphology import same_word
from assistant.language.words import keys_of
from assistant.story.adventure import CAN_LIGHT, CAN_OPEN, Darkness, Lock, Riddle, Section, spoken_form
from assistant.telling.events import Event, Passage, Told

# "Hva er det for noe?" means nothing without the sentence before it.
_SHORTEST_QUESTION_WORDS = 6


def standing(scene: Scene) -> list[Told]:
    """Where play stands, for someone who has lost the thread."""
    state, section = scene.state, scene.section
    hero = state.hero(state.turn)
    if state.leads and state.fighting and hero and not (awaited(scene) or state.is_calling_the_roll):
        ways: list[str | Event] = [scene.event("attacking"), *(choice.label for choice in scene.choices)]
        ways += [] if scene.choices else [scene.event("something_kind")]
        ways += [scene.event("shooting")] if hero.mana else []
        return [scene.event("ask_action", who=hero, ways=ways)]
    if said := prompt(scene) or reminder(scene):
        return [*said]
    if state.fight:
        return []
    if section is None or section.is_ending:
        if not state.heroes:
            return [scene.event("ask_name")]
        if section is None or not state.leads:
            return [scene.event("ask_to_begin" if state.leads else "how_to_begin")]
    asked = _last_question(scene, section)
    if state.leads or scene.challenge:
        return [*asked] or [scene.event("ask_what_now" if scene.challenge else "ask_to_go_on")]
    return [*asked, scene.event("say_next")]


def reminder(scene: Scene) -> list[Told]:
    """The choice or the riddle that the story is waiting at, if any."""
    section, challenge = scene.section, scene.challenge
    if section is None:
        return []
    asked = _last_question(scene, section)
    if isinstance(challenge, Riddle):
        return [*_last_paragraph(scene, section)]
    ways: list[str | Event] = [choice.label for choice in scene.choices]
    if asked and ways and (scene.has_one_way_on or _names_every_choice(scene, asked[0].text)):
        return [*asked]
    if isinstance(challenge, Lock) and challenge.yields_to_spell and CAN_OPEN in scene.flags:
        ways.insert(0, scene.event("using_open"))
    if isinstance(challenge, Darkness) and CAN_LIGHT in scene.flags:
        ways.insert(0, scene.event("using_light"))
    if secret_words(scene):
        return [*_last_paragraph(scene, section)]
    return [scene.event("ask_choice" if ways[1:] else "ask_only_choice", choices=ways)] if ways else []


def secret_words(scene: Scene) -> tuple[str, ...]:
    """The answer to the open riddle, or the thing to guess."""
    if isinstance(scene.challenge, Riddle):
        return scene.challenge.answers
    return scene.thing_to_guess.phrases if scene.thing_to_guess else ()


def _last_question(scene: Scene, section: Section) -> list[Passage]:
    # Once the challenge is met, its question has been answered.
    sentences = (
        () if scene.section_completed and section.challenge else journey.telling(scene, section).sentences
    )
    if not sentences or not sentences[-1].rstrip('»"').endswith("?"):
        return []
    needs_more = len(spoken_form(sentences[-1]).split()) < _SHORTEST_QUESTION_WORDS
    return [Passage.of(sentences[-1 - needs_more :])]


def _last_paragraph(scene: Scene, section: Section) -> list[Passage]:
    return [Passage(journey.section_text(scene, section).rpartition("\n")[2])]


def _names_every_choice(scene: Scene, text: str) -> bool:
    """By a word that none of the other choices has."""
    said = keys_of(text)
    words = [set(keys_of(choice.label)) for choice in scene.choices]
    own = [each.difference(*(other for other in words if other is not each)) for each in words]
    return all(any(same_word(word, other) for word in each for other in said) for each in own)
