"""The open question as the conversation sees it: what would answer it, and what to do if nothing does."""

from dataclasses import replace

from assistant.games.helter.gifts import gift_names
from assistant.games.helter.journey import section_text
from assistant.games.helter.questions import awaited, figures_in
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Hero, Pending
from assistant.language.asked import Asked, Ideas, Option, Suggestion
from assistant.language.command import Command
from assistant.story.adventure import CAN_LIGHT, CAN_OPEN, Darkness, Lock, Riddle, Section

_IDEAS = Ideas("idea", actors="hero", targets="enemy")


def asked_in(scene: Scene) -> Asked:
    question = awaited(scene)
    asked = _by_question(scene, question) if question and question.kind != "choice" else _by_situation(scene)
    return replace(asked, leads=bool(scene.state.leads))


def _by_question(scene: Scene, question: Pending) -> Asked:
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
        return replace(_among(kind, options), is_amid_talk=True, by_place_only=True)
    if kind == "spell":
        return replace(
            _among(kind, _spells(scene, ["arrow", "heal"][not scene.state.fighting :])), is_amid_talk=True
        )
    if kind == "roll":
        ideas = _IDEAS if question.intent == "story_roll" else None
        rolling = Suggestion("suggest_roll", Command("roll_for_me")) if scene.state.leads else None
        return Asked(kind, text=_text(scene), ideas=ideas, suggestion=rolling)
    if kind == "confirm" and scene.section:
        # Whoever ignores the question may well be answering the story.
        return replace(_by_situation(scene), kind=kind, any_answer=None, silence=None, suggestion=None)
    return Asked(kind, is_amid_talk=scene.state.fight is not None)


def _by_situation(scene: Scene) -> Asked:
    state, section = scene.state, scene.section
    if state.fighting:
        enemies = tuple(enemy.card.definite for enemy in state.standing_enemies)
        attack = Suggestion("suggest_attack", Command("attack")) if state.leads else None
        fight = Asked(
            "turn" if state.leads else "",
            (
                *_action(scene, "fight_on"),
                *_choices(scene),
                *_spells(scene, ["arrow"] if state.leads else []),
            ),
            _text(scene),
            enemies,
        )
        return replace(fight, ideas=_IDEAS, suggestion=attack)
    if state.fight:
        return Asked()
    if section is None or (section.is_ending and not state.leads):
        return Asked(options=tuple(_adventures(scene)), cue="storytelling")
    return replace(_by_section(scene, section), text=_text(scene))


def _by_section(scene: Scene, section: Section) -> Asked:
    leads, challenge, choices = scene.state.leads, scene.challenge, _choices(scene)
    if isinstance(challenge, Riddle):
        solution = Option(Command("guess", {"guess": challenge.answers[0]}), challenge.answers)
        hint = Suggestion("suggest_hint", Command("hint"))
        riddle = Asked("riddle", choices, solution=solution, wrong_guess=Command("guess"), suggestion=hint)
        return replace(riddle, is_amid_talk=False)
    if isinstance(challenge, Lock) and CAN_OPEN in scene.flags and challenge.yields_to_spell:
        choices = (*_action(scene, "open"), *choices)
    if isinstance(challenge, Darkness) and CAN_LIGHT in scene.flags:
        choices = (*_action(scene, "light"), *choices)
    if choices or challenge:
        way_on = (
            Suggestion("suggestion", choices[0].command)
            if choices
            else Suggestion("suggest_next", Command("next"))
        )
        asked = Asked(
            "choice", choices, ideas=_IDEAS, suggestion=way_on if leads else None, is_amid_talk=False
        )
        return replace(asked, any_answer=Command("play_along")) if leads and scene.has_one_way_on else asked
    if not leads:
        return Asked(ideas=_IDEAS)
    is_asking = "?" in section_text(scene, section).rpartition("\n")[2] or scene.section_completed
    going_on = Command("play_along")
    return Asked(
        "play_along" if is_asking else "", any_answer=going_on, silence=going_on.with_slots(quiet="yes")
    )


def _among(kind: str, options: list[Option]) -> Asked:
    suggestion = Suggestion("suggestion", options[0].command) if options else None
    return Asked(kind, tuple(options), suggestion=suggestion, is_amid_talk=False)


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
