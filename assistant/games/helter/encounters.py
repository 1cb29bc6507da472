"""How a fight begins, and how any encounter ends."""

from assistant.games.helter import diary, roster, waking
from assistant.games.helter.naming import MAX_OF_A_KIND, known_as
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.references import all_standing, hero_in, meant_by, named, one_of, require_standing
from assistant.games.helter.state import Enemy, Hero


def start_fight(play: Play) -> None:
    """Slots `kinds` and `counts` go in pairs. In a fight that is running, they join it."""
    kinds, counts = play.command.values("kinds"), play.command.values("counts")
    if not kinds:
        play.ask("enemy")
    _check_they_are_new(play)
    joining = clear_the_field(play)
    enemies = []
    for kind, number in zip(map(str, kinds), counts or (1,) * len(kinds), strict=False):
        if kind not in play.bestiary or not isinstance(number, int) or number < 1:
            play.refuse("which_enemies")
        card = play.bestiary[kind]
        enemies += [roster.add_enemy(play, kind, card) for _ in range(min(number, MAX_OF_A_KIND + 1))]
    play.tell("enemies_join" if joining else "fight_starts", who=roster.introductions(play, enemies))
    roster.tell_colours(play, enemies)


def _check_they_are_new(play: Play) -> None:
    """A storyteller goes on describing those who are here: "to gobliner glor på dere"."""
    if play.command.text("more"):
        return
    if here := [enemy for enemy in play.state.standing_enemies if enemy.kind in play.command.values("kinds")]:
        play.doubt(play.event("already_here", who=here))
    elif play.adventure_in_progress and not play.state.fight:
        play.doubt()


def recount(play: Play) -> None:
    """ "Det er bare to gobliner". The last to come are the first to go."""
    state, kind, count = play.state, play.command.text("kind") or "", play.command.number("count")
    if kind not in play.bestiary or count is None or count < 1:
        play.refuse("which_enemies")
    present = [enemy for enemy in state.enemies if enemy.kind == kind]
    if not present:
        play.refuse("enemy_absent", who=play.bestiary[kind])
    is_right = count == len(present)
    # Once some are out, it is said of those that are left.
    present = present if is_right else [enemy for enemy in present if enemy.standing]
    if count == len(present):
        play.tell("so_many", who=roster.introductions(play, present))
        return
    state.enemies = [enemy for enemy in state.enemies if enemy not in present[count:]]
    missing = min(count - len(present), MAX_OF_A_KIND)
    added = [roster.add_enemy(play, kind, play.bestiary[kind]) for _ in range(missing)]
    play.tell("recounted", who=roster.introductions(play, [*present[:count], *added]))
    roster.tell_colours(play, added)


def clear_the_field(play: Play) -> bool:
    """Completes a fight that was won and left open. Returns whether one is still running."""
    fight = play.state.fight
    if fight and not fight.scripted and not play.state.standing_enemies:
        complete(play)
    return play.state.fight is not None


def befriend(play: Play) -> None:
    hero = _peacemaker(play)
    for enemy in _enemies_meant(play, play.state.standing_enemies):
        enemy.friend = True
        play.tell_as(enemy, "befriended")
        if hero:
            hero.deeds["befriended"] = known_as(play.state, enemy)


def _peacemaker(play: Play) -> Hero | None:
    """The hero who is named, or the last to act if she has had an idea. She may only have hit it."""
    if actor := play.command.text("actor"):
        return play.state.hero(actor)
    last = play.state.hero(play.state.fight.last_hero) if play.state.fight else None
    return last if last and "idea" in last.deeds else None


def enemy_flees(play: Play) -> None:
    # "Goblinen gir opp" may be about the twin that just did, so the one left standing is not assumed.
    leaving = _enemies_meant(play, [] if _has_one_just_left(play) else play.state.standing_enemies)
    for enemy in leaving:
        enemy.hearts, enemy.has_left = 0, True
    if not play.is_told:
        # A storyteller has said how it left, and it may well be asleep.
        play.tell_as(leaving[0], "enemy_takes_leave")
    play.tell("enemy_leaves", who=leaving)


def _has_one_just_left(play: Play) -> bool:
    changed = play.state.last_change.amounts
    return any(enemy.id in changed and not enemy.standing for enemy in play.state.enemies)


def _enemies_meant(play: Play, fitting: list[Enemy]) -> list[Enemy]:
    standing, target = play.state.standing_enemies, play.command.text("target")
    meant = meant_by(play, target) if target else play.state.enemies
    is_of_one_gone = not all(figure.standing for figure in meant) and _has_one_just_left(play)
    is_of_others = play.command.text("everyone") or play.command.text("more")
    if play.is_told and (not standing or (is_of_one_gone and not is_of_others)):
        play.retell("already_counted")
    if play.command.text("everyone"):
        return all_standing(play, play.command.text("kind"))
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
        diary.note_the_end(play)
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
            hero.hearts, hero.is_waking = 1, True
        play.told.append(waking.asking(play))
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
    if play.woken:
        return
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
ASIDES: dict[str, Handler] = {"recount": recount, "wake": wake}
