"""The command that the rules are waiting to finish. asked.py puts it to the table."""

from assistant.games.helter.dice import FACES, SIMPLE_ROLL, needed_to_hit, within_reach
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Figure, Hero, Pending
from assistant.story.challenges import Roll
from assistant.telling.events import Event


def awaited(scene: Scene) -> Pending | None:
    return scene.state.question or standing_question(scene)


def standing_question(scene: Scene) -> Pending | None:
    """What the situation itself asks. It comes back when another question is out of the way."""
    state = scene.state
    if counter := state.counter:
        return Pending(kind="roll", intent="attack", slots={"actor": counter.enemy, "target": counter.victim})
    if state.fight:
        is_won = not state.standing_enemies and not state.fight.ending_declined
        return Pending(kind="confirm", intent="complete_encounter", line="ask_complete") if is_won else None
    if isinstance(scene.challenge, Roll):
        roller = {"actor": scene.called_hero.id} if scene.called_hero else {}
        return Pending(kind="roll", intent="story_roll", slots={**roller, "needed": scene.challenge.needed})
    if hero := next((hero for hero in state.heroes if hero.gift_due), None):
        return Pending(kind="gift", intent="gift", slots={"actor": hero.id})
    if state.light_due and state.heroes:
        pupils = [hero.id for hero in state.heroes]
        return Pending(
            kind="target",
            intent="learn",
            slots={"spell": "light"},
            line="ask_who_learns",
            slot="actor",
            options=pupils,
        )
    return None


def is_out_of_date(scene: Scene, question: Pending) -> bool:
    """Whether a correction or a goodbye has removed someone that the question is about."""
    if question.kind in ("confirm", "choice", "name", "class", "adventure", "loose_riddle"):
        return False
    state = scene.state
    if not all(state.figure(option) for option in question.options):
        return True
    slots = ("actor",) if question.kind == "target" else ("actor", "target")
    named = [question.command.text(slot) for slot in slots]
    figures = [state.figure(figure_id) for figure_id in named if figure_id]
    return not all(figure and figure.standing for figure in figures)


def needed_for(scene: Scene, question: Pending) -> int:
    actor, target = figures_in(scene, question)
    if actor and target:
        return needed_to_hit(actor, target)
    luck = isinstance(actor, Hero) and actor.is_lucky
    return within_reach((question.command.number("needed") or SIMPLE_ROLL) - luck)


def figures_in(scene: Scene, question: Pending) -> tuple[Figure | None, Figure | None]:
    command = question.command
    return scene.state.figure(command.text("actor")), scene.state.figure(command.text("target"))


def needed_phrase(scene: Scene, needed: int, line: str = "needs_at_least") -> Event:
    return scene.event("needs_six" if needed == FACES[-1] else line, number=needed)
