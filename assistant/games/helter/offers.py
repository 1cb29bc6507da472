"""What would work right now. Each candidate is tried on the rules, so nothing offered is refused."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from assistant.dialogue.question import Question
from assistant.games.helter.asked import asked_in
from assistant.games.helter.dice import SIMPLE_ROLL
from assistant.games.helter.library import LESSON
from assistant.games.helter.naming import SELF
from assistant.games.helter.questions import awaited, figures_in
from assistant.games.helter.referee import carry_out
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Figure, Hero, Pending
from assistant.games.plug import Refusal
from assistant.language.command import TOLD, Command
from assistant.story.challenges import Darkness, Lock, Riddle

# The page has places of their own for these answers.
_DRAWN_APART = ("choose", "guess", "seat")


@dataclass(frozen=True)
class Offer:
    """Either one command, or one for each figure that it can be aimed at."""

    picture: str
    label: str
    command: Command | None = None
    targets: dict[str, Command] = field(default_factory=dict)


def works(scene: Scene, command: Command) -> bool:
    try:
        carry_out(scene, command, Random(0))
    except Refusal:
        return False
    return True


def offers(scene: Scene) -> list[Offer]:
    question = awaited(scene)
    candidates = [*_answers(asked_in(scene)), *_actions(scene, question), *_story_moves(scene, question)]
    return _working(scene, candidates)


def _working(scene: Scene, candidates: Sequence[Offer]) -> list[Offer]:
    return [
        offer for offer in candidates if works(scene, offer.command or next(iter(offer.targets.values())))
    ]


def _answers(question: Question) -> Iterator[Offer]:
    if question.kind == "confirm":
        yield Offer("yes", "Ja", Command("yes"))
        yield Offer("no", "Nei", Command("no"))
    for option in () if question.needs_cue else question.options:
        if option.picture and option.command.intent not in _DRAWN_APART:
            yield Offer(option.picture, option.name, option.command)


def _actions(scene: Scene, question: Pending | None) -> Iterator[Offer]:
    state = scene.state
    asked = figures_in(scene, question)[0] if question else None
    hero = asked if isinstance(asked, Hero) and state.fighting else state.hero(state.whose_turn)
    hurt = [other for other in state.standing_heroes if other.is_hurt]
    if not state.fighting:
        healers = [other for other in state.standing_heroes if other.mana]
        if hurt and healers:
            yield _aimed("heal", "Helbred", healers[0] if len(healers) == 1 else None, hurt)
        return
    if hero:
        yield _aimed("attack", "Angrip", hero, state.standing_enemies)
        yield _aimed("arrow", "Magisk pil", hero, state.standing_enemies)
        if hurt:
            yield _aimed("heal", "Helbred", hero, hurt)
    yield Offer("skip", "Hopp over", Command("skip"))


def _aimed(intent: str, label: str, actor: Hero | None, targets: Sequence[Figure]) -> Offer:
    """With no actor, the game asks who."""
    command = Command(intent).with_slots(actor=actor.id if actor else None)
    commands = {target.id: command.with_slots(target=target.id) for target in targets}
    return Offer(intent, label, targets=commands)


def _story_moves(scene: Scene, question: Pending | None) -> Iterator[Offer]:
    state, page, challenge = scene.state, scene.page, scene.challenge
    if isinstance(challenge, Lock):
        yield Offer("open", "Åpne", Command("open"))
    if isinstance(challenge, Darkness):
        yield Offer("light", "Lys", Command("light", {"source": "spell"}))
        yield Offer("lykt", "Lykten", Command("light", {"source": "lantern"}))
    if isinstance(challenge, Riddle):
        yield Offer("hint", "Hint", Command("hint"))
    if state.fight and not state.standing_enemies and not (question and question.kind == "confirm"):
        yield Offer("finish", "Møtet er fullført", Command("complete_encounter"))
    if state.fight:
        return
    if page:
        yield Offer("next", "Neste", Command("next"))
        yield Offer("previous", "Forrige", Command("previous"))
    if state.heroes and (page is None or page.is_ending):
        yield Offer("start", "Start eventyret", Command("start_adventure"))
    if (page is None or page.is_ending) and not (state.is_free or state.diary):
        yield Offer("pencil", "Dikt selv", Command("free_play"))
    if state.heroes and state.story is None and not state.played:
        yield Offer("hint", "Lær å spille", Command("start_adventure", {"adventure": LESSON}))


def possible_commands(scene: Scene) -> list[Command]:
    state, question = scene.state, awaited(scene)
    if not state.heroes:
        example = Command("seat", {"players": ("Ola",), "classes": (next(iter(scene.content.classes)),)})
        return [Command("introduce", {"players": ("Ola",)}), example, Command("list_classes")]
    commands = []
    if state.is_free and not (state.fight or question):
        return [*_improvising(scene)]
    if question and question.kind == "roll":
        commands += [Command("roll"), Command("roll_for_me"), Command("needed")]
    answers = [option.command for option in asked_in(scene).named_options]
    commands += [answer for answer in answers if answer.intent == "target"][:3]
    choices = [answer for answer in answers if answer.intent == "choose"]
    actions = [offer.command or next(iter(offer.targets.values())) for offer in offers(scene)]
    commands += [*actions[:2], *choices, *actions[2:]] if state.fight else [*choices, *actions]
    if state.story is None and state.fight is None:
        commands.append(
            Command("start_fight", {"counts": (1,), "kinds": (next(iter(scene.content.bestiary)),)})
        )
    return [_reflexive(command) for command in commands if works(scene, command)]


def _improvising(scene: Scene) -> Iterator[Command]:
    """One example of each kind of ruling."""
    hero, told = scene.state.heroes[0].id, {TOLD: "yes"}
    yield Command("start_fight", {"counts": (1,), "kinds": (next(iter(scene.content.bestiary)),)})
    yield Command("simple_roll", {"actor": hero, "needed": SIMPLE_ROLL, **told})
    yield Command("find", {"article": "en", "thing": "nøkkel"})
    yield Command("inspire")


def _reflexive(command: Command) -> Command:
    """Help says "Ola helbreder seg selv", and not "Ola helbreder Ola"."""
    is_own = command.intent == "heal" and command.text("actor") == command.text("target")
    return command.with_slots(target=SELF) if is_own else command
