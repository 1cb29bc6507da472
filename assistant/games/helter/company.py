"""Keeping a child company: comfort, a wish, boredom and a remark. At most they ask a yes-or-no question."""

from typing import NoReturn

from assistant.games.helter import look_up, progress, riddles
from assistant.games.helter.options import KIND_IDEA
from assistant.games.helter.play import Asking, Handler, Play
from assistant.games.helter.query import Cue, Query
from assistant.games.helter.state import Pending
from assistant.language.command import Command, Slot

# With no more than this left, finishing is a better cure for boredom than starting over.
_NEARLY_OVER_MINUTES = 10
_SECTIONS_OF_AN_ENDING = 7


def comfort(play: Play) -> None:
    """For a child who is frightened, or with the manner "fight", one who does not want to fight."""
    if play.command.text("manner") == "fight":
        play.tell("no_need_to_fight")
    elif fact := look_up.reassurance(play, play.command.text("words") or ""):
        play.tell("comfort_about", text=fact)
    else:
        play.tell("comfort")
    if not play.state.fighting:
        _offer_to_do_it(play)
        play.prompts = True
        return
    if not play.choices[1:]:
        _offer_a_kind_way(play)
    play.tell("kind_ways", choices=[choice.label for choice in play.choices])
    # A die that is awaited must still be taken. Otherwise a plain yes is enough, and gives the first way.
    if play.awaited is None:
        slots: dict[str, Slot] = {"choice": play.choices[0].label}
        raise Asking(
            Pending(kind="confirm", intent="choose", slots=slots, line="offer_kind_way"), is_worded=True
        )


def _offer_to_do_it(play: Play) -> None:
    """Returns only if the story asks nothing that Bordvenn can do for her."""
    if not play.state.leads or play.state.is_calling_the_roll:
        return
    if play.awaited and play.awaited.intent == "story_roll":
        raise Asking(play.awaited.model_copy(update={"line": "suggest_roll"}))
    if play.line_to_call_out and not play.awaited:
        play.ask_for(Command("call_out"), "confirm", "offer_to_call_out")


def _offer_a_kind_way(play: Play) -> NoReturn:
    if not play.choices:
        play.ask_for(KIND_IDEA, "confirm", "offer_hug")
    play.ask_for(Command("choose", {"choice": play.choices[0].label}), "confirm", "offer_kind_way")


def bored(play: Play) -> None:
    """The offers grow: a way out of the fight, another adventure (once), and then good night."""
    play.tell("bored")
    offered = play.awaited.intent if play.awaited and play.awaited.kind == "confirm" else None
    if _is_sitting_down(play):
        play.tell("soon_to_begin")
        play.prompts = True
        return
    if play.state.fighting and offered is None:
        _offer_a_kind_way(play)
    story, query = play.state.story, Query.of(play.command.text("words") or "", play.content.knowledge.cues)
    wants_it_over = query.cue(Cue.TIME_LEFT) or query.cue(Cue.SLEEPY)
    is_long_left = progress.minutes_left(play) > _NEARLY_OVER_MINUTES
    if story and is_long_left and not (wants_it_over or story.has_offered_switch):
        story.has_offered_switch = True
        _offer_another_adventure(play)
    play.told += progress.time_left(play)
    if is_long_left or offered or not play.adventure_in_progress or query.cue(Cue.SLEEPY):
        play.ask_for(Command("goodnight"), "confirm", "offer_goodnight")
    play.prompts = True


def _offer_another_adventure(play: Play) -> None:
    """Returns only if there is no other, or none to leave."""
    current = play.adventure_in_progress
    if current and (other := next((each for each in play.adventures_on_offer if each is not current), None)):
        subject = play.event("about" if other.subject else "called", about=other.subject or other.title)
        play.tell("another_adventure", subject=subject)
        play.ask_for(Command("start_adventure", {"adventure": other.id}), "confirm", "offer_to_switch")


def shorten(play: Play) -> None:
    """Offers to go to the last few sections, so that the adventure still gets its ending."""
    ahead = run.ahead() if play.adventure_in_progress and (run := play.run) else play.refuse("no_story")
    if len(ahead) > _SECTIONS_OF_AN_ENDING + 1:
        play.ask_for(
            Command("goto", {"section": ahead[-_SECTIONS_OF_AN_ENDING].section}), "confirm", "offer_shortcut"
        )
    play.tell("nearly_over")
    play.prompts = True


def request(play: Play) -> None:
    manner = play.command.text("manner")
    if manner == "story":
        _wish_for_a_story(play)
    elif manner == "fight":
        _wish_for_a_fight(play)
    elif manner == "riddle" and not (
        play.adventure_in_progress or play.state.fighting or _is_sitting_down(play)
    ):
        riddles.pose(play)
    else:
        play.tell(f"request_{manner if manner in ('joke', 'riddle', 'song') else 'other'}")
    play.prompts = True


def _wish_for_a_story(play: Play) -> None:
    _offer_another_adventure(play)
    play.tell("adventures_known", number=len(play.adventures_on_offer))
    if _is_sitting_down(play):
        play.tell("soon_to_begin")
    else:
        play.ask_for(Command("start_adventure"), "adventure")


def _wish_for_a_fight(play: Play) -> None:
    if play.state.fighting:
        play.tell("fight_on")
    elif _is_sitting_down(play):
        play.tell("soon_to_begin")
    else:
        fight = Command("start_fight", {"kinds": (next(iter(play.content.bestiary)),), "counts": (1,)})
        play.ask_for(fight, "confirm", "offer_fight")


def _is_sitting_down(play: Play) -> bool:
    """Another question now would make the game forget a child who is being seated."""
    asked = play.awaited.intent if play.awaited else None
    return not play.state.heroes or asked in ("introduce", "more_players", "lead")


def inspire(play: Play) -> None:
    """For a leader who is out of ideas."""
    play.tell("inspiration_in_fight" if play.state.fighting else "inspiration")


def remark(play: Play) -> None:
    """What was said is not known, so the reply must fit anything."""
    state = play.state
    hero = state.hero(state.fight.last_hero) if state.fight and state.fighting else None
    if hero and hero.is_hurt:
        play.tell("remark_hurt" if hero.standing else "remark_resting", who=hero)
    else:
        play.tell("remark_in_fight" if state.fighting else "remark")
    play.prompts = True


REPORTS: dict[str, Handler] = {
    "comfort": comfort,
    "bored": bored,
    "request": request,
    "remark": remark,
    "inspire": inspire,
    "shorten": shorten,
}
