"""The kinds of enemy: those in the bestiary, and the leader's own, which the saved game remembers."""

from assistant.games.helter import encounters, roster
from assistant.games.helter.cards import ENEMY_MAX, STATS, EnemyKind
from assistant.games.helter.naming import MAX_NAME_LENGTH, MAX_OF_A_KIND, plain
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.state import Enemy
from assistant.games.helter.strangers import ASKING_FOR_HEARTS, kind_called, suggested
from assistant.telling.rude_words import is_rude

MAX_INVENTED = 50


def add_enemy(play: Play) -> None:
    """With the values on the leader's card: a known `kind`, or a new one called `name`."""
    kind, card = _card_meant(play)
    encounters.clear_the_field(play)
    enemies = [roster.add_enemy(play, kind, card) for _ in range(_count(play))]
    play.tell("enemies_entered" if enemies[1:] else "enemy_entered", who=enemies[0], number=len(enemies))
    roster.tell_colours(play, enemies)


def invent(play: Play) -> None:
    """For later: it does not come to the table."""
    kind, card = _card_meant(play)
    play.state.invented[kind] = card
    play.tell("monster_remembered", who=card)
    _tell_values(play, card)


def give_values(play: Play) -> None:
    """The answer to the question about a new monster."""
    if play.awaited is None or play.awaited.line != ASKING_FOR_HEARTS:
        play.refuse("nothing_asked")
    play.command, play.confirmed = play.awaited.command.with_slots(**play.command.slots), True
    (invent if play.command.intent == "invent" else add_enemy)(play)


def _card_meant(play: Play) -> tuple[str, EnemyKind]:
    kind = play.command.text("kind") or kind_called(play, play.command)
    is_new = kind not in play.bestiary
    card = _new_kind(play, kind) if is_new else play.bestiary[kind]
    values: dict[str, int] = {
        stat: value for stat in STATS if (value := play.command.number(stat)) is not None
    }
    if values.get("hearts") == 0 or not all(0 <= value <= ENEMY_MAX for value in values.values()):
        play.refuse("enemy_value_out_of_range", limit=ENEMY_MAX)
    if is_new and "hearts" not in values:
        play.confirm(ASKING_FOR_HEARTS)
    card = card.model_copy(update=values)
    if is_new or kind in play.state.invented:
        play.state.invented[kind] = card
    return kind, card


def _count(play: Play) -> int:
    count = play.command.number("count")
    return (
        1 if count is None else min(count, MAX_OF_A_KIND + 1) if count > 0 else play.refuse("which_enemies")
    )


def _new_kind(play: Play, name: str) -> EnemyKind:
    if is_rude(name):
        play.refuse("name_not_caught")
    if not name.isalpha() or len(name) > MAX_NAME_LENGTH or name in play.content.classes:
        play.refuse("which_enemies")
    if len(play.state.invented) >= MAX_INVENTED:
        play.refuse("too_many_kinds", limit=MAX_INVENTED)
    return suggested(play, play.command)


def remember(play: Play, enemy: Enemy) -> None:
    """A correction of one of the leader's own holds for the next of its kind too."""
    if enemy.kind in play.state.invented:
        values = {"hearts": enemy.max_hearts, "mana": enemy.max_mana}
        values |= {"attack": enemy.attack, "defence": enemy.defence}
        play.state.invented[enemy.kind] = play.state.invented[enemy.kind].model_copy(update=values)


def forget(play: Play) -> None:
    card = play.state.invented.pop(play.command.text("kind") or "", None)
    play.tell("monster_forgotten", who=card or play.refuse("not_your_monster"))


def list_monsters(play: Play) -> None:
    own = play.state.invented
    play.tell("monsters_known", kinds=[card.name for kind, card in play.bestiary.items() if kind not in own])
    if own:
        play.tell("monsters_invented", kinds=[f"{card.article} {card.name}" for card in own.values()])
    else:
        play.tell("how_to_invent")


def monster_values(play: Play) -> None:
    kind = plain(play.command.text("kind") or "")
    if present := play.state.of_kind(kind):
        play.tell("status_enemy", who=present[0])
        play.tell("status_card", who=present[0])
    else:
        _tell_values(play, play.bestiary.get(kind) or play.refuse("unknown_monster"))


def _tell_values(play: Play, card: EnemyKind) -> None:
    play.tell("monster_values", who=card, hearts=card.hearts, attack=card.attack, defence=card.defence)


HANDLERS: dict[str, Handler] = {"give_values": give_values}
ASIDES: dict[str, Handler] = {"add_enemy": add_enemy, "invent": invent, "forget_monster": forget}
REPORTS: dict[str, Handler] = {"list_monsters": list_monsters, "monster_values": monster_values}
