"""The question for a command that waits for its last piece: a die, a figure, a gift, a yes or a no."""

from dataclasses import replace

from assistant.dialogue.question import Option, Question, Suggestion
from assistant.games.helter import options, riddles
from assistant.games.helter.questions import figures_in, needed_for, needed_phrase
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Enemy, Hero, Pending
from assistant.games.helter.strangers import ASKING_FOR_HEARTS, suggested
from assistant.language.command import Command
from assistant.telling.events import Event

# More names than this are too many for a child to hold in mind.
_MOST_OPTIONS_NAMED = 4
_MOST_ADVENTURES_NAMED = 3


def question(scene: Scene, pending: Pending, situation: Question) -> Question:
    """`situation` is what would be asked if nothing were pending."""
    kind, (actor, _) = pending.kind, figures_in(scene, pending)
    if kind == "roll":
        return _die(scene, pending, situation)
    if kind == "target":
        return _amid(situation, _figure(scene, pending))
    if kind == "spell" and isinstance(actor, Hero):
        return _amid(situation, _spell(scene, actor))
    if kind == "gift" and isinstance(actor, Hero):
        return _gift(scene, actor)
    if kind == "class":
        return _class(scene, pending)
    if kind == "adventure":
        return _adventure(scene)
    if kind == "loose_riddle":
        return riddles.question(scene)
    if pending.line == ASKING_FOR_HEARTS:
        card = suggested(scene, pending.command)
        return Question(kind, (scene.event(pending.line, who=card, hearts=card.hearts),))
    prompt = (_line(scene, pending),)
    if kind == "choice":
        return replace(situation, kind=kind, prompt=prompt)
    if kind == "confirm":
        return replace(_confirm(scene, prompt, situation), no_decides=bool(pending.if_no))
    if kind == "name":
        return Question(kind, prompt, help=(scene.event("help_name"),), is_amid_talk=bool(scene.state.fight))
    return _amid(situation, Question(kind, prompt, is_amid_talk=bool(scene.state.fight)))


def _confirm(scene: Scene, prompt: tuple[Event, ...], situation: Question) -> Question:
    """Whoever ignores the question may well be answering the story, but a stray word turns no page."""
    asked = Question("confirm", prompt, help=(scene.event("help_confirm"),), is_amid_talk=False)
    if not (scene.page or scene.state.fight):
        return asked
    return replace(
        asked,
        options=situation.options,
        responses={act: each for act, each in situation.responses.items() if each != situation.any_answer},
        is_amid_talk=situation.is_amid_talk,
        text=situation.text,
    )


def _amid(situation: Question, asked: Question) -> Question:
    """A child who has begun one move in a fight may still think of a kinder one."""
    ideas = {"idea": situation.responses["idea"]} if "idea" in situation.responses else {}
    return replace(asked, responses=ideas)


def _line(scene: Scene, pending: Pending) -> Event:
    if pending.line == "ask_choice":
        return scene.event("ask_choice", choices=_names(options.choices(scene)))
    who = scene.state.figure(pending.command.text("who")) or figures_in(scene, pending)[0]
    facts = {"who": who, "choice": pending.command.text("choice")}
    given = {name: fact for name, fact in facts.items() if fact}
    return scene.event(pending.line or f"ask_{pending.kind}", **given)


def _die(scene: Scene, pending: Pending, situation: Question) -> Question:
    leads = scene.state.leads
    asked = Question(
        "roll",
        (_ask_for_die(scene, pending),),
        help=(scene.event("help_roll"),),
        suggestion=Suggestion(scene.event("suggest_roll"), Command("roll_for_me")),
        text=situation.text,
    )
    if pending.line == "suggest_roll":
        # The die is still awaited, so she may yet throw it herself.
        asked = replace(asked, kind="confirm", prompt=(scene.event(pending.line),))
    if pending.intent == "story_roll":
        return replace(_amid(situation, asked), options=options.choices(scene))
    if leads and scene.state.fighting and pending.intent in ("attack", "idea"):
        return replace(_amid(situation, asked), options=options.fight_or_kindness(scene))
    return _amid(situation, asked) if leads and pending.intent == "idea" else asked


def _ask_for_die(scene: Scene, pending: Pending) -> Event:
    actor, target = figures_in(scene, pending)
    needed = needed_phrase(scene, needed_for(scene, pending))
    if actor is None:
        return scene.event("ask_anyones_roll", needed=needed)
    if not isinstance(actor, Enemy) or target is None:
        return scene.event("ask_attack_roll" if target else "ask_roll", who=actor, needed=needed)
    if scene.state.fight and (roller := scene.state.hero(scene.state.fight.enemy_roller)):
        return scene.event("ask_roll_for_enemy", who=actor, roller=roller, needed=needed)
    if scene.state.question:
        return scene.event("ask_enemy_roll", who=actor, target=target, needed=needed)
    # A counter is the tail of a reply that is already long.
    briefly = needed_phrase(scene, needed_for(scene, pending), "needs_briefly")
    return scene.event("ask_counter_roll", who=actor, needed=briefly)


def _figure(scene: Scene, pending: Pending) -> Question:
    figures = [figure for figure in scene.state.figures if figure.id in pending.options]
    prompt = _line(scene, pending)
    if len(figures) <= _MOST_OPTIONS_NAMED:
        names = [scene.event("brief_name", who=figure) for figure in figures]
        prompt = scene.event("ask_among", question=prompt, options=names)
    return Question("target", (prompt,), options.figures(scene, figures), (scene.event("help_pick"),))


def _spell(scene: Scene, hero: Hero) -> Question:
    offered = options.moves(scene, *(["arrow"] if scene.state.fighting else []), "heal", *hero.spells)
    spells = [scene.event(f"spell_{option.command.intent}") for option in offered]
    prompt = scene.event("ask_spell", who=hero, spells=spells)
    return Question("spell", (prompt,), offered, (scene.event("help_spell"),))


def _gift(scene: Scene, hero: Hero) -> Question:
    gifts = options.gifts(scene, hero)
    offers = [scene.event(f"gift_offer_{gift.command.text('gift')}", name=gift.name) for gift in gifts]
    return _pick(scene, "gift", scene.event("ask_gift", who=hero, offers=offers), gifts)


def _class(scene: Scene, pending: Pending) -> Question:
    classes, player = options.classes(scene), str(pending.command.values("players")[0])
    # The only child at the table has just been greeted by name.
    is_alone = scene.state.expected == [player]
    prompt = scene.event(
        pending.line or ("ask_class_alone" if is_alone else "ask_class"),
        player=player,
        classes=_names(classes),
    )
    least_taken = min(
        classes, key=lambda each: len(scene.state.of_kind(str(each.command.values("classes")[0])))
    )
    asked = _pick(scene, "class", prompt, classes)
    return replace(asked, help=(scene.event("help_class"),), responses={"unsure.you": least_taken.command})


def _adventure(scene: Scene) -> Question:
    subjects = [
        scene.event("about" if each.subject else "called", about=each.subject or each.title)
        for each in scene.adventures_on_offer[:_MOST_ADVENTURES_NAMED]
    ]
    prompt = scene.event("ask_adventure", subjects=subjects)
    # "Overrask meg" leaves it to us.
    surprise = {"unsure.you": Command("start_adventure")}
    asked = _pick(scene, "adventure", prompt, options.adventures(scene))
    own_way = () if scene.state.leads else (scene.event("may_play_freely"),)
    return replace(asked, prompt=(*own_way, prompt), responses=surprise, cue="storytelling")


def _pick(scene: Scene, kind: str, prompt: Event, among: tuple[Option, ...]) -> Question:
    return Question(kind, (prompt,), among, (scene.event("help_pick"),), is_amid_talk=False)


def _names(among: tuple[Option, ...]) -> list[str]:
    return [option.name for option in among]
