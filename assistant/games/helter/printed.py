"""Hero, enemy and gift cards for the children's game."""

from collections.abc import Sequence
from functools import partial

from assistant.cards.paper import Box, Drawing, Paper, Type, capital
from assistant.files.art import pictures
from assistant.games.helter.cards import STATS, Card, EnemyKind, GiftKind, HeroClass
from assistant.games.helter.content import Content

_ENEMIES_ON_A_PAGE = 9
_SPARE_GOBLINS = 2
_GIFT_EFFECTS: dict[GiftKind, str] = {
    "open": "Åpner en lås for én stjerne",
    "defence": "Ett skjold til",
    "attack": "Ett sverd til",
}
# Picture, name, what it costs and what it does.
_ACTIONS = (
    ("attack", "Angrip", "dice", "Trill terningen"),
    ("arrow", "Magisk pil", "mana", "Treffer alltid"),
    ("heal", "Helbred", "mana", "Ett hjerte tilbake"),
    ("hint", "Finn på noe", "hjerte", "Vær snill eller lur"),
)


def draw_helter(paper: Paper, content: Content, invented: Sequence[tuple[str, EnemyKind]] = ()) -> None:
    """`invented` has the leader's own monsters, each with its kind."""
    heroes: list[Drawing] = [partial(_hero, kind, hero) for kind, hero in content.classes.items()]
    paper.cards([*heroes, _your_turn, _your_turn], across=2, down=2)

    kinds = [*content.bestiary, *["goblin"] * _SPARE_GOBLINS]
    enemies: list[Drawing] = [partial(_enemy, kind, content.bestiary[kind]) for kind in kinds]
    # Two parties may have the same monster, or two different ones by one name.
    own = {(kind, *(getattr(card, stat) for stat in STATS)): (kind, card) for kind, card in invented}
    enemies += [partial(_enemy, kind, card) for kind, card in own.values()]
    enemies += [_own_enemy] * (-len(enemies) % _ENEMIES_ON_A_PAGE)
    paper.cards(enemies, across=3, down=3)

    gifts: list[Drawing] = [
        partial(_gift, f"gift-{gift}", kind, name, _GIFT_EFFECTS[gift])
        for kind, names in content.gifts.items()
        for gift, name in names.items()
    ]
    gifts.append(partial(_gift, "lykt", None, "Morgengløden", "Lys én gang i hvert eventyr"))
    gifts.append(partial(_gift, "light", None, "Lys", "Lyser opp for én stjerne"))
    paper.cards(gifts, across=4, down=5)


def _hero(kind: str, hero: HeroClass, paper: Paper, box: Box) -> None:
    title, portrait, values, _, name = box.rows(12, 52, 48, 1, 8)
    paper.text(capital(hero.name), title, Type(26, display=True))
    paper.picture(kind, portrait.inset(1))
    hearts, mana, attack, defence = values.rows(14, 14, 10, 10)
    paper.symbols("pale-heart", hero.hearts, hearts)
    paper.symbols("mana", hero.mana, mana)
    _fighting_values(paper, hero, attack, defence)
    paper.text("Jeg heter", name, Type(10, align="L"))
    paper.writing_lines(name.columns(1, 4)[1])


def _enemy(kind: str, enemy: EnemyKind, paper: Paper, box: Box) -> None:
    title, portrait, spendable, attack, defence = box.rows(9, 42, 13, 8, 8)
    paper.text(capital(enemy.name), title, Type(18, display=True))
    paper.picture(kind if kind in pictures() else "monster", portrait.inset(1))
    if enemy.mana:
        spendable, mana = spendable.columns(enemy.hearts, enemy.mana)
        paper.symbols("mana", enemy.mana, mana)
    paper.symbols("pale-heart", enemy.hearts, spendable)
    _fighting_values(paper, enemy, attack, defence)


def _fighting_values(paper: Paper, card: Card, attack: Box, defence: Box) -> None:
    paper.symbols("attack", card.attack, attack)
    paper.symbols("defence", card.defence, defence)


def _own_enemy(paper: Paper, box: Box) -> None:
    title, hint, _, *values = box.rows(9, 6, 38, 9, 9, 9)
    paper.writing_lines(title)
    paper.text("Tegn din egen fiende", hint, Type(8))
    for symbol, row in zip(("pale-heart", "attack", "defence"), values, strict=True):
        paper.symbols(symbol, 1, row)
        paper.writing_lines(row.columns(1, 4)[1])


def _your_turn(paper: Paper, box: Box) -> None:
    title, *rows = box.rows(14, *[27] * len(_ACTIONS))
    paper.text("Din tur!", title, Type(26, display=True))
    for (picture, name, cost, effect), row in zip(_ACTIONS, rows, strict=True):
        left, middle, right = row.columns(26, 42, 14)
        _, heading, explanation, _ = middle.rows(1, 2, 1.3, 1)
        paper.picture(picture, left.inset(2))
        paper.text(name, heading, Type(17, display=True, align="L"))
        paper.text(effect, explanation, Type(11, align="L"))
        paper.picture(cost, right)
        if cost == "mana":
            paper.picture("spent", right.inset(2.5))


def _gift(picture: str, owner: str | None, name: str, effect: str, paper: Paper, box: Box) -> None:
    art, title, explanation = box.rows(30, 9, 7)
    if owner:
        portrait, art = art.columns(2, 3)
        paper.picture(owner, portrait)
    paper.picture(picture, art)
    paper.text(name, title, Type(13, display=True))
    paper.text(effect, explanation, Type(8.5))
