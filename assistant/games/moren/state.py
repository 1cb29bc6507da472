"""All that is known about one evening. Fields marked secret must never reach speech or the common view."""

from typing import Literal, Self

from pydantic import BaseModel, model_validator

from assistant.games.moren.content import FINALE_DIFFICULTIES, Finale, RewardKind
from assistant.games.moren.dice import Die
from assistant.language.command import Slot

Phase = Literal["setup", "entry", "journey", "finale", "ended"]
Place = Literal["left", "right", "anyone"]


class WrittenCard(BaseModel):
    deed: str
    reward: RewardKind
    skill: str | None = None


class SecretCard(BaseModel):
    """One of a player's three achievement cards. On paper, all we know is that it exists."""

    place: Place
    # None for the card that anyone else can earn.
    to: str | None
    # Secret until the card is given.
    written: WrittenCard | None = None
    given_to: str | None = None
    # Nobody said which card was given, and it could just as well have been the one for anyone.
    assumed: bool = False
    # The `id` of the seat that had the role `to` when the seating last changed.
    recipient: str | None = None

    @property
    def is_secret(self) -> bool:
        return self.written is not None and self.given_to is None


class Seat(BaseModel):
    role: str
    player: str
    # Stays with the player through a new name or role, and is another in the next game.
    id: str = ""
    # Rises round the table. It finds the old place of a player who comes back.
    chair: int = 0
    name: str | None = None
    gender: str | None = None
    skills: dict[str, int]
    cards: list[SecretCard] = []
    # Secret. Typed cards for someone who is no longer a neighbour. They come back with that neighbour.
    set_aside: list[SecretCard] = []
    # Secret until it is drawn and read aloud.
    finale: Finale | None = None
    ready: bool = False
    duels_lost: int = 0
    # The challenges this role has helped in.
    helped: list[str] = []

    @model_validator(mode="after")
    def _has_id(self) -> Self:
        """Older saves know a player by name alone."""
        self.id = self.id or self.player
        return self

    @property
    def has_typed(self) -> bool:
        return self.finale is not None or any(card.is_secret for card in (*self.cards, *self.set_aside))

    def dice_for(self, skill: str) -> int:
        """A role with nothing left in any skill still gets one die."""
        return self.skills[skill] if any(self.skills.values()) else 1

    @property
    def best_skill(self) -> str:
        return max(self.skills, key=self.skills.__getitem__)

    @property
    def usable_skills(self) -> list[str]:
        return [skill for skill in self.skills if self.dice_for(skill)]


class Hand(BaseModel):
    """One role's part in a roll."""

    role: str
    # None while a duellist has yet to name one.
    skill: str | None = None
    size: int = 0
    # Empty when only the total was told.
    dice: tuple[int, ...] = ()
    total: int | None = None


class Contest(BaseModel):
    """A roll in the making. The first hand is the active role's; the rest help, or oppose in a duel."""

    kind: Literal["challenge", "duel"]
    hands: list[Hand]
    # The suggested dice were turned down.
    picking: bool = False

    @property
    def active(self) -> Hand:
        return self.hands[0]

    @property
    def waiting(self) -> list[Hand]:
        return [hand for hand in self.hands if hand.total is None]

    @property
    def has_begun(self) -> bool:
        return len(self.waiting) < len(self.hands)

    @property
    def is_helped(self) -> bool:
        return self.kind == "challenge" and len(self.hands) > 1

    @property
    def pool(self) -> list[Die]:
        return [Die(hand.role, face) for hand in self.hands for face in hand.dice]

    def hand_of(self, role: str | None) -> Hand | None:
        return next((hand for hand in self.hands if hand.role == role), None)


class Scene(BaseModel):
    """What lasts for one round."""

    # Secret until it is read aloud. None when the card is on paper.
    card: str | None = None
    is_read: bool = False
    # None until the table has heard it, since it gives the card away.
    difficulty: int | None = None
    # The id of one of ours, or the name of one that the table made up.
    entrance: str | None = None
    warned: bool = False
    duels: list[tuple[str, str]] = []
    # Role and skill of each failed try at the current challenge.
    failures: list[tuple[str, str]] = []
    # The lines that announce the round, until they are said. The first names the round and its narrator.
    announcement: list[str] = []


class Owed(BaseModel):
    """Points that wait for someone to name a skill. They never hold up play."""

    role: str
    # Negative for a lost duel.
    points: int
    # The winner of a duel chooses for the loser.
    chooser: str
    source: str
    # None leaves every skill open.
    only: list[str] | None = None
    # Skills that have had their share of a reward that is spread over several.
    spent_on: list[str] = []
    times: int = 1
    postponed: bool = False


class Tie(BaseModel):
    """Several roles have the same claim, and `judge` picks one."""

    prize: Literal["point", "helper"]
    roles: list[str]
    judge: str
    postponed: bool = False


class Asking(BaseModel):
    """A command that lacks `slot`."""

    intent: str
    slots: dict[str, Slot]
    slot: str
    # The line that asks and its facts, where the slot alone does not say.
    line: str = ""
    facts: dict[str, str] = {}
    # The author and the recipient of each card that the line names.
    cards: list[tuple[str, str]] = []


class Deed(BaseModel):
    """Something that the whole table saw a role do. The epilogues are told from these."""

    kind: Literal["overcame", "failed", "duel", "card"]
    role: str
    round: int
    skill: str | None = None
    # The helpers, the loser of the duel, or the author of the card.
    others: list[str] = []
    # What it was up against: an entrance, a card that the table knew, or one of the finale's three.
    entrance: str | None = None
    card: str | None = None
    challenge: int | None = None


class MorenState(BaseModel):
    phase: Phase = "setup"
    round: int = 0
    # In seating order: the next seat is to the left.
    seats: list[Seat] = []
    # Secret. The seats of those who have left, as they were, so that their secrets can come back with them.
    away: list[Seat] = []
    narrator: str | None = None
    section: str | None = None
    has_heard_introduction: bool = False
    failed_entrances: list[str] = []
    # Secret. The deck has no order to keep: each draw is a random pick among the cards not listed here.
    drawn: list[str] = []
    paper_deck: bool = False
    shipped_finales: bool = False
    scene: Scene = Scene()
    contest: Contest | None = None
    owed: list[Owed] = []
    ties: list[Tie] = []
    # Play has gone on since the waiting point was asked about.
    point_is_passed_over: bool = False
    asking: Asking | None = None
    # Open achievement to the role that holds it.
    holders: dict[str, str] = {}
    last_round: int | None = None
    # Secret until it is read aloud. None when the finale is on paper.
    finale: Finale | None = None
    # Secret. Cast at the start, so that undoing the draw shows the narrator no second finale.
    finale_lot: int | None = None
    finale_is_drawn: bool = False
    finale_is_read: bool = False
    # What the table has said that the finale's challenges are, by their difficulty.
    challenge_names: dict[int, str] = {}
    beaten: list[int] = []
    deeds: list[Deed] = []
    epilogues: int = 0

    @property
    def is_playing(self) -> bool:
        return self.phase in ("entry", "journey", "finale")

    @property
    def is_choosing_entrance(self) -> bool:
        return self.phase == "entry" and self.scene.entrance is None

    @property
    def remaining(self) -> list[int]:
        """The finale's challenges that still stand."""
        return [difficulty for difficulty in FINALE_DIFFICULTIES if difficulty not in self.beaten]

    @property
    def known_challenges(self) -> dict[int, str]:
        """The words for the finale's challenges, as far as the whole table has heard them."""
        return (self.finale.challenges if self.finale and self.finale_is_read else {}) | self.challenge_names

    def find_seat(self, role: object) -> Seat | None:
        return next((seat for seat in self.seats if seat.role == role), None)

    def seat_of(self, player: str | None) -> Seat | None:
        wanted = (player or "").casefold()
        return next((seat for seat in self.seats if seat.player.casefold() == wanted), None)

    def seat_with_id(self, seat_id: str | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    def away_seat_of(self, player: str) -> Seat | None:
        return next((seat for seat in self.away if seat.player.casefold() == player.casefold()), None)

    def seat(self, role: str | None) -> Seat:
        return {seat.role: seat for seat in self.seats}[role or ""]

    def neighbour(self, role: str | None, steps_left: int) -> Seat:
        index = self.seats.index(self.seat(role))
        return self.seats[(index + steps_left) % len(self.seats)]

    def open_skills(self, owed: Owed) -> list[str]:
        skills = self.seat(owed.role).skills
        if owed.points < 0:
            return [skill for skill, points in skills.items() if points] or list(skills)
        return [skill for skill in owed.only or skills if skill not in owed.spent_on]
