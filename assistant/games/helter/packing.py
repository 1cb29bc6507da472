"""The leader puts things in the bag and takes them out. One that the adventure knows opens its ways too."""

from assistant.games.helter import bag, diary
from assistant.games.helter.naming import ME
from assistant.games.helter.play import Handler, Play
from assistant.language.morphology import Article, inflections, lemma
from assistant.language.numbers import NUMBERS, spell
from assistant.language.words import keys_of
from assistant.story.creatures import noun
from assistant.telling.rude_words import is_rude

MAX_THINGS = 40
MAX_THING_LENGTH = 60


def find(play: Play) -> None:
    thing = _as_said(play)
    if not keys_of(thing) or len(thing) > MAX_THING_LENGTH or any(map(is_rude, keys_of(thing))):
        play.refuse("thing_not_caught")
    if ME in play.command.values("who"):
        # It is most likely a child's wish.
        play.doubt()
    play.fill(who=None)
    own = bag.the_same(play, thing, play.adventure.things.values()) if play.page and play.adventure else None
    if own and play.page and own not in play.page.bag and _set_in_story(play, own, is_carried=True):
        # One that the party brought along is that very thing.
        play.state.things = [each for each in play.state.things if each != thing]
        play.tell("packed", thing=own)
        return
    diary.note(play, "found", [], [thing])
    if same := bag.the_same(play, thing, play.bag):
        if not thing.split()[1:]:
            play.retell("already_packed", thing=same)
        if same.endswith(" ".join(thing.split()[1:])):
            play.doubt(play.event("already_packed", thing=same))
    for place, earlier in enumerate(play.state.things):
        if total := _added_up(earlier, thing):
            play.state.things[place] = total
            play.tell("added_up", thing=total)
            return
    if len(play.state.things) >= MAX_THINGS:
        play.refuse("bag_is_full", limit=MAX_THINGS)
    play.state.things.append(thing)
    play.tell("packed", thing=thing)


def _as_said(play: Play) -> str:
    """Before a definite noun, an article and its words belong to something else: "i en hule lå nøkkelen"."""
    command = play.command
    name, count = (command.text("thing") or "").strip().lower(), command.number("count")
    if command.text("each") and play.state.heroes[1:]:
        article: Article = "et" if command.text("article") == "et" else "en"
        plural = name if (count or 1) > 1 else noun(name, article=article).plural
        return f"{spell(_for_all(play))} {plural}"
    is_definite = lemma(name) != name and name.endswith(("en", "et", "ene"))
    opening = command.text("article") if count is None else spell(count)
    if is_definite or not opening:
        return name
    return " ".join(map(str, (opening, *command.values("looks"), name))).lower()


def _for_all(play: Play) -> int:
    return (play.command.number("count") or 1) * len(play.state.heroes)


def _count_of(thing: str) -> int:
    return NUMBERS.get(thing.split()[0], 1)


def _added_up(*things: str) -> str | None:
    """ "Tre mynter" and "en mynt" are "fire mynter". With any other difference, they are kept apart."""
    words = [thing.split()[1:] for thing in things]
    total = sum(map(_count_of, things))
    if not all(words) or len({tuple(map(lemma, each)) for each in words}) > 1 or spell(total) not in NUMBERS:
        return None
    several = (each for thing, each in zip(things, words, strict=True) if _count_of(thing) > 1)
    return " ".join([spell(total), *plural]) if (plural := next(several, None)) else None


def lose(play: Play) -> None:
    thing = bag.the_same(play, play.command.text("thing") or "", play.bag) or play.refuse("not_in_the_bag")
    if thing in play.state.things:
        place, taken = play.state.things.index(thing), _how_many(play)
        if thing.split()[0] in NUMBERS and (taken or 0) > _count_of(thing):
            play.refuse("not_so_many", thing=thing)
        play.state.things[place : place + 1] = rest = _what_is_left(thing, taken)
        if rest:
            play.tell("some_are_left", thing=rest[0])
            return
    elif not _set_in_story(play, thing, is_carried=False):
        play.refuse("story_needs_it", thing=thing)
    diary.note(play, "lost", [], [thing])
    play.tell("unpacked", thing=thing)


def _how_many(play: Play) -> int | None:
    """None for all of it. "Bollen" is one."""
    if play.command.text("each"):
        return _for_all(play)
    word = (play.command.text("thing") or "").rpartition(" ")[2]
    form = inflections(lemma(word)).get(word)
    return play.command.number("count") or (1 if form and form.is_definite and not form.is_plural else None)


def _what_is_left(thing: str, taken: int | None) -> list[str]:
    """One waffle from "tre vafler" leaves two."""
    words = thing.split()[1:]
    left = _count_of(thing) - taken if taken and words else 0
    if left == 1:
        single = noun(lemma(words[-1]))
        return [f"{single.article} {single.name}"]
    return [" ".join([spell(left), *words])] if left > 1 else []


def _set_in_story(play: Play, thing: str, is_carried: bool) -> bool:
    """Gives whether it is the adventure's, and its bag is now as it should be."""
    run, things = play.run, play.adventure.things if play.page and play.adventure else {}
    name = next((name for name, spoken in things.items() if spoken == thing), None)
    if run is None or name is None:
        return False
    run.overrule(name, int(is_carried))
    return (thing in play.bag) == is_carried


ASIDES: dict[str, Handler] = {"find": find, "lose_thing": lose}
