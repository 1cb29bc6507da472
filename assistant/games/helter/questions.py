"""What the game is waiting for, and how it says so."""

from assistant.games.helter.dice import FACES, SIMPLE_ROLL, needed_to_hit, within_reach
from assistant.games.helter.gifts import gift_names
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Enemy, Figure, Hero, Pending
from assistant.story.adventure import Roll
from assistant.telling.events import Event

# More names than this are too many for a child to hold in mind.
_MOST_OPTIONS_NAMED = 4
_MOST_ADVENTURES_NAMED = 3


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
    if question.kind in ("confirm", "choice", "name", "class", "adventure"):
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


def prompt(scene: Scene) -> list[Event]:
    if scene.state.is_calling_the_roll:
        return [scene.event(f"ask_{scene.state.roll_call}", players=scene.state.expected)]
    if question := awaited(scene):
        return [_asking(scene, question)]
    if scene.state.fight and not scene.state.heroes:
        return [scene.event("no_heroes")]
    if scene.state.fighting and (hero := scene.state.hero(scene.state.turn)):
        return [scene.event("your_turn", who=hero)]
    return []


def _asking(scene: Scene, question: Pending) -> Event:
    actor, _ = figures_in(scene, question)
    if question.kind == "roll":
        return _asking_for_die(scene, question)
    if question.kind == "target":
        return _asking_for_figure(scene, question)
    if question.kind == "gift" and isinstance(actor, Hero):
        offers = [
            scene.event(f"gift_offer_{gift}", name=name) for gift, name in gift_names(scene, actor).items()
        ]
        return scene.event("ask_gift", who=actor, offers=offers)
    if question.kind == "spell" and isinstance(actor, Hero):
        spells = [*(["arrow"] if scene.state.fighting else []), "heal", *actor.spells]
        return scene.event("ask_spell", who=actor, spells=[scene.event(f"spell_{spell}") for spell in spells])
    if question.kind == "class":
        classes = [card.name for card in scene.content.classes.values()]
        player = str(question.command.values("players")[0])
        return scene.event(question.line or "ask_class", player=player, classes=classes)
    if question.kind == "adventure":
        adventures = scene.adventures_on_offer[:_MOST_ADVENTURES_NAMED]
        subjects = [
            scene.event("about" if each.subject else "called", about=each.subject or each.title)
            for each in adventures
        ]
        return scene.event("ask_adventure", subjects=subjects)
    if question.line == "ask_choice":
        return scene.event("ask_choice", choices=[choice.label for choice in scene.choices])
    who = scene.state.figure(question.command.text("who")) or actor
    facts = {"who": who, "choice": question.command.text("choice")}
    return scene.event(
        question.line or f"ask_{question.kind}", **{name: fact for name, fact in facts.items() if fact}
    )


def _asking_for_die(scene: Scene, question: Pending) -> Event:
    actor, target = figures_in(scene, question)
    needed = needed_phrase(scene, needed_for(scene, question))
    if actor is None:
        return scene.event("ask_anyones_roll", needed=needed)
    if not isinstance(actor, Enemy) or target is None:
        return scene.event("ask_attack_roll" if target else "ask_roll", who=actor, needed=needed)
    if scene.state.fight and (roller := scene.state.hero(scene.state.fight.enemy_roller)):
        return scene.event("ask_roll_for_enemy", who=actor, roller=roller, needed=needed)
    if scene.state.question:
        return scene.event("ask_enemy_roll", who=actor, target=target, needed=needed)
    # A counter is the tail of a reply that is already long.
    briefly = needed_phrase(scene, needed_for(scene, question), "needs_briefly")
    return scene.event("ask_counter_roll", who=actor, needed=briefly)


def _asking_for_figure(scene: Scene, question: Pending) -> Event:
    options = [figure for figure in scene.state.figures if figure.id in question.options]
    actor, _ = figures_in(scene, question)
    asking = scene.event(question.line, **({"who": actor} if actor else {}))
    if len(options) > _MOST_OPTIONS_NAMED:
        return asking
    names = [scene.event("brief_name", who=figure) for figure in options]
    return scene.event("ask_among", question=asking, options=names)
