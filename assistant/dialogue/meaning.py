"""What a line may mean, and how likely each meaning is. Typed and spoken lines both end up here."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto

from assistant.language.acts import Act
from assistant.language.command import Command


class Stake(Enum):
    """What it would cost to be wrong."""

    # It gets no reply: it was said to somebody else, or is nothing that we answer here.
    TALK = auto()
    # It was meant for us, but nothing here answers it.
    UNCLEAR = auto()
    # A line in reply, and then the question again.
    CHAT = auto()
    # Play goes on, but nothing is decided: a reply to the story, an idea that still needs its die.
    PLAY = auto()
    # A command that only asks, or stops the voice.
    HARMLESS = auto()
    ANSWER = auto()
    # A change that was told in free words. What was done is said, and it is easily taken back.
    STATEMENT = auto()
    CHANGE = auto()


@dataclass(frozen=True)
class Meaning:
    # With what goes without saying filled in, so that two ways of asking for one thing are equal.
    command: Command
    # As it was said, which is what the table takes.
    said: Command
    act: Act = Act.COMMAND
    stake: Stake = Stake.HARMLESS
    # It answers the open question, so it needs no wake word.
    is_answer: bool = False
    # Its place among the question's options.
    option: int | None = None
    is_complete: bool = True
    is_secret: bool = False
    # It began with the wake word.
    is_addressed: bool = False

    @classmethod
    def of(cls, command: Command, act: Act = Act.COMMAND, stake: Stake = Stake.HARMLESS) -> "Meaning":
        return cls(command, command, act, stake)

    @classmethod
    def talk(cls, act: Act, stake: Stake = Stake.TALK) -> "Meaning":
        return cls.of(Command(act), act, stake)

    @property
    def is_answerable(self) -> bool:
        return self.stake not in (Stake.TALK, Stake.UNCLEAR)

    @property
    def is_a_move(self) -> bool:
        """A command or an option, which can be read back. The rest is conversation."""
        return self.stake in (Stake.HARMLESS, Stake.ANSWER, Stake.STATEMENT, Stake.CHANGE)

    @property
    def is_stop(self) -> bool:
        return self.command.intent == "pause" and self.command.text("only") == "speech"


@dataclass(frozen=True)
class Candidate:
    meaning: Meaning
    # Its likeliest wording.
    text: str
    probability: float


@dataclass(frozen=True)
class Recognition:
    # Likeliest first.
    candidates: tuple[Candidate, ...] = ()
    # What was said, with no grammar in mind. For speech it is rough, and never spoken back.
    transcript: str = ""
    # The probability that it is the first half of a command. It is part of `no_command`.
    unfinished: float = 0.0
    # The meanings that no command answers.
    unanswered: tuple[Candidate, ...] = ()
    # The probability that it was none of the wordings that were found. A typed line has none.
    unheard: float = 0.0
    # It had the wake word, so it is never met with silence.
    is_called: bool = False

    @property
    def best(self) -> Candidate | None:
        return self.candidates[0] if self.candidates else None

    @property
    def no_command(self) -> float:
        return 1 - sum(candidate.probability for candidate in self.candidates)

    @property
    def talk(self) -> float:
        """The probability that it wants no reply."""
        return sum(each.probability for each in self.unanswered if each.meaning.stake is Stake.TALK)

    @property
    def act(self) -> Act:
        """The likeliest, whether or not it gets a reply."""
        totals: dict[Act, float] = defaultdict(float)
        for candidate in (*self.candidates, *self.unanswered):
            totals[candidate.meaning.act] += candidate.probability
        return max(totals, key=totals.__getitem__, default=Act.ROOM)
