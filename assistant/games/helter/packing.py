"""The leader puts things in the bag and takes them out. One that the adventure knows opens its ways too."""

from assistant.games.helter import bag
from assistant.games.helter.play import Handler, Play
from assistant.language.morphology import lemma
from assistant.language.numbers import spell
from assistant.language.words import keys_of
from assistant.telling.rude_words import is_rude

MAX_THINGS = 40
MAX_THING_LENGTH = 60


def find(play: Play) -> None:
    thing = _as_said(play)
    if not keys_of(thing) or len(thing) > MAX_THING_LENGTH or any(map(is_rude, keys_of(thing))):
        play.refuse("thing_not_caught")
    own = bag.the_same(play, thing, bag.all_things(play))
    if own and own in play.bag and not play.command.number("count"):
        play.retell("already_packed", thing=own)
    if not (own and _set_in_story(play, own, is_carried=True)):
        if len(play.state.things) >= MAX_THINGS:
            play.refuse("bag_is_full", limit=MAX_THINGS)
        play.state.things.append(own := thing)
    play.tell("packed", thing=own)


def _as_said(play: Play) -> str:
    """Before a definite noun, an article and its words belong to something else: "i en hule lå nøkkelen"."""
    command = play.command
    noun, count = (command.text("thing") or "").strip().lower(), command.number("count")
    if count is None and (
        command.text("article") is None or (lemma(noun) != noun and noun.endswith(("en", "et")))
    ):
        return noun
    opening = command.text("article") if count is None else spell(count)
    return " ".join(map(str, (opening, *command.values("looks"), noun))).lower()


def lose(play: Play) -> None:
    thing = bag.the_same(play, play.command.text("thing") or "", play.bag) or play.refuse("not_in_the_bag")
    if thing in play.state.things:
        play.state.things.remove(thing)
    elif not _set_in_story(play, thing, is_carried=False):
        play.refuse("story_needs_it", thing=thing)
    play.tell("unpacked", thing=thing)


def _set_in_story(play: Play, thing: str, is_carried: bool) -> bool:
    """Gives whether it is the adventure's, and its bag is now as it should be."""
    run, things = play.run, play.adventure.things if play.page and play.adventure else {}
    name = next((name for name, spoken in things.items() if spoken == thing), None)
    if run is None or name is None:
        return False
    run.overrule(name, int(is_carried))
    return (thing in play.bag) == is_carried


ASIDES: dict[str, Handler] = {"find": find, "lose_thing": lose}
