"""A question as the conversation needs it, so that it can be answered in any words and asked again."""

from dataclasses import dataclass

from assistant.language.command import Command


@dataclass(frozen=True)
class Option:
    command: Command
    # The first is what it is called aloud.
    phrases: tuple[str, ...]
    # What else is known of it, such as the name of the place it leads to.
    about: str = ""

    @property
    def name(self) -> str:
        return self.phrases[0]


@dataclass(frozen=True)
class Suggestion:
    """A yes-or-no question, for a child who is stuck."""

    line: str
    command: Command


@dataclass(frozen=True)
class Ideas:
    """An idea becomes this intent, with `manner` (kind, daring or plain), `actor` and `target`."""

    intent: str
    # The lists that hold who can act, and whom an idea can be aimed at.
    actors: str
    targets: str


@dataclass(frozen=True)
class Asked:
    # "choice", "riddle" and so on. Empty where an answer is welcome but nobody is waiting for it.
    kind: str = ""
    options: tuple[Option, ...] = ()
    # What was said when it was asked. Its words may point to an option.
    text: str = ""
    # Words that point to no option, such as the enemy that they are all about.
    background: tuple[str, ...] = ()
    # The talk list whose words say that an option is wanted: "eventyr", "kapittel". One is needed, unless
    # a question is open.
    cue: str = ""
    # True when the grammar knows the options by name, and only "den første" is left to understand.
    by_place_only: bool = False
    # A riddle's answer, which is never said back, and what any other guess is.
    solution: Option | None = None
    wrong_guess: Command | None = None
    ideas: Ideas | None = None
    # What any answer at all is, and what a quiet while is.
    any_answer: Command | None = None
    silence: Command | None = None
    suggestion: Suggestion | None = None
    # True where the table talks freely while it is open, as during a fight.
    is_amid_talk: bool = True
    # True when nobody but Bordvenn is there to keep play going.
    leads: bool = False

    @property
    def needs_cue(self) -> bool:
        return bool(self.cue) and not self.kind
