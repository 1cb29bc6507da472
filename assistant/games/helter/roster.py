"""Putting figures on the table."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Any

from assistant.games.helter.cards import Card, EnemyKind
from assistant.games.helter.naming import COLOURS, MAX_OF_A_KIND, colour_of, own_name
from assistant.games.helter.play import Play
from assistant.games.helter.state import Enemy, Fight, Hero, State
from assistant.telling.events import Event

MAX_HEROES = 8
MAX_ENEMIES = 16


def add_hero(play: Play, kind: str, player: str | None = None) -> Hero:
    card = play.content.classes[kind]
    return seat_hero(play, Hero(kind=kind, number=1, card=card, player=player, **_values(card)))


def seat_hero(play: Play, hero: Hero) -> Hero:
    if len(play.state.heroes) >= MAX_HEROES:
        play.refuse("too_many_heroes", limit=MAX_HEROES)
    hero.number = free_number(play.state, hero.kind)
    play.state.heroes.append(hero)
    return hero


def has_room_for(state: State, kind: str) -> bool:
    return len(state.enemies) < MAX_ENEMIES and len(state.of_kind(kind)) < MAX_OF_A_KIND


def add_enemy(play: Play, kind: str, card: EnemyKind) -> Enemy:
    """Starts a fight if there is none."""
    state = play.state
    if not has_room_for(state, kind):
        play.refuse("too_many_enemies", limit=MAX_ENEMIES, of_a_kind=MAX_OF_A_KIND)
    if state.fight is None:
        state.fight = Fight()
        state.turn = None
    state.fight.ending_declined = False
    state.just_completed = False
    if any(other.card.own_name == card.own_name for other in state.enemies):
        card = card.called(None)
    enemy = Enemy(kind=kind, number=free_number(state, kind), card=card, **_values(card))
    state.enemies.append(enemy)
    return enemy


def introductions(play: Play, enemies: Sequence[Enemy]) -> list[Event]:
    """One phrase for each name and each kind: "Grums", "et troll", "to gobliner"."""
    named = [enemy for enemy in enemies if own_name(play.state, enemy)]
    cards = {enemy.kind: enemy.card for enemy in enemies}
    return [play.event("one_enemy", who=enemy) for enemy in named] + [
        play.event("one_enemy" if number == 1 else "several_enemies", who=cards[kind], number=number)
        for kind, number in Counter(enemy.kind for enemy in enemies if enemy not in named).items()
    ]


def tell_colours(play: Play, newcomers: Sequence[Enemy]) -> None:
    for kind, card in {enemy.kind: enemy.card for enemy in newcomers}.items():
        colours = [colour_of(play.state, twin) for twin in play.state.of_kind(kind)]
        if twins := [f"{card.pronoun} {COLOURS[colour]}" for colour in colours if colour]:
            line = "twins" if all(colours) else "other_twins" if twins[1:] else "other_twin"
            play.tell(line, kind=card.definite_plural if twins[1:] else card.definite, twins=twins, who=card)


def free_number(state: State, kind: str) -> int:
    taken = {figure.number for figure in state.of_kind(kind)}
    return next(number for number in count(1) if number not in taken)


def _values(card: Card) -> dict[str, Any]:
    spent = {"hearts": card.hearts, "max_hearts": card.hearts, "mana": card.mana, "max_mana": card.mana}
    return spent | {"attack": card.attack, "defence": card.defence}
