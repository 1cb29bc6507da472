"""The leader's buttons: a few tiles, and a sheet for each kind of ruling.

The view is drawn at every change, so plain conditions decide what is offered, and a test holds them to the
rules.
"""

from collections.abc import Iterator
from typing import Any

from assistant.games.helter import waking
from assistant.games.helter.cards import ENEMY_MAX, Stat
from assistant.games.helter.corrections import printed
from assistant.games.helter.dice import FACES
from assistant.games.helter.naming import EVERYONE, MAX_NAME_LENGTH, MAX_OF_A_KIND
from assistant.games.helter.offers import Offer
from assistant.games.helter.packing import MAX_THING_LENGTH, MAX_THINGS
from assistant.games.helter.roster import has_room_for
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Figure
from assistant.games.helter.strangers import suggested
from assistant.language.command import TOLD, Command, Slot

Json = dict[str, Any]

# The way, the stat, its picture, the sign on the button, and what the button is called.
_ADJUSTMENTS: tuple[tuple[str, Stat, str, str, str], ...] = (
    ("down", "hearts", "heart", "\N{MINUS SIGN}", "Mister hjerte"),
    ("up", "hearts", "heart", "+", "Får hjerte"),
    ("down", "mana", "mana", "\N{MINUS SIGN}", "Mister stjerne"),
    ("up", "mana", "mana", "+", "Får stjerne"),
)


def leader_tiles(scene: Scene) -> Iterator[Offer]:
    state = scene.state
    if sleepers := waking.sleepers(scene):
        yield Offer("sol", "Vekk heltene" if sleepers[1:] else "Vekk helten", Command("help_up"))
    if state.heroes and (state.fight or scene.challenge):
        yield Offer("yes", "Godta ideen", Command("accept_idea"))
    if state.fight or scene.challenge:
        yield Offer("finish", "Møtet er fullført", Command("complete_encounter"))
    if state.heroes and not (state.fight or scene.adventure_in_progress):
        yield Offer("hint", "Gi meg en idé", Command("inspire"))


def leader_sheets(scene: Scene) -> list[Json]:
    """A group's fields give slots to whichever of its buttons is tapped."""
    sheets = (
        ("heart", "Hjerter", "Hjerter og stjerner", _hearts_and_stars(scene)),
        ("dice", "Kast", "Kast og påfunn", _rolls(scene)),
        ("monster", "Fiender", "Fiender", _enemies(scene)),
        ("bag", "Ting", "Ting i sekken", _bag(scene)),
        ("pencil", "Mer", "Egne monstre og ideer", _more(scene)),
    )
    return [
        {"picture": picture, "label": label, "title": title, "groups": filled}
        for picture, label, title, groups in sheets
        if (filled := [group for group in groups if group["rows"] or group["buttons"]])
    ]


def _hearts_and_stars(scene: Scene) -> Iterator[Json]:
    state = scene.state
    figures: list[Figure] = [*state.heroes, *(enemy for enemy in state.enemies if not enemy.friend)]
    rows = [
        _row(scene.name(figure), _adjustments([figure], who=figure.id), figure.kind, _what_is_left(figure))
        for figure in figures
    ]
    if state.heroes[1:]:
        reached: list[Figure] = [*(state.standing_heroes if state.fighting else state.heroes)]
        rows.insert(0, _row("Alle heltene", _adjustments(reached, who=EVERYONE)))
    yield _group("Mister eller får", fields=[_number("amount", "Antall", 1, 1, ENEMY_MAX)], rows=rows)
    if any(hero.is_hurt or hero.mana < hero.max_mana for hero in state.heroes):
        yield _group("Hvile", buttons=[_button("heal", "Fyll opp alt", "refill")])


def _adjustments(figures: list[Figure], **who: Slot) -> list[Json]:
    """One that would change nothing keeps its place, so that the columns stay straight."""

    def has_room(figure: Figure, way: str, stat: Stat) -> bool:
        return figure.value(stat) != (0 if way == "down" else printed(figure, stat))

    return [
        _button(picture, label, "adjust", stat=stat, way=way, amount=1, **who)
        | {"sign": sign}
        | ({} if any(has_room(figure, way, stat) for figure in figures) else {"command": None})
        for way, stat, picture, sign, label in _ADJUSTMENTS
    ]


def _what_is_left(figure: Figure) -> str:
    stars = f", {figure.mana} {'stjerne' if figure.mana == 1 else 'stjerner'}" if figure.max_mana else ""
    return f"{figure.hearts} {'hjerte' if figure.hearts == 1 else 'hjerter'}{stars}"


def _rolls(scene: Scene) -> Iterator[Json]:
    state, heroes = scene.state, scene.state.standing_heroes
    rows = [_row(scene.name(hero), _calls(actor=hero.id), hero.kind) for hero in heroes]
    # In a fight, a roll takes one hero's turn.
    if heroes[1:] and not state.fight:
        rows.insert(0, _row("Alle heltene", _calls(everyone="yes")))
    plain = [_button("dice", "Enkelt kast", "simple_roll")] if state.fighting else []
    yield _group("Hva må terningen minst vise?", rows=rows, buttons=plain)
    if state.fighting:
        targets = {enemy.id: scene.name(enemy) for enemy in state.standing_enemies}
        rows = [_row(scene.name(hero), _ideas(hero.id), hero.kind) for hero in heroes]
        yield _group("Et påfunn i kampen", fields=[_pick("target", "Mot hvem", targets)], rows=rows)


def _calls(**who: Slot) -> list[Json]:
    return [
        _button(f"die-{face}", f"Må få {face}", "simple_roll", needed=face, **who) | {"sign": ""}
        for face in FACES[1:]
    ]


def _ideas(hero: str) -> list[Json]:
    """As told by the leader, who then need not be asked whether the idea is welcome."""
    return [
        _button(picture, label, "idea", actor=hero, manner=manner, **{TOLD: "yes"})
        for picture, label, manner in (("hint", "Triks", "daring"), ("hjerte", "Noe snilt", "kind"))
    ]


def _enemies(scene: Scene) -> Iterator[Json]:
    state, standing = scene.state, scene.state.standing_enemies
    rows = [_row(scene.name(enemy), _ways_out(target=enemy.id), enemy.kind) for enemy in standing]
    if standing[1:]:
        rows.insert(0, _row("Alle fiendene", _ways_out(everyone="yes")))
    fleeing = [_button("sko", "Heltene flykter", "flee")] if state.fighting else []
    yield _group("I kampen", rows=rows, buttons=[*fleeing, *_one_fewer(scene)])
    # A kind that is known only from the table goes with the last of them.
    cards = scene.bestiary if standing else {**scene.content.bestiary, **state.invented}
    # The leader's own come first, or they would drown in the bestiary.
    kinds = [
        _button(kind, card.name, "start_fight", kinds=kind, counts=1)
        for kind, card in (state.invented | cards).items()
        if has_room_for(state, kind)
    ]
    count = _number("counts", "Antall", 1, 1, MAX_OF_A_KIND)
    yield _group("Sett inn fiender", fields=[count], buttons=kinds)


def _ways_out(**who: Slot) -> list[Json]:
    return [
        _button("flag", "Gir seg", "enemy_flees", **who),
        _button("hjerte", "Blir venn", "befriend", **who),
    ]


def _one_fewer(scene: Scene) -> Iterator[Json]:
    """Once one of a kind is out, the rules may take a count to be of those that are left."""
    for kind, card in {enemy.kind: enemy.card for enemy in scene.state.enemies}.items():
        twins = scene.state.of_kind(kind)
        if twins[1:] and all(twin.standing for twin in twins):
            yield _button(kind, f"Færre {card.plural}", "recount", kind=kind, count=len(twins) - 1)


def _bag(scene: Scene) -> Iterator[Json]:
    if len(scene.state.things) < MAX_THINGS:
        thing = _words("thing", "Hva finner de?", MAX_THING_LENGTH, "en gullnøkkel")
        yield _group("Ny ting", fields=[thing], buttons=[_button("bag", "Legg i sekken", "find")])
    rows = [_row(thing, [_button("bin", "Ta ut", "lose_thing", thing=thing)]) for thing in scene.bag]
    yield _group("I sekken", rows=rows)


def _more(scene: Scene) -> Iterator[Json]:
    state = scene.state
    recap = [_button("booklet", "Hva har skjedd?", "recap")] if scene.page or not state.story else []
    yield _group("Fortellingen", buttons=[*recap, _button("hint", "Gi meg en idé", "inspire")])
    making = [_button("monster", "Sett inn nå", "add_enemy"), _button("save", "Husk til senere", "invent")]
    yield _group("Lag et monster", fields=_monster_fields(scene), buttons=making)
    rows = [
        _row(
            card.name,
            [_button("bin", "Glem", "forget_monster", kind=kind)],
            kind,
            f"Hjerter {card.hearts}, angrep {card.attack}, forsvar {card.defence}",
        )
        for kind, card in state.invented.items()
    ]
    yield _group("Egne monstre", rows=rows)


def _monster_fields(scene: Scene) -> list[Json]:
    """They start with the values that would suit the party."""
    card = suggested(scene, Command("invent", {"name": "monster", "article": "et"}))
    name = _words("name", "Navn (ett ord)", MAX_NAME_LENGTH, "pirat") | {"pattern": r"\s*\p{L}+\s*"}
    return [
        _pick("article", "En, ei eller et", {article: article for article in ("en", "ei", "et")}),
        name,
        _number("hearts", "Hjerter", card.hearts, 1, ENEMY_MAX),
        _number("attack", "Angrep", card.attack, 0, ENEMY_MAX),
        _number("defence", "Forsvar", card.defence, 0, ENEMY_MAX),
        _number("mana", "Stjerner", card.mana, 0, ENEMY_MAX),
    ]


def _group(title: str, **parts: list[Json]) -> Json:
    return {"title": title, "fields": [], "rows": [], "buttons": [], **parts}


def _row(label: str, buttons: list[Json], picture: str | None = None, detail: str = "") -> Json:
    return {"label": label, "picture": picture, "detail": detail, "buttons": buttons}


def _button(picture: str, label: str, intent: str, /, **slots: Slot) -> Json:
    return {"picture": picture, "label": label, "command": Command(intent, slots).to_json()}


def _number(slot: str, label: str, value: int, least: int, most: int) -> Json:
    return {"slot": slot, "label": label, "type": "number", "value": value, "min": least, "max": most}


def _words(slot: str, label: str, longest: int, example: str) -> Json:
    return {"slot": slot, "label": label, "type": "text", "maxlength": longest, "placeholder": example}


def _pick(slot: str, label: str, options: dict[str, str]) -> Json:
    return {"slot": slot, "label": label, "options": [*options.items()]}
