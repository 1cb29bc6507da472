"""One section while its lines are being read, before its links are known to hold."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from assistant.files.suggestion import suggestion
from assistant.story.adventure import section_id
from assistant.story.challenges import Darkness, Fight, Monster, Riddle
from assistant.story.core.conditions import ALWAYS, Condition, one_always_holds
from assistant.story.core.story import (
    BACK,
    UNDO,
    Call,
    Choice,
    Go,
    Grant,
    Note,
    Say,
    Section,
    Step,
    Task,
)
from assistant.story.core.text import Text, text_of
from assistant.story.doubts import DOUBT, doubt_line
from assistant.story.format import values
from assistant.story.format.braces import BraceParser
from assistant.story.format.changes import CHANGES, changes_in, tested_in
from assistant.story.format.directions import castings
from assistant.story.format.keywords import ARROW, KEYWORDS, Entry, Key, classify
from assistant.story.format.values import BadValue
from assistant.telling.cast.casting import Casting
from assistant.telling.marks import Direction

MAX_CHOICES = 6
# With those that are only sometimes on offer.
MAX_CHOICES_IN_ALL = 12
# A section of the same name goes before these.
NAMED_TARGETS = {"tilbake": BACK, "angre": UNDO}

_ONCE_PER_CHOICE = (Key.PICTURE, Key.REQUIRES)
_REPEATABLE = (
    *(Key.TEXT, Key.LITERAL, Key.IF, Key.NOTE, Key.CHOICE, Key.HINT, Key.REWARD, Key.CALL, *CHANGES),
    *(Key.READ_ALOUD, Key.MONSTER, Key.SUCCESS, Key.FAILURE, Key.VOICES, Key.SOUND),
)
_CHALLENGES = (Key.FIGHT, Key.ROLL, Key.LOCK, Key.SPECIAL_LOCK, Key.DARKNESS, Key.HIDDEN)


@dataclass
class Draft:
    title: str
    line: int
    braces: BraceParser
    # The ids of all the file's sections.
    ids: Collection[str]
    # Its heading, or one above it, names the leader.
    is_secret: bool = False
    steps: list[Step] = field(default_factory=list)
    # The names that its steps have tested so far.
    tested: set[str] = field(default_factory=set)
    choices: list[Choice] = field(default_factory=list)
    challenge: Task | None = None
    hints: list[str] = field(default_factory=list)
    wrong_answers: tuple[str, ...] = ()
    monsters: list[Monster] = field(default_factory=list)
    outcomes: dict[Key, tuple[Text, ...]] = field(default_factory=dict)
    warnings: list[tuple[str, int]] = field(default_factory=list)
    # Each section that is named, as it was written, with the line.
    links: list[tuple[str, int]] = field(default_factory=list)
    castings: list[Casting] = field(default_factory=list)
    first_of: dict[Key, Entry] = field(default_factory=dict)

    @property
    def is_the_leaders(self) -> bool:
        return self.is_secret and not (self._has_text or self.choices or self.challenge)

    @property
    def _has_text(self) -> bool:
        return any(isinstance(step, Say) for step in self.steps)

    def add(self, entry: Entry) -> None:
        """Raises BadValue."""
        count = len(self.steps)
        self._add(entry)
        self.tested |= tested_in(self.steps[count:])

    def _add(self, entry: Entry) -> None:
        if entry.key is Key.UNKNOWN:
            raise BadValue(_unknown(entry))
        names = self.braces.names
        when = ALWAYS if entry.condition is None else names.condition(entry.condition, entry.line)
        if when != ALWAYS and entry.key in (Key.ONWARD, Key.END):
            self.steps.append(Go(self._link(entry) if entry.key is Key.ONWARD else None, when))
            return
        earlier = self.first_of.setdefault(entry.key, entry)
        if earlier is not entry and entry.key not in _REPEATABLE:
            raise BadValue(f"«{entry.key.capitalize()}» står allerede på linje {earlier.line}.")
        self._add_words(entry)
        self._add_changes(entry, when)
        self._add_way_on(entry, when)
        self._add_challenge(entry)
        self._add_to_challenge(entry)
        if entry.swallowed_line:
            cause = f"linjen hører til notatet på linje {entry.line}, og blir ikke lest høyt."
            self.warnings.append(
                (f"{cause} Skal den leses, setter du en tom linje over.", entry.swallowed_line)
            )

    def loose_ends(self) -> list[tuple[str, int]]:
        """Keywords that lack what they belong to, with the line."""
        sure = [choice for choice in self.choices if choice.when == ALWAYS]
        found = [(f"for mange valg. Grensen er {MAX_CHOICES}.", each.line) for each in sure[MAX_CHOICES:]]
        if Key.ANSWER not in self.first_of:
            found += self._complaints((Key.RIDDLE, Key.HINT, Key.WRONG_ANSWER), "trenger et «Svar:»")
        if self.first_of.keys().isdisjoint((Key.TEXT, Key.LITERAL, Key.READ_ALOUD, Key.RIDDLE, Key.IF)):
            found += self._complaints((Key.SOUND,), "trenger en tekst å høre til")
        if self.challenge is None:
            found += self._complaints(
                (Key.OTHERWISE, Key.SUCCESS, Key.FAILURE), "trenger en gåte, kamp, lås, mørke eller et kast"
            )
        if self.challenge or sure or Key.ONWARD in self.first_of:
            found += self._complaints((Key.END,), "kan ikke stå sammen med noe som fører videre")
        return found

    def lacks_a_way_on(self, following: str | None) -> bool:
        if not self.first_of.keys().isdisjoint((Key.ONWARD, Key.END)):
            return False
        if self.challenge:
            return following is None
        return bool(self.choices) and not one_always_holds(choice.when for choice in self.choices)

    def section(self, following: str | None) -> Section:
        is_the_end, challenge = Key.END in self.first_of, self.challenge
        runs_on = not is_the_end and (challenge or not self.choices)
        if isinstance(challenge, Riddle):
            challenge = replace(challenge, hints=tuple(self.hints), wrong_answers=self.wrong_answers)
        if isinstance(challenge, Fight):
            challenge = replace(challenge, monsters=tuple(self.monsters))
        return Section(
            id=section_id(self.title),
            title=self.title,
            steps=tuple(self.steps),
            choices=tuple(self.choices),
            challenge=challenge,
            onward=self._target(Key.ONWARD) or (following if runs_on else None),
            otherwise=self._target(Key.OTHERWISE),
            on_success=self.outcomes.get(Key.SUCCESS, ()),
            on_failure=self.outcomes.get(Key.FAILURE, ()),
            is_spare=Key.SPARE in self.first_of or self.is_the_leaders,
            line=self.line,
        )

    def _add_words(self, entry: Entry) -> None:
        match entry.key:
            case Key.TEXT | Key.READ_ALOUD | Key.RIDDLE if entry.value:
                self.steps.append(Say(self.braces.text(entry.value, entry.line)))
            case Key.SOUND:
                self.steps.append(Say((self.braces.stage.mark(Direction.SOUND, entry.value, entry.line),)))
            case Key.VOICES:
                self.castings += castings(entry.value)
            case Key.LITERAL if entry.value:
                self.steps.append(Say(text_of(entry.value)))
            case Key.IF:
                when = self.braces.names.condition(entry.label[len(Key.IF) :], entry.line)
                self.steps.append(Say(self.braces.text(entry.value, entry.line), when))
                self._warn_if_it_is_one_of(_CHALLENGES, entry, "Legg utfordringen i en egen del.")
            case Key.NOTE:
                self.steps.append(Note(entry.value))
                if entry.value.startswith(DOUBT):
                    self.warnings.append(
                        (doubt_line(self.title, entry.value.removeprefix(DOUBT)), entry.line)
                    )
            case Key.HINT:
                if "{" in entry.value or not entry.value:
                    raise BadValue("et hint må ha tekst, og kan ikke ha navn i krøllparentes.")
                self.hints.append(entry.value)

    def _add_changes(self, entry: Entry, when: Condition) -> None:
        for step in changes_in(entry, when, self.braces):
            # "Husk" holds from the moment that the party enters, wherever it is written.
            is_early = entry.key is Key.FLAG and when == ALWAYS and step.name in self.tested
            self.steps.insert(0 if is_early else len(self.steps), step)
        if entry.key in CHANGES and entry.key is not Key.FLAG and (self.choices or self.challenge):
            cause = f"«{entry.key.capitalize()}» gjelder med én gang, uansett hva heltene gjør her."
            advice = "Skal det skje etterpå, flytter du linjen til neste del."
            self.warnings.append((f"{cause} {advice}", entry.line))
        if entry.key is Key.REWARD:
            self.steps += (Grant(reward, when) for reward in values.rewards(entry.value))

    def _add_to_challenge(self, entry: Entry) -> None:
        match entry.key:
            case Key.WRONG_ANSWER:
                self.wrong_answers = values.answers(entry.value)
            case Key.MONSTER:
                self.monsters.append(values.monster(entry.value))
            case Key.SUCCESS | Key.FAILURE:
                earlier = self.outcomes.get(entry.key, ())
                self.outcomes[entry.key] = (*earlier, self.braces.text(entry.value, entry.line))
                self._warn_if_it_is_one_of(CHANGES, entry, "Flytt linjen til delen som heltene kommer til.")

    def _warn_if_it_is_one_of(self, keys: Collection[Key], entry: Entry, advice: str) -> None:
        if (inner := classify(entry.value)) and inner.key in keys:
            self.warnings.append(
                (f"«{inner.key.capitalize()}» blir bare lest høyt her. {advice}", entry.line)
            )

    def _add_way_on(self, entry: Entry, when: Condition) -> None:
        match entry.key:
            case Key.CHOICE:
                self._add_choice(entry, when)
            case Key.PICTURE | Key.REQUIRES if not self.choices:
                if Key.CHOICE not in self.first_of:
                    raise BadValue(f"«{entry.key.capitalize()}» må stå under valget det gjelder.")
            case Key.PICTURE:
                self.choices[-1] = replace(self.choices[-1], picture=values.picture(entry.value))
            case Key.REQUIRES:
                self.choices[-1] = replace(
                    self.choices[-1], when=self.braces.names.condition(entry.value, entry.line)
                )
            case Key.ONWARD | Key.OTHERWISE:
                self._link(entry)
            case Key.CALL:
                self.steps.append(Call(self._link(entry), when))

    def _add_choice(self, entry: Entry, when: Condition) -> None:
        for key in _ONCE_PER_CHOICE:
            self.first_of.pop(key, None)
        if when != ALWAYS:
            self.first_of[Key.REQUIRES] = entry
        said, *targets = ARROW.split(entry.value)
        if len(targets) != 1:
            raise BadValue("et valg skal ha én pil, slik: «Valg: over brua -> Brua».")
        if len(self.choices) == MAX_CHOICES_IN_ALL:
            raise BadValue(f"for mange valg. Grensen er {MAX_CHOICES_IN_ALL}.")
        values.phrases(said)
        label, *synonyms = values.items(said)
        target = self._link(replace(entry, value=targets[0]))
        self.choices.append(Choice(label, target, tuple(synonyms), when=when, line=entry.line))

    def _link(self, entry: Entry) -> str:
        target = self._id_of(entry.value)
        if target not in NAMED_TARGETS.values():
            self.links.append((ARROW.sub("", entry.value).strip(), entry.line))
        return target

    def _id_of(self, written: str) -> str:
        name = section_id(written)
        return name if name in self.ids else NAMED_TARGETS.get(name, name)

    def _add_challenge(self, entry: Entry) -> None:
        challenge: Task
        match entry.key:
            case Key.ANSWER:
                challenge = Riddle(values.answers(entry.value), line=entry.line)
            case Key.FIGHT:
                challenge = values.fight(entry)
            case Key.LOCK | Key.SPECIAL_LOCK:
                challenge = values.lock(entry)
            case Key.DARKNESS | Key.HIDDEN:
                challenge = Darkness(values.thing(entry), line=entry.line)
            case Key.ROLL:
                challenge = values.roll(entry)
            case _:
                return
        if self.challenge:
            raise BadValue(f"delen har allerede en utfordring på linje {self.challenge.line}. Lag en ny del.")
        self.challenge = challenge

    def _target(self, key: Key) -> str | None:
        return self._id_of(self.first_of[key].value) if key in self.first_of else None

    def _complaints(self, keys: tuple[Key, ...], cause: str) -> list[tuple[str, int]]:
        present = (self.first_of[key] for key in keys if key in self.first_of)
        return [(f"«{entry.key.capitalize()}» {cause}.", entry.line) for entry in present]


def _unknown(entry: Entry) -> str:
    escape = " Skal linjen leses høyt, setter du «>» foran."
    if not entry.label:
        return "linjen har en pil, men begynner ikke med «Valg:»." + escape
    keywords = [keyword.capitalize() for keyword in KEYWORDS]
    return f"ukjent nøkkelord «{entry.label}».{suggestion(entry.label, keywords) or escape}"
