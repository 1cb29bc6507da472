"""All that a game remembers. Each figure carries its own card, so a save outlives the content files."""

from typing import Literal, Self

from pydantic import BaseModel, model_validator

from assistant.games.helter.cards import HERO_MAX, EnemyKind, GiftKind, HeroClass, Spell, Stat
from assistant.language.command import Command, Slot
from assistant.story.core.run import Cursor
from assistant.story.fingerprint import Fingerprint

QuestionKind = Literal[
    "roll",
    "target",
    "spell",
    "weapon",
    "source",
    "confirm",
    "gift",
    "choice",
    "enemy",
    "name",
    "class",
    "adventure",
    "loose_riddle",
]
# By figure and then by stat, how much it went up.
Amounts = dict[str, dict[Stat, int]]
RollCall = Literal["due", "all_here", "who_is_missing"]


class _Figure(BaseModel):
    kind: str
    # 1 for the first of its kind at the table. It decides the id and the colour.
    number: int
    hearts: int
    max_hearts: int
    mana: int
    max_mana: int
    attack: int
    defence: int

    @property
    def id(self) -> str:
        return self.kind if self.number == 1 else f"{self.kind}-{self.number}"

    def value(self, stat: Stat) -> int:
        return int(getattr(self, stat))


class Hero(_Figure):
    card: HeroClass
    player: str | None = None
    spells: list[Spell] = []
    gifts: list[str] = []
    # The adventures that have given this hero a gift, so that playing one again gives no more.
    gifted_in: list[str] = []
    gift_due: bool = False
    # What to praise at bedtime: each kind of deed, and who it was last done to or for.
    deeds: dict[str, str] = {}
    # The player has left the room for a while, and their turns are skipped.
    has_stepped_out: bool = False
    # The player is away for this evening only, and is asked after on the next.
    sits_out: bool = False
    # A good idea makes the next die outside a fight easier.
    is_lucky: bool = False
    # The fight is over and the heart is back, but the others have yet to tell how they help.
    is_waking: bool = False

    @property
    def standing(self) -> bool:
        return self.hearts > 0

    @property
    def is_hurt(self) -> bool:
        return self.hearts < self.max_hearts

    def can_take(self, gift: GiftKind) -> bool:
        return "open" not in self.spells if gift == "open" else self.value(gift) < HERO_MAX


class Enemy(_Figure):
    card: EnemyKind
    friend: bool = False
    # It is out because the leader let it go.
    has_left: bool = False
    # How many kind ideas have worked on it.
    warmth: int = 0

    @property
    def standing(self) -> bool:
        return self.hearts > 0 and not self.friend


Figure = Hero | Enemy


class Pending(BaseModel):
    """A command that waits for its last piece."""

    kind: QuestionKind
    intent: str
    slots: dict[str, Slot] = {}
    # The line that asks, where the kind alone does not say.
    line: str = ""
    # For a figure that is asked for: the slot it goes in, and who would do.
    slot: str = ""
    options: list[str] = []
    # What a "nei" adds to the command. With nothing, it drops the command.
    if_no: dict[str, Slot] = {}

    @property
    def command(self) -> Command:
        return Command(self.intent, self.slots)


class Counterattack(BaseModel):
    """An enemy's answer to a hero's action, waiting for its die."""

    enemy: str
    victim: str
    # An answer to an action out of turn leaves the turn where it was.
    out_of_turn: bool = False
    # The hero's own die, which may well be said once more.
    hero_roll: int | None = None


class Fight(BaseModel):
    # Whether it is the one that the story's section started.
    scripted: bool = False
    counter: Counterattack | None = None
    last_hero: str | None = None
    last_enemy: str | None = None
    ending_declined: bool = False
    # The player who throws the enemies' die.
    enemy_roller: str | None = None


class Known(BaseModel):
    """An adventure as it was when the party last met it. Older saves give only a name, or also a file."""

    # The file's, without its ending.
    name: str
    # None for one that comes with Bordvenn.
    file: str | None = None
    title: str = ""
    fingerprint: Fingerprint | None = None


class Story(Cursor):
    adventure: str
    # Only in older saves, which have no `State.known`.
    file: str | None = None
    # That of the text which was told. Empty in older saves.
    edition: str = ""
    is_over: bool = False
    # The party has gone back to a fight that is over, and may leave it another way than last time.
    has_gone_back: bool = False
    hints_given: int = 0
    # How many of the children have answered the section's question.
    replies: int = 0
    # A bored child is offered another adventure only once.
    has_offered_switch: bool = False
    # For each completed encounter, the section it led on to.
    completed: dict[str, str | None] = {}
    rewarded: list[str] = []
    # What the children have named: a noun in the singular, and its name.
    names: dict[str, str] = {}


class Happening(BaseModel):
    """One line of the recap of free play. The line is called "diary_" and its kind."""

    kind: str
    who: list[str] = []
    what: list[str] = []


class Change(BaseModel):
    """What the last move did to the figures, so that telling of it does not do it again."""

    amounts: Amounts = {}
    # Those of the move before, such as a hit that the enemy has answered since.
    earlier: Amounts = {}
    # It was the leader's word, and not a rule's.
    was_ruled: bool = False
    # The hero whose die it was, outside an attack.
    roller: str | None = None


class State(BaseModel):
    heroes: list[Hero] = []
    # Players who have left, kept with their gifts for when they come back.
    away: list[Hero] = []
    # Children who have been named, but have no hero yet.
    unseated: list[str] = []
    # "due" from a good night until the next evening begins. Then it is the question that is asked.
    roll_call: RollCall | None = None
    enemies: list[Enemy] = []
    invented: dict[str, EnemyKind] = {}
    # What the leader has put in the bag. An adventure's own things are in its story.
    things: list[str] = []
    diary: list[Happening] = []
    # An adult has said that she makes it up herself.
    is_free: bool = False
    riddles_told: int = 0
    last_change: Change = Change()
    fight: Fight | None = None
    # The hero who acts next, once any counter is over.
    turn: str | None = None
    question: Pending | None = None
    # Those that wait for another to be settled, in the order they will be asked.
    put_off: list[Pending] = []
    # True from the end of an encounter until something happens that could be a new one.
    just_completed: bool = False
    story: Story | None = None
    # Stories whose adventure went missing or got a fault. Each is taken up where it was, if it comes back.
    set_aside: list[Story] = []
    # For each adventure's id that is used here.
    known: dict[str, Known] = {}
    # Finished adventures, the latest last.
    played: list[str] = []
    # The turn that each adventure's variations began with last time.
    first_turns: dict[str, int] = {}
    lantern: Literal["ready", "used"] | None = None
    light_due: bool = False
    # House rules that were changed by voice. The rest follow the settings.
    house_rules: dict[str, bool] = {}
    has_offered_to_roll: bool = False
    # From a good night until the next move, so that the farewell is told only once.
    has_said_goodnight: bool = False
    # Whether Bordvenn leads. None until someone has said.
    leads: bool | None = None

    @model_validator(mode="after")
    def _find_the_unseated(self) -> Self:
        """Older saves have their names only in the question."""
        if "unseated" not in self.model_fields_set and self.question and self.question.kind == "class":
            self.unseated = [str(name) for name in self.question.command.values("players")]
        return self

    @property
    def expected(self) -> list[str]:
        """The names of all the children who belong at the table."""
        heroes = [*self.heroes, *(hero for hero in self.away if hero.sits_out)]
        return list(dict.fromkeys([*(hero.player for hero in heroes if hero.player), *self.unseated]))

    @property
    def has_one_child(self) -> bool:
        """She is then spoken to as "du"."""
        return len(self.heroes) + len(self.unseated) == 1

    @property
    def is_calling_the_roll(self) -> bool:
        return self.roll_call not in (None, "due")

    @property
    def figures(self) -> list[Figure]:
        return [*self.heroes, *self.enemies]

    @property
    def standing_heroes(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.standing]

    @property
    def fallen_heroes(self) -> list[Hero]:
        return [hero for hero in self.heroes if not hero.standing]

    @property
    def standing_enemies(self) -> list[Enemy]:
        return [enemy for enemy in self.enemies if enemy.standing]

    @property
    def standing_figures(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.standing]

    @property
    def fighting(self) -> bool:
        """Whether both sides have someone standing. A fight that is won lasts until it is completed."""
        return bool(self.standing_heroes and self.standing_enemies)

    @property
    def counter(self) -> Counterattack | None:
        return self.fight.counter if self.fight else None

    @property
    def whose_turn(self) -> str | None:
        return self.counter.enemy if self.counter and not self.counter.out_of_turn else self.turn

    def figure(self, figure_id: str | None) -> Figure | None:
        return next((figure for figure in self.figures if figure.id == figure_id), None)

    def hero(self, hero_id: str | None) -> Hero | None:
        return next((hero for hero in self.heroes if hero.id == hero_id), None)

    def enemy(self, enemy_id: str | None) -> Enemy | None:
        return next((enemy for enemy in self.enemies if enemy.id == enemy_id), None)

    def of_kind(self, kind: str) -> list[Figure]:
        return [figure for figure in self.figures if figure.kind == kind]
