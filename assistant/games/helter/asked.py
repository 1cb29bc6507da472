"""The open question as the conversation sees it: what would answer it, and what to do if nothing does."""

from dataclasses import replace

from assistant.dialogue.question import Audience, Option, Question, Suggestion
from assistant.games.helter.gifts import gift_names
from assistant.games.helter.journey import section_text
from assistant.games.helter.questions import awaited, figures_in
from assistant.games.helter.reports import standing
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Hero, Pending
from assistant.language.acts import Act
from assistant.language.command import Command
from assistant.story.adventure import CAN_LIGHT, CAN_OPEN, Darkness, Lock, Riddle, Section
from assistant.telling.events import event

_RESPONSES = {
    "scared": Command("comfort"),
    "refuse.fight": Command("comfort"),
    "stop": Command("goodnight"),
    "bored": Command("bored"),
    "word": Command("look_up"),
    "why": Command("look_up"),
    "request": Command("request"),
    "reply": Command("remark"),
    "idea": Command("remark"),
}
_IDEAS = {"idea": Command("idea")}
_PLAY_ALONG = Command("play_along")


def asked_in(scene: Scene) -> Question:
    question = awaited(scene)
    asked = _by_question(scene, question) if question and question.kind != "choice" else _by_situation(scene)
    return replace(
        asked,
        kind=question.kind if question else asked.kind,
        prompt=tuple(standing(scene)),
        responses=_RESPONSES | {**asked.responses} | ({"reply": _PLAY_ALONG} if asked.any_answer else {}),
        audience=Audience.CHILDREN if scene.state.leads else Audience.FAMILY,
        opponents=tuple(enemy.card.definite for enemy in scene.state.standing_enemies),
        actors="hero",
        targets="enemy",
    )


def _by_question(scene: Scene, question: Pending) -> Question:
    kind, (actor, _) = question.kind, figures_in(scene, question)
    if kind == "class":
        return _among(kind, _classes(scene))
    if kind == "gift" and isinstance(actor, Hero):
        clues = scene.content.clues.gifts
        gifts = gift_names(scene, actor).items()
        return _among(
            kind, [Option(Command("gift", {"gift": gift}), (name,), clues[gift]) for gift, name in gifts]
        )
    if kind == "adventure":
        return replace(_among(kind, _adventures(scene)), cue="storytelling")
    if kind == "target":
        figures = (figure for figure in scene.state.figures if figure.id in question.options)
        options = [Option(Command("target", {"target": each.id}), (scene.name(each),)) for each in figures]
        return replace(_among(kind, options), is_amid_talk=True)
    if kind == "spell":
        return replace(
            _among(kind, _spells(scene, ["arrow", "heal"][not scene.state.fighting :])), is_amid_talk=True
        )
    if kind == "roll":
        ideas = _IDEAS if question.intent == "story_roll" else {}
        rolling = Suggestion(event("suggest_roll"), Command("roll_for_me")) if scene.state.leads else None
        return Question(kind, text=_text(scene), responses=ideas, suggestion=rolling)
    if kind == "confirm" and scene.section:
        # Whoever ignores the question may well be answering the story.
        return replace(_by_situation(scene), kind=kind, any_answer=None, silence=None, suggestion=None)
    return Question(kind, is_amid_talk=scene.state.fight is not None)


def _by_situation(scene: Scene) -> Question:
    state, section = scene.state, scene.section
    if state.fighting:
        attack = Suggestion(event("suggest_attack"), Command("attack")) if state.leads else None
        fight = Question(
            "turn" if state.leads else "",
            options=(
                *_action(scene, "fight_on"),
                *_choices(scene),
                *_spells(scene, ["arrow"] if state.leads else []),
            ),
            text=_text(scene),
        )
        return replace(fight, responses=_IDEAS, suggestion=attack)
    if state.fight:
        return Question()
    if section is None or (section.is_ending and not state.leads):
        return Question(options=tuple(_adventures(scene)), cue="storytelling")
    return replace(_by_section(scene, section), text=_text(scene))


def _by_section(scene: Scene, section: Section) -> Question:
    leads, challenge, choices = scene.state.leads, scene.challenge, _choices(scene)
    if isinstance(challenge, Riddle):
        answer = Command("guess", {"guess": challenge.answers[0]})
        return Question(
            "riddle",
            options=(*choices, Option(answer, challenge.answers, act=Act.REPLY, is_secret=True)),
            responses={"reply.guess": Command("guess"), "reply.along": Command("guess")},
            suggestion=Suggestion(event("suggest_hint"), Command("hint")),
            is_amid_talk=False,
        )
    if isinstance(challenge, Lock) and CAN_OPEN in scene.flags and challenge.yields_to_spell:
        choices = (*_action(scene, "open"), *choices)
    if isinstance(challenge, Darkness) and CAN_LIGHT in scene.flags:
        choices = (*_action(scene, "light"), *choices)
    if choices or challenge:
        way_on = None if choices else Suggestion(event("suggest_next"), Command("next"))
        if scene.has_one_way_on:
            choices = tuple(replace(option, act=Act.REPLY) for option in choices)
        asked = Question("choice", options=choices, responses=_IDEAS, suggestion=way_on, is_amid_talk=False)
        return replace(asked, any_answer=_PLAY_ALONG) if leads and scene.has_one_way_on else asked
    if not leads:
        return Question(responses=_IDEAS)
    is_asking = "?" in section_text(scene, section).rpartition("\n")[2] or scene.section_completed
    going_on = Command("play_along")
    return Question(
        "play_along" if is_asking else "", any_answer=going_on, silence=going_on.with_slots(quiet="yes")
    )


def _among(kind: str, options: list[Option]) -> Question:
    return Question(kind, options=tuple(options), is_amid_talk=False)


def _choices(scene: Scene) -> tuple[Option, ...]:
    return tuple(
        Option(Command("choose", {"choice": choice.label}), (choice.label, *choice.phrases))
        for choice in scene.choices
    )


def _action(scene: Scene, intent: str) -> list[Option]:
    """Only beside the story's own choices."""
    return (
        [Option(Command(intent), tuple(scene.content.clues.actions[intent].split()))] if scene.choices else []
    )


def _spells(scene: Scene, spells: list[str]) -> list[Option]:
    return [Option(Command(spell), (scene.content.clues.actions[spell],)) for spell in spells]


def _classes(scene: Scene) -> list[Option]:
    clues = scene.content.clues.classes
    return [
        Option(
            Command("seat", {"classes": (kind,)}),
            (card.name, *card.also),
            f"{card.weapon} {clues.get(kind, '')}",
        )
        for kind, card in scene.content.classes.items()
    ]


def _adventures(scene: Scene) -> list[Option]:
    return [
        Option(Command("start_adventure", {"adventure": each.id}), (each.title, each.about or each.title))
        for each in scene.adventures_on_offer
    ]


def _text(scene: Scene) -> str:
    return section_text(scene, scene.section) if scene.section else ""
