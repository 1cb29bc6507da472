"""How a fight begins, and how any encounter ends."""

from assistant.games.helter import roster
from assistant.games.helter.cards import ENEMY_MAX, STATS, EnemyKind
from assistant.games.helter.foes import STRANGER
from assistant.games.helter.naming import MAX_NAME_LENGTH, MAX_OF_A_KIND, known_as
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.references import hero_in, named, one_of, require_standing
from assistant.games.helter.state import Enemy, Hero
from assistant.telling.rude_words import is_rude

MAX_INVENTED = 50


def start_fight(play: Play) -> None:
    """Slots `kinds` and `counts` go in pairs. In a fight that is running, they join it."""
    kinds, counts = play.command.values("kinds"), play.command.values("counts")
    if not kinds:
        play.ask("enemy")
    joining = _clear_the_field(play)
    enemies = []
    for kind, number in zip(map(str, kinds), counts or (1,) * len(kinds), strict=False):
        if kind not in play.bestiary or not isinstance(number, int) or number < 1:
            play.refuse("which_enemies")
        card = play.bestiary[kind]
        enemies += [roster.add_enemy(play, kind, card) for _ in range(min(number, MAX_OF_A_KIND + 1))]
    play.tell("enemies_join" if joining else "fight_starts", who=roster.introductions(play, enemies))
    roster.tell_colours(play, enemies)


def add_enemy(play: Play) -> None:
    """One enemy with the values on the leader's card: a known `kind`, or a new one called `name`."""
    _clear_the_field(play)
    kind = (play.command.text("kind") or play.command.text("name") or "").lower()
    is_new = kind not in play.bestiary
    card = _new_kind(play, kind) if is_new else play.bestiary[kind]
    values: dict[str, int] = {
        stat: value for stat in STATS if (value := play.command.number(stat)) is not None
    }
    if values.get("hearts") == 0 or not all(0 <= value <= ENEMY_MAX for value in values.values()):
        play.refuse("enemy_value_out_of_range", limit=ENEMY_MAX)
    card = card.model_copy(update=values)
    if is_new or kind in play.state.invented:
        play.state.invented[kind] = card
    enemy = roster.add_enemy(play, kind, card)
    play.tell("enemy_entered", who=enemy)
    roster.tell_colours(play, [enemy])


def _new_kind(play: Play, name: str) -> EnemyKind:
    if is_rude(name):
        play.refuse("name_not_caught")
    if not name.isalpha() or len(name) > MAX_NAME_LENGTH or name in play.content.classes:
        play.refuse("which_enemies")
    if len(play.state.invented) >= MAX_INVENTED:
        play.refuse("too_many_kinds", limit=MAX_INVENTED)
    article = play.command.text("article")
    return STRANGER.model_copy(update={"article": article if article in ("ei", "et") else "en"}).named(name)


def _clear_the_field(play: Play) -> bool:
    """Completes a fight that was won and left open. Returns whether one is still running."""
    fight = play.state.fight
    if fight and not fight.scripted and not play.state.standing_enemies:
        complete(play)
    return play.state.fight is not None


def befriend(play: Play) -> None:
    hero = play.state.hero(play.command.text("actor") or play.state.turn)
    for enemy in _enemies_meant(play, play.state.standing_enemies):
        enemy.friend = True
        play.tell_as(enemy, "befriended")
        if hero:
            hero.deeds["befriended"] = known_as(play.state, enemy)


def enemy_flees(play: Play) -> None:
    # "Goblinen gir opp" may be about the twin that just did, so the one left standing is not assumed.
    for enemy in _enemies_meant(play, []):
        enemy.hearts = 0
        play.tell_as(enemy, "enemy_gives_up")


def _enemies_meant(play: Play, fitting: list[Enemy]) -> list[Enemy]:
    standing = play.state.standing_enemies
    if play.command.text("everyone"):
        kind = play.command.text("kind")
        return [enemy for enemy in standing if kind in (None, enemy.kind)] or play.refuse("no_enemies")
    enemy = named(play, "target", fitting)
    if enemy is None:
        enemy = one_of(play, "target", standing or play.refuse("no_enemies"), "ask_which")
    if isinstance(enemy, Hero):
        play.refuse("heroes_are_friends")
    require_standing(play, enemy)
    return [enemy]


def complete(play: Play) -> bool:
    """Ends the encounter. Returns whether the others are now asked how they help someone up."""
    state = play.state
    fallen = state.fallen_heroes
    has_helpers = bool(fallen and state.standing_heroes)
    refreshed = [hero for hero in state.heroes if hero.mana < hero.max_mana]
    for hero in refreshed:
        hero.mana += 1
    if state.fight:
        _note_who_won(play)
        if state.fight.scripted:
            _name_the_new_friend(play)
    clear_fight(play)
    state.just_completed = True
    if not has_helpers:
        wake_all(play)
    if refreshed := [hero for hero in refreshed if hero.id != play.refunded]:
        play.tell("mana_returns" if len(refreshed) == 1 else "mana_returns_to_each", who=refreshed)
    if has_helpers:
        for hero in fallen:
            hero.hearts = 1
        play.tell("fallen_wake", who=fallen)
    return has_helpers


def _note_who_won(play: Play) -> None:
    """Making friends is winning too."""
    is_won = bool(play.state.standing_heroes) and play.command.intent not in ("flee", "give_up")
    for hero in play.state.heroes:
        hero.deeds.pop("won", None)
        hero.deeds |= {"won": ""} if is_won else {}


def _name_the_new_friend(play: Play) -> None:
    """The story's own character, who may have let a rat do the fighting."""
    name = play.written_for(play.content.knowledge.opponents, play.page)
    biggest = max(play.state.enemies, key=lambda enemy: enemy.max_hearts, default=None)
    for hero in play.state.heroes:
        if name and biggest and hero.deeds.get("befriended") == biggest.card.definite:
            hero.deeds["befriended"] = name


def clear_fight(play: Play) -> None:
    play.state.enemies = []
    play.state.fight = None
    play.state.turn = None
    play.state.question = None


def wake_all(play: Play) -> None:
    if fallen := play.state.fallen_heroes:
        for hero in fallen:
            hero.hearts = 1
        play.tell("rescued_wake", who=fallen)


def wake(play: Play) -> None:
    hero = hero_in(play, "who", play.state.fallen_heroes)
    if hero.standing:
        play.refuse("already_awake", who=hero)
    if play.state.fight:
        play.refuse("hero_is_down", who=hero)
    hero.hearts = 1
    play.tell("rescued_wake", who=[hero])


HANDLERS: dict[str, Handler] = {
    "start_fight": start_fight,
    "befriend": befriend,
    "enemy_flees": enemy_flees,
}
ASIDES: dict[str, Handler] = {"add_enemy": add_enemy, "wake": wake}
