"""What a game is waiting for. Its prompt, answers, buttons, help and second asking all follow from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from assistant.language.acts import Act
from assistant.language.command import Command
from assistant.telling.events import Told


class Audience(StrEnum):
    """Who is listening. It decides how much is taken to be meant for us, and how it is answered."""

    # Nobody but Bordvenn is there to keep play going.
    CHILDREN = "children"
    # An adult leads children.
    FAMILY = "family"
    ADULTS = "adults"


@dataclass(frozen=True)
class Option:
    command: Command
    # The first is what it is called aloud.
    phrases: tuple[str, ...]
    # What else is known of it, such as a hero's weapon.
    about: str = ""
    # For its button.
    picture: str = ""
    # REPLY for a line to call out, or a thing to guess.
    act: Act = Act.PICK
    # A thing to guess is never named, suggested or shown.
    is_secret: bool = False
    # A line needs no cue if it has every word of this option's name, or no others.
    is_quotable: bool = False

    @property
    def name(self) -> str:
        return self.phrases[0]


@dataclass(frozen=True)
class Suggestion:
    """A yes-or-no question of our own, and what a yes does."""

    prompt: Told
    command: Command


@dataclass(frozen=True)
class Question:
    # The `question` of the JSON, and a context of the grammar. Empty where nobody waits for an answer.
    kind: str = ""
    # Asks it in few words, or says where play stands.
    prompt: tuple[Told, ...] = ()
    options: tuple[Option, ...] = ()
    # How to answer, in a child's words. Without it, help lists things to say.
    help: tuple[Told, ...] = ()
    # What each kind of line does here, beside `responses.DEFAULTS`: by act or by label ("reply.remark").
    responses: Mapping[str, Command] = field(default_factory=dict, hash=False)
    # What "ja" and "nei" stand for. Without them, the game itself gets `yes` and `no`.
    yes: Command | None = None
    no: Command | None = None
    # A no settles something, such as who leads, and must then be as sure as a yes.
    no_decides: bool = False
    # Where any answer will do: what a sound that cannot be made out does, and what a quiet while does.
    any_answer: Command | None = None
    silence: Command | None = None
    # For whoever is stuck. Without it, the options are suggested in turn.
    suggestion: Suggestion | None = None
    audience: Audience = Audience.ADULTS
    # True where the table talks freely while it is open, as during a fight.
    is_amid_talk: bool = True
    # What was told when it was asked. Its words may point to an option.
    text: str = ""
    # Never offered, but known, so that asking for a locked door does not take the one beside it.
    closed: tuple[Option, ...] = ()
    # The option that the prompt offers by itself, where the text does not. "Ja" takes it.
    proposed: int | None = None
    # The enemies of a fight. All the options are about them, so their names point to none.
    opponents: tuple[str, ...] = ()
    # The talk list whose words must be there for an option to be meant, where nothing was asked.
    cue: str = ""
    # The talk list of all that may stand beside the cue and an option. Without it, anything may.
    beside_cue: str = ""
    # The grammar's lists of those who act and of those who are acted on. They fill an idea's slots.
    actors: str = ""
    targets: str = ""

    @property
    def known_options(self) -> tuple[Option, ...]:
        """A meaning's `option` is a place among these."""
        return (*self.options, *self.closed)

    @property
    def named_options(self) -> tuple[Option, ...]:
        return tuple(option for option in self.options if not option.is_secret)

    @property
    def needs_cue(self) -> bool:
        return bool(self.cue) and not self.kind

    @property
    def leads(self) -> bool:
        return self.audience is Audience.CHILDREN

    @property
    def is_listened_for(self) -> bool:
        """False where an adult is talking with the children, and can see for herself how they are."""
        return self.leads or not self.is_amid_talk
