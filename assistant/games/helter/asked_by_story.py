"""The question that a section puts to the table: a riddle, a choice, a thing to guess, or playing along."""

from dataclasses import replace

from assistant.dialogue.question import Option, Question, Suggestion
from assistant.games.helter import journey, lone_choice, options
from assistant.games.helter.scene import Scene
from assistant.language.command import Command
from assistant.language.words import spoken_form
from assistant.story.challenges import CAN_LIGHT, CAN_OPEN, Darkness, Lock, Riddle
from assistant.story.core.page import Page
from assistant.telling.events import Event, Passage, Told

IDEAS = {"idea": Command("idea")}

_PLAY_ALONG = Command("play_along")
# "Hva er det for noe?" means nothing without the sentence before it.
_SHORTEST_QUESTION_WORDS = 6


def question(scene: Scene, page: Page) -> Question:
    if isinstance(scene.challenge, Riddle):
        asked = _riddle(scene, scene.challenge)
    elif scene.choices or scene.challenge:
        asked = _choice(scene, page)
    elif scene.state.leads:
        prompt = _last_question(scene, page) or (scene.event("ask_to_go_on"),)
        asked = Question("play_along" if scene.is_asking else "", prompt)
    else:
        asked = Question(prompt=(*_last_question(scene, page), scene.event("say_next")), responses=IDEAS)
    if scene.state.leads and scene.has_one_way_on:
        asked = _open_to_any_answer(scene, asked)
    return replace(asked, text=text_of(scene))


def text_of(scene: Scene) -> str:
    return journey.section_text(scene, scene.page) if scene.page else ""


def _open_to_any_answer(scene: Scene, asked: Question) -> Question:
    is_a_pick = bool(scene.choices) and not (scene.thing_to_guess or scene.line_to_call_out)
    return replace(
        asked,
        help=(scene.event("help_guess" if scene.thing_to_guess else "help_play_along"),),
        responses={"reply": _PLAY_ALONG},
        any_answer=_PLAY_ALONG,
        # Silence never picks anything.
        silence=None if is_a_pick else _PLAY_ALONG.with_slots(quiet="yes"),
    )


def _riddle(scene: Scene, riddle: Riddle) -> Question:
    return Question(
        "riddle",
        _last_paragraph(scene),
        (*options.choices(scene), *options.guesses(scene, riddle)),
        help=(scene.event("help_riddle"),),
        responses=dict.fromkeys(("reply.guess", "reply.along"), Command("guess")),
        suggestion=Suggestion(scene.event("suggest_hint"), Command("hint")),
        is_amid_talk=False,
    )


def _choice(scene: Scene, page: Page) -> Question:
    choices, spell = options.choices(scene), _spell_for(scene)
    prompt = _ask_for_choice(scene, page, choices)
    is_offered = len(choices) == 1 and not scene.challenge and isinstance(prompt[0], Event)
    must_pick = choices and not (is_offered and scene.can_pass_the_choices)
    return Question(
        "choice",
        prompt,
        (*options.moves(scene, spell), *choices) if spell and choices else choices,
        help=(scene.event("help_pick" if choices else "help_idea"),),
        responses=IDEAS,
        suggestion=None if must_pick else Suggestion(scene.event("suggest_next"), Command("next")),
        is_amid_talk=False,
        proposed=0 if is_offered else None,
    )


def _spell_for(scene: Scene) -> str | None:
    """The one that would get the party past, if somebody can cast it."""
    challenge = scene.challenge
    if isinstance(challenge, Lock) and challenge.yields_to_spell and CAN_OPEN in scene.facts:
        return "open"
    return "light" if isinstance(challenge, Darkness) and CAN_LIGHT in scene.facts else None


def _ask_for_choice(scene: Scene, page: Page, choices: tuple[Option, ...]) -> tuple[Told, ...]:
    """In the story's own words where they will do."""
    asked = _last_question(scene, page)
    if asked and choices and (scene.has_one_way_on or journey.names_every_choice(scene, asked[0].text)):
        return asked
    if scene.thing_to_guess:
        return _last_paragraph(scene)
    ways: list[str | Event] = [option.name for option in choices]
    if spell := _spell_for(scene):
        ways.insert(0, scene.event(f"using_{spell}"))
    if ways:
        can_be_passed = scene.can_pass_the_choices
        only = "ask_only_choice" if spell else lone_choice.line_that_offers(choices[0].name, can_be_passed)
        return (scene.event("ask_choice" if ways[1:] else only, choices=ways),)
    return asked or (scene.event("ask_what_now"),)


def _last_question(scene: Scene, page: Page) -> tuple[Passage, ...]:
    # Once the challenge is met, its question has been answered.
    is_met = (scene.section_completed and page.challenge) or scene.has_stale_question
    sentences = () if is_met else journey.telling(scene, page).sentences
    if not sentences or not sentences[-1].rstrip('»"').endswith("?"):
        return ()
    is_short = len(spoken_form(sentences[-1]).split()) < _SHORTEST_QUESTION_WORDS
    return (Passage.of(sentences[-2 if is_short and scene.thing_to_guess else -1 :]),)


def _last_paragraph(scene: Scene) -> tuple[Passage, ...]:
    return (Passage(text_of(scene).rpartition("\n")[2]),)
