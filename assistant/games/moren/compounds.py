"""Two commands in one breath: "Størsten bruker slåss, og Minsten hjelper med søt og sjarmerende"."""

from dataclasses import replace

from assistant.games.moren import challenges, finale, rolls
from assistant.games.moren.move import Handler, Move


def _and_then(first: Handler, second: Handler, slots: dict[str, str]) -> Handler:
    """`slots` says which of the sentence's slots the second command takes, and under what names."""

    def both(move: Move) -> None:
        taken = {name: move.slots[slot] for slot, name in slots.items() if slot in move.slots}
        is_said_twice = first is second and taken.get("role") == move.slots.get("role")
        if not is_said_twice:
            first(move)
        second(replace(move, slots=taken))

    return both


_HELPER = {"helper": "role", "helper_skill": "skill"}

HANDLERS: dict[str, Handler] = {
    "use_with_help": _and_then(challenges.use_skill, challenges.assist, _HELPER),
    "both_assist": _and_then(challenges.assist, challenges.assist, _HELPER),
    "use_and_roll": _and_then(
        challenges.use_skill, rolls.roll, {slot: slot for slot in ("role", "dice", "total")}
    ),
    "both_roll": _and_then(
        rolls.roll, rolls.roll, {"other": "role", "other_dice": "dice", "other_total": "total"}
    ),
    "both_ready": _and_then(finale.ready, finale.ready, {"other": "role"}),
}
