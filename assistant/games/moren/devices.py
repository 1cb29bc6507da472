"""What each device may see and do. A player's never reads, changes or gives away another's secret."""

from assistant.games.moren import private_entry, secret_cards
from assistant.games.moren.state import MorenState, Seat
from assistant.games.plug import Role, Viewer
from assistant.language.command import Command

# They show the narrator's card, put it back, or hand it to someone else.
_NARRATORS = ("show_card", "read_card", "draw_card", "name_card", "use_paper", "set_narrator")
# They move secrets, or change whom a card is for.
_SEATING = ("seat", "deal", "leave", "take_over", "move_seat", "swap_seats", "swap_roles")


def may_see_secrets(viewer: Viewer, seat: Seat | None) -> bool:
    """The leader's device is the one that is passed round."""
    is_owner = viewer.role is Role.PLAYER and seat is not None and viewer.player == seat.player
    return viewer.role is Role.LEADER or is_owner


def may_tap(state: MorenState, viewer: Viewer, command: Command) -> bool:
    if command.intent in private_entry.HANDLERS:
        return may_see_secrets(viewer, private_entry.author_of(state, command))
    # The table's device does what anyone could say aloud.
    if viewer.role is not Role.PLAYER:
        return True
    if command.intent in secret_cards.HANDLERS:
        # With no author it only asks who that is, and the answer is judged in its turn.
        return "author" not in command.slots or may_see_secrets(
            viewer, state.find_seat(command.slots["author"])
        )
    if command.intent in _NARRATORS:
        return state.phase == "setup" or may_see_secrets(viewer, state.find_seat(state.narrator))
    if command.intent in _SEATING:
        return state.phase == "setup" and not any(seat.has_typed for seat in (*state.seats, *state.away))
    # A device is paired by name, so it must not choose its own.
    return command.intent != "rename"
