"""Who plays which role, and what the babies are called."""

from assistant.games.moren.content import Role, find
from assistant.games.moren.move import Handler, Missing, Move, refusal, tidy_name
from assistant.games.moren.secret_keeping import bring_back, put_away, redeal_cards
from assistant.games.moren.state import MorenState, Seat
from assistant.language.command import Value

FEWEST_PLAYERS = 3
GENDERS = ("jente", "gutt")


def seat(move: Move) -> None:
    _require_setup(move)
    players, roles = move.command.values("player"), move.command.values("role")
    if not players or len(players) != len(roles):
        raise refusal("how_to_seat")
    if first := move.slots.pop("first_name", None):
        players = move.slots["player"] = (f"{first} {players[0]}", *players[1:])
    before = move.state.model_copy(deep=True)
    for player, role_id in zip(_distinct(players), roles, strict=True):
        role = find(move.content.roles, role_id)
        if role is None:
            raise refusal("role_not_in_play")
        _sit(move, player, role)
    if len(players) == 1:
        move.slots.update(player=players[0], role=roles[0])
    _settle(move, before)


def deal(move: Move) -> None:
    _require_setup(move)
    state, most = move.state, len(move.content.roles)
    players = _distinct(move.command.values("player"))
    if not players and not state.seats:
        raise refusal("how_to_seat")
    new, free = [player for player in players if not state.seat_of(player)], most - len(state.seats)
    if len(new) > free:
        raise refusal(
            "too_many_players" if free else "table_full", count=most, total=len(state.seats) + len(new)
        )
    before = state.model_copy(deep=True)
    if not players:
        _deal_again(move)
    for player in players:
        _deal_to(move, player)
    _settle(move, before)


def leave(move: Move) -> None:
    _require_setup(move)
    leaving = move.seat()
    before = move.state.model_copy(deep=True)
    put_away(move, leaving)
    move.state.seats.remove(leaving)
    move.tell("left_table", player=leaving.player)
    _settle(move, before)


def take_over(move: Move) -> None:
    taken = move.seat()
    player = _unclaimed(move, tidy_name(move.slots.get("player")), taken)
    if move.state.seat_of(player) is not taken:
        put_away(move, taken)
        taken.player = player
        bring_back(move, taken)
    move.tell("took_over", who=move.who(taken.role))


def explain_no_seat(move: Move) -> None:
    """Someone with no role was named as if they had one."""
    raise refusal("has_no_role", player=tidy_name(move.slots.get("player")))


def explain_table_size(move: Move) -> None:
    move.tell("table_size", fewest=FEWEST_PLAYERS, most=len(move.content.roles))


def name_role(move: Move) -> None:
    named = move.seat()
    gender = move.command.text("gender")
    if gender in GENDERS:
        named.gender = gender
    elif "name" not in move.slots:
        raise Missing("name")
    if "name" in move.slots:
        named.name = _unclaimed(move, tidy_name(move.slots["name"]), named)
        move.tell("role_named", who=move.who(named.role))
    if gender in GENDERS:
        move.tell("role_gender", who=move.who(named.role), gender=gender)


def _require_setup(move: Move) -> None:
    if move.state.phase != "setup":
        raise refusal("seats_are_fixed", example=move.title(move.state.seats[-1].role))


def _distinct(players: tuple[Value, ...]) -> list[str]:
    names = [tidy_name(player) for player in players]
    folded = [name.casefold() for name in names]
    if twice := next((name for name in names if folded.count(name.casefold()) > 1), None):
        raise refusal("needs_own_name", player=twice)
    return names


def _unclaimed(move: Move, name: str, owner: Seat | None) -> str:
    """A name must point to one role only, or commands would go astray."""
    taken = [phrase for role in move.content.roles for phrase in (role.title, *role.aliases)]
    for other in move.state.seats:
        if other is not owner:
            taken += [other.player, other.name or ""]
    if name.casefold() in map(str.casefold, taken):
        raise refusal("name_taken", name=name)
    return name[0].upper() + name[1:]


def _sit(move: Move, player: str, role: Role) -> None:
    state = move.state
    own, holder = state.seat_of(player), state.find_seat(role.id)
    if own and holder and own is not holder:
        _give_role(move, holder, next(each for each in move.content.roles if each.id == own.role))
    elif own and not holder:
        move.confirm("same_player", player=own.player, old=move.title(own.role), new=role.title)
    elif not own:
        own = Seat(role=role.id, player=_unclaimed(move, player, holder), skills={})
        if holder:
            move.confirm("replaces", player=own.player, holder=holder.player, title=role.title)
            put_away(move, holder)
            move.tell("left_table", player=holder.player)
            state.seats[state.seats.index(holder)] = own
        else:
            state.seats.append(own)
    _give_role(move, own, role)


def _give_role(move: Move, seat: Seat, role: Role) -> None:
    seat.role, seat.skills = role.id, dict(role.skills)
    move.tell("seated", player=seat.player, title=role.title)


def _deal_to(move: Move, player: str) -> None:
    if seated := move.state.seat_of(player):
        move.tell("already_seated", player=seated.player, title=move.title(seated.role))
        return
    free = [role for role in move.content.roles if not move.state.find_seat(role.id)]
    _sit(move, player, move.dice.choice(free))


def _deal_again(move: Move) -> None:
    seats = move.state.seats
    for each, role in zip(seats, move.dice.sample(move.content.roles, len(seats)), strict=True):
        _give_role(move, each, role)


def _settle(move: Move, before: MorenState) -> None:
    state = move.state
    narrating = before.find_seat(before.narrator)
    narrator = state.seat_of(narrating.player) if narrating else None
    state.narrator = narrator.role if narrator else None
    redeal_cards(move, before)
    if len(state.seats) == len(move.content.roles):
        move.tell("table_complete")


HANDLERS: dict[str, Handler] = {
    "seat": seat,
    "deal": deal,
    "leave": leave,
    "take_over": take_over,
    "name_role": name_role,
    "no_seat": explain_no_seat,
    "table_size": explain_table_size,
}
