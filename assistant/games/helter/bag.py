"""The things of an adventure as a child names them, and when each has been in the bag."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from assistant.games.helter.query import Cue, Query
from assistant.games.helter.scene import Scene
from assistant.language.morphology import compound_parts, inflections, is_kind_of, lemma, same_word
from assistant.language.words import keys_of


def all_things(scene: Scene) -> list[str]:
    return [*(scene.adventure.things.values() if scene.adventure else ()), *scene.state.things]


def ever_carried(scene: Scene) -> list[str]:
    """The latest first."""
    pages = run.pages() if scene.page and (run := scene.run) and run.story.things else []
    carried = (thing for _, page in reversed(pages) for thing in page.bag)
    return [*dict.fromkeys([*scene.state.things, *carried])]


def sections_since_losing(scene: Scene, thing: str) -> set[str]:
    pages = [page for _, page in run.pages()] if thing in ever_carried(scene) and (run := scene.run) else []
    return {page.id for page in takewhile(lambda page: thing not in page.bag, reversed(pages))}


def noun_of(scene: Scene, thing: str) -> str:
    """ "En stor pose med mel" is a "pose"."""
    return _description(scene, thing)[-1]


def _description(scene: Scene, thing: str) -> tuple[str, ...]:
    query = Query(keys_of(thing), scene.content.knowledge.cues)
    places = range(min(query.content, default=0), len(query.words))
    return tuple(query.words[at] for at in takewhile(query.content.__contains__, places)) or query.words


def phrases(scene: Scene, things: Iterable[str]) -> dict[str, str]:
    """Each way to name one of them, and the words that `named_in` finds it by."""
    return {phrase: words for thing in things for phrase, words in _phrases(scene, thing)}


def _phrases(scene: Scene, thing: str) -> Iterator[tuple[str, str]]:
    *described, noun = _description(scene, thing)
    yield thing, thing
    for word in (noun, lemma(noun), *(last for _, last in compound_parts(noun))):
        for form in (word, *inflections(word)):
            yield form, word
            if described:
                yield " ".join([*described, form]), thing


def named_in(scene: Scene, query: Query) -> str | None:
    """Of two that fit as well, it is the one that was carried last."""
    things = dict.fromkeys([*ever_carried(scene), *all_things(scene)])
    said = [query.words[place] for place in query.content]
    fitting = [each for each in things if any(is_kind_of(noun_of(scene, each), word) for word in said)]
    return max(
        fitting,
        key=lambda thing: sum(same_word(key, word) for key in keys_of(thing) for word in said),
        default=None,
    )


def the_same(scene: Scene, said: str, things: Iterable[str]) -> str | None:
    """The one that these words name. "En blå nøkkel" is not "en rød nøkkel", but "nøkkelen" is."""
    words = _description(scene, said)

    def fits(thing: str) -> bool:
        own = _description(scene, thing)
        has_its_looks = all(any(same_word(word, each) for each in own) for word in words[:-1]) or not own[1:]
        return bool(words and own) and is_kind_of(own[-1], words[-1]) and has_its_looks

    return min(filter(fits, things), key=lambda thing: thing != said, default=None)


def asked_after(scene: Scene, query: Query) -> str | None:
    """The thing whose whereabouts is asked for. Until it is found, that is for the story to tell."""
    thing, cues = named_in(scene, query), query.cue(Cue.BAG) | query.cue(Cue.WHEREABOUTS)
    if thing is None or not cues or query.cue(Cue.WHY):
        return None
    others = (query.words[place] for place in query.content - cues)
    is_all = all(any(is_kind_of(key, word) for key in keys_of(thing)) for word in others)
    return thing if query.cue(Cue.BAG) or (is_all and thing in ever_carried(scene)) else None


def wrongly_packed(scene: Scene, answer: str) -> str | None:
    """A thing that has left the bag, in an answer that may put it there."""
    said = Query(keys_of(answer), scene.content.knowledge.cues)
    thing = named_in(scene, said) if said.cue(Cue.BAG) else None
    return thing if thing in ever_carried(scene) and thing not in scene.bag else None
