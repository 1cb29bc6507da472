"""The one description of what the table is asked: its words, answers, help and responses."""

from dataclasses import replace

from assistant.dialogue.question import Audience, Option, Question, Suggestion
from assistant.games.helter import asked_by_rules, asked_by_story, options, waking
from assistant.games.helter.naming import names_for
from assistant.games.helter.questions import awaited
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Hero
from assistant.games.helter.strangers import ASKING_FOR_HEARTS
from assistant.language.command import Command
from assistant.telling.events import Event, Told

# At any question that does not answer them in its own way.
_RESPONSES = {
    "scared": Command("comfort"),
    "refuse.fight": Command("comfort"),
    "stop": Command("goodnight"),
    "bored": Command("bored"),
    "word": Command("look_up"),
    "why": Command("look_up"),
    "request": Command("request"),
}
# With no adult to answer her, a child hears that she was heard.
_REMARKS = dict.fromkeys(("reply", "idea"), Command("remark"))
# A stray word at a choice is most likely a wish, and the table then helps a child who is stuck.
_NOT_ON_OFFER = dict.fromkeys(("reply.along", "reply.guess"), Command("not_on_offer"))


def asked_in(scene: Scene) -> Question:
    state, question = scene.state, _by_situation(scene)
    if pending := awaited(scene):
        question = asked_by_rules.question(scene, pending, question)
    if state.is_calling_the_roll:
        question = _roll_call(scene, question)
    # An adult who leads is better helped by a list of commands.
    is_for_a_child = state.leads or (state.leads is None and question.kind in ("name", "class"))
    # Until somebody has said who leads, an answer during the set-up must never meet silence.
    is_in_play = state.story or state.fight or state.diary or (pending and pending.line == ASKING_FOR_HEARTS)
    is_setting_up = question.kind in ("name", "class", "confirm") and not is_in_play
    is_alone = state.leads or (state.leads is None and is_setting_up)
    return replace(
        question,
        closed=options.closed_choices(scene) if question.text else (),
        help=(*question.help, *question.prompt) if is_for_a_child else (),
        responses={**_usual_responses(scene, question), **question.responses},
        audience=Audience.CHILDREN if is_alone else Audience.FAMILY,
        opponents=tuple(name for enemy in state.standing_enemies for name in names_for(state, enemy)),
        actors="hero",
        targets="enemy",
    )


def _usual_responses(scene: Scene, question: Question) -> dict[str, Command]:
    responses = dict(_RESPONSES)
    if scene.state.roll_call == "due":
        responses["social.hello"] = Command("welcome")
    if scene.state.leads:
        is_a_pick = not question.is_amid_talk and len(question.named_options) > 1
        responses |= _REMARKS | (_NOT_ON_OFFER if is_a_pick else {})
    return responses


def secret_words(scene: Scene) -> list[str]:
    """The answer to the open riddle, or the thing to guess."""
    return [phrase for each in _by_situation(scene).options if each.is_secret for phrase in each.phrases]


def prompt_after_a_move(scene: Scene) -> tuple[Told, ...]:
    """Less than the whole prompt: the story has asked its own question, and a fight needs no menu."""
    state = scene.state
    if state.is_calling_the_roll or awaited(scene) or (state.fight and not state.heroes):
        return asked_in(scene).prompt
    hero = state.hero(state.turn)
    return (scene.event("your_turn", who=hero),) if state.fighting and hero else ()


def _by_situation(scene: Scene) -> Question:
    state, page = scene.state, scene.page
    if state.fighting:
        return _turn(scene)
    # A story that Bordvenn leads takes any reply already, and goes on from it.
    if waking.sleepers(scene) and not (state.leads and scene.adventure_in_progress):
        return waking.question(scene)
    if state.fight:
        return Question(prompt=() if state.heroes else (scene.event("no_heroes"),))
    if page is None or (page.is_ending and not state.leads):
        if state.heroes and not state.leads and (state.is_free or state.diary):
            return Question()
        line = "ask_name" if not state.heroes else "ask_to_begin" if state.leads else "how_to_begin"
        return Question(prompt=(scene.event(line),), options=options.adventures(scene), cue="storytelling")
    return asked_by_story.question(scene, page)


def _turn(scene: Scene) -> Question:
    hero, kind_ways = scene.state.hero(scene.state.turn), options.choices(scene)
    turn = Question(text=asked_by_story.text_of(scene), responses=asked_by_story.IDEAS)
    if not scene.state.leads or hero is None:
        prompt = (scene.event("your_turn", who=hero),) if hero else ()
        return replace(turn, prompt=prompt, options=options.fight_or_kindness(scene))
    return replace(
        turn,
        kind="turn",
        prompt=(_ask_action(scene, hero, kind_ways),),
        options=(
            *options.moves(scene, "attack"),
            *kind_ways,
            options.kindness(scene),
            *options.moves(scene, "arrow"),
        ),
        help=(scene.event("help_turn"),),
        suggestion=Suggestion(scene.event("suggest_attack"), Command("attack")),
    )


def _ask_action(scene: Scene, hero: Hero, kind_ways: tuple[Option, ...]) -> Event:
    kindly: list[str | Event] = [option.name for option in kind_ways] or [scene.event("something_kind")]
    shooting = [scene.event("shooting")] if hero.mana else []
    return scene.event("ask_action", who=hero, ways=[scene.event("attacking"), *kindly, *shooting])


def _roll_call(scene: Scene, underneath: Question) -> Question:
    """Whatever would answer the question underneath still does."""
    state = scene.state
    calling = replace(
        underneath,
        kind="confirm",
        prompt=(scene.event(f"ask_{state.roll_call}", players=state.expected),),
        help=(),
        any_answer=None,
        silence=None,
        suggestion=None,
        is_amid_talk=True,
    )
    if state.roll_call == "all_here":
        return calling
    children = tuple(
        Option(Command("attendance", {"absent": (hero.player,)}), (hero.player,), picture=hero.kind)
        for hero in (*state.heroes, *state.away)
        if hero.player and hero.player in state.expected
    )
    begin = Suggestion(scene.event("suggest_all_here"), Command("attendance"))
    return replace(calling, kind="absent", options=(*children, *underneath.options), suggestion=begin)
