"""One command being carried out, on a copy of the state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from assistant.games.moren.content import Content, find
from assistant.games.moren.state import Asking, MorenState, Seat
from assistant.games.plug import Refusal
from assistant.language.command import Command, Slot
from assistant.telling.events import Event, Fact, Told, event

MAX_NAME = 60


class Missing(Exception):
    """The command lacks this slot, so the table is asked for it."""

    def __init__(
        self, slot: str, line: str = "", cards: Sequence[tuple[str, str]] = (), /, **facts: str
    ) -> None:
        super().__init__(slot)
        self.slot = slot
        self.line = line
        self.cards = list(cards)
        self.facts = facts


@dataclass(frozen=True)
class GameContext:
    """A state, with the content that gives its ids a name."""

    state: MorenState
    content: Content

    def title(self, role: str) -> str:
        known = find(self.content.roles, role)
        return known.title if known else role

    def who(self, role: str | None) -> dict[str, Fact]:
        """A role as a fact. Lines call it by the baby's own name, once it has one."""
        seat = self.state.seat(role)
        title = self.title(seat.role)
        return {"name": seat.name or title, "title": title, "player": seat.player}

    def everyone(self, roles: list[str]) -> tuple[Fact, ...]:
        return tuple(self.who(role) for role in roles)

    def skills(self, seat: Seat) -> tuple[Event, ...]:
        return tuple(event("skill_points", skill=name, points=points) for name, points in seat.skills.items())

    def skill_called(self, text: str) -> str:
        """A skill's own name, however it was written."""
        name = " ".join(text.split()).lower()
        if any(name in seat.skills for seat in self.state.seats):
            return name
        return next((skill for skill, others in self.content.skill_aliases.items() if name in others), name)

    def entrance_name(self, entrance: str) -> str:
        known = find(self.content.entrances, entrance)
        return known.name if known else entrance

    def achievement_title(self, achievement: str) -> str:
        return next(each.title for each in self.content.achievements if each.id == achievement)


@dataclass(frozen=True)
class Move(GameContext):
    """Handlers change `state` freely: it is thrown away if they raise Refusal or Missing."""

    intent: str
    slots: dict[str, Slot]
    dice: Random
    # The question that was open when this command came.
    interrupted: Asking | None = None
    told: list[Told] = field(default_factory=list)
    private: list[Told] = field(default_factory=list)
    # What this command has needed a yes for so far.
    confirmed: list[str] = field(default_factory=list)

    @property
    def command(self) -> Command:
        return Command(self.intent, dict(self.slots))

    def tell(self, kind: str, /, **facts: Fact) -> None:
        self.told.append(Event(kind, facts))

    def seat(self, slot: str = "role", among: list[str] | None = None) -> Seat:
        """The role named in `slot`. Unnamed, it is the only one of `among`, or else it is asked for."""
        if not self.state.seats:
            raise refusal("nobody_seated")
        if slot not in self.slots:
            if among is None or len(among) != 1:
                raise Missing(slot)
            self.slots[slot] = among[0]
        seat = self.state.find_seat(self.slots[slot])
        if seat is None:
            raise refusal("role_not_in_play")
        return seat

    def prefer_skills_owner(self) -> None:
        """A told sentence may name two roles, `role` and `nearest`. The skill tells which of them acts."""
        nearest = self.slots.pop("nearest", None)
        owners = self.owners()
        if isinstance(nearest, str) and nearest in owners and self.slots.get("role") not in owners:
            self.slots["role"] = nearest

    def skill(self, seat: Seat) -> str:
        """One of this role's skills, by name or by its place on the card."""
        nth = self.command.number("nth")
        if nth is not None:
            if not 1 <= nth <= len(seat.skills):
                raise refusal("no_such_nth", who=self.who(seat.role), count=len(seat.skills))
            del self.slots["nth"]
            self.slots["skill"] = list(seat.skills)[nth - 1]
        skill = self.command.text("skill")
        if skill is None:
            raise Missing("skill")
        skill = self.slots["skill"] = self.skill_called(skill)
        if skill not in seat.skills:
            raise refusal("lacks_skill", who=self.who(seat.role), skills=tuple(seat.skills))
        return skill

    def owners(self, among: list[str] | None = None) -> list[str]:
        """Those of `among` who could mean the named skill. It often tells who "jeg" is."""
        seats = [seat for seat in self.state.seats if among is None or seat.role in among]
        skill = self.command.text("skill")
        return [seat.role for seat in seats if skill is None or skill in seat.skills]

    def number(self, slot: str) -> int:
        number = self.command.number(slot)
        if number is None:
            raise Missing(slot)
        return number

    def confirm(self, slot: str, cards: Sequence[tuple[str, str]] = (), /, **facts: str) -> None:
        """Asks for a yes, unless it has been given. The slot counts them, as a command may need several."""
        self.confirmed.append(slot)
        if (self.command.number(slot) or 0) < self.confirmed.count(slot):
            raise Missing(slot, "", cards, **facts)

    def require_play(self) -> None:
        if not self.state.is_playing:
            raise refusal("not_started" if self.state.phase == "setup" else "game_over")


Handler = Callable[[Move], None]


def refusal(kind: str, /, **facts: Fact) -> Refusal:
    return Refusal(Event(kind, facts))


def as_sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def is_name(text: str) -> bool:
    """Whether a player, a baby or a skill can be called this."""
    return len(text) <= MAX_NAME and text.isprintable() and any(map(str.isalpha, text))


def tidy_name(name: object) -> str:
    line = " ".join(name.split()) if isinstance(name, str) else ""
    if not is_name(line):
        raise refusal("bad_name", limit=MAX_NAME)
    return line
