"""One section while its lines are being read, before its links are known to hold."""

from dataclasses import dataclass, field, replace

from assistant.files.suggestion import suggestion
from assistant.story.adventure import (
    GAME_FLAGS,
    Challenge,
    Choice,
    Darkness,
    Monster,
    Paragraph,
    Reward,
    Riddle,
    Section,
    section_id,
)
from assistant.story.format import values
from assistant.story.format.directions import DirectionParser, castings
from assistant.story.format.syntax import ARROW, KEYWORDS, Entry, Key
from assistant.story.format.values import BadValue
from assistant.telling.cast.casting import Casting
from assistant.telling.marks import Direction

MAX_CHOICES = 6

_ONCE_PER_CHOICE = (Key.PICTURE, Key.REQUIRES)
_REPEATABLE = (
    *(Key.TEXT, Key.LITERAL, Key.IF, Key.NOTE, Key.CHOICE, Key.HINT, Key.REWARD, Key.FLAG),
    *(Key.READ_ALOUD, Key.MONSTER, Key.SUCCESS, Key.FAILURE, Key.VOICES, Key.SOUND),
)


@dataclass
class Draft:
    title: str
    line: int
    # Its heading, or one above it, names the leader.
    is_secret: bool = False
    paragraphs: list[Paragraph] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    challenge: Challenge | None = None
    hints: list[str] = field(default_factory=list)
    wrong_answers: tuple[str, ...] = ()
    rewards: list[Reward] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    monsters: list[Monster] = field(default_factory=list)
    outcomes: dict[Key, tuple[Paragraph, ...]] = field(default_factory=dict)
    warnings: list[tuple[str, int]] = field(default_factory=list)
    # Each section that is named, as it was written, with the line.
    links: list[tuple[str, int]] = field(default_factory=list)
    castings: list[Casting] = field(default_factory=list)
    stage: DirectionParser = field(default_factory=DirectionParser)
    first_of: dict[Key, Entry] = field(default_factory=dict)

    @property
    def is_the_leaders(self) -> bool:
        return self.is_secret and not (self.paragraphs or self.choices or self.challenge)

    def add(self, entry: Entry) -> None:
        """Raises BadValue."""
        if entry.key is Key.UNKNOWN:
            raise BadValue(_unknown(entry))
        earlier = self.first_of.setdefault(entry.key, entry)
        if earlier is not entry and entry.key not in _REPEATABLE:
            raise BadValue(f"«{entry.key.capitalize()}» står allerede på linje {earlier.line}.")
        self._add_words(entry)
        self._add_way_on(entry)
        self._add_challenge(entry)
        self._add_to_challenge(entry)
        if entry.swallowed_line:
            cause = f"linjen hører til notatet på linje {entry.line}, og blir ikke lest høyt."
            self.warnings.append(
                (f"{cause} Skal den leses, setter du en tom linje over.", entry.swallowed_line)
            )

    def loose_ends(self) -> list[tuple[str, int]]:
        """Keywords that lack what they belong to, with the line."""
        found = []
        if Key.ANSWER not in self.first_of:
            found += self._complaints((Key.RIDDLE, Key.HINT, Key.WRONG_ANSWER), "trenger et «Svar:»")
        if not any(paragraph.template for paragraph in self.paragraphs):
            found += self._complaints((Key.SOUND,), "trenger en tekst å høre til")
        if self.challenge is None:
            found += self._complaints(
                (Key.OTHERWISE, Key.SUCCESS, Key.FAILURE), "trenger en gåte, kamp, lås, mørke eller et kast"
            )
        if self.challenge or self.choices or Key.ONWARD in self.first_of:
            found += self._complaints((Key.END,), "kan ikke stå sammen med noe som fører videre")
        return found

    def section(self, following: str | None) -> Section:
        onward = self._target(Key.ONWARD) or self._default_way(following)
        challenge = self.challenge
        if isinstance(challenge, Riddle):
            challenge = replace(challenge, hints=tuple(self.hints), wrong_answers=self.wrong_answers)
        return Section(
            id=section_id(self.title),
            title=self.title,
            line=self.line,
            paragraphs=tuple(self.paragraphs),
            notes=tuple(self.notes),
            choices=tuple(self.choices),
            challenge=challenge,
            rewards=tuple(dict.fromkeys(self.rewards)),
            sets_flags=tuple(self.flags),
            onward=onward,
            otherwise=self._target(Key.OTHERWISE) or onward,
            monsters=tuple(self.monsters),
            is_spare=Key.SPARE in self.first_of or self.is_the_leaders,
            on_success=self.outcomes.get(Key.SUCCESS, ()),
            on_failure=self.outcomes.get(Key.FAILURE, ()),
        )

    def _add_words(self, entry: Entry) -> None:
        match entry.key:
            case Key.TEXT | Key.READ_ALOUD | Key.RIDDLE if entry.value:
                self.paragraphs.append(self.stage.paragraph(entry.value, entry.line))
            case Key.SOUND:
                self.paragraphs.append(
                    Paragraph("", marked=self.stage.mark(Direction.SOUND, entry.value, entry.line))
                )
            case Key.VOICES:
                self.castings += castings(entry.value)
            case Key.LITERAL if entry.value:
                self.paragraphs.append(Paragraph(values.literal(entry.value)))
            case Key.IF:
                condition = values.condition(entry.label[len(Key.IF) :], entry.line)
                self.paragraphs.append(
                    replace(self.stage.paragraph(entry.value, entry.line), condition=condition)
                )
            case Key.NOTE:
                self.notes.append(entry.value)
            case Key.HINT:
                if "{" in entry.value or not entry.value:
                    raise BadValue("et hint må ha tekst, og kan ikke ha navn i krøllparentes.")
                self.hints.append(entry.value)
            case Key.REWARD:
                self.rewards += values.rewards(entry.value)
            case Key.FLAG:
                self._add_flags(values.phrases(entry.value))

    def _add_to_challenge(self, entry: Entry) -> None:
        match entry.key:
            case Key.WRONG_ANSWER:
                self.wrong_answers = values.answers(entry.value)
            case Key.MONSTER:
                self.monsters.append(values.monster(entry.value))
            case Key.SUCCESS | Key.FAILURE:
                earlier = self.outcomes.get(entry.key, ())
                self.outcomes[entry.key] = (*earlier, self.stage.paragraph(entry.value, entry.line))

    def _add_flags(self, flags: tuple[str, ...]) -> None:
        for flag in flags:
            if flag in GAME_FLAGS:
                raise BadValue(f"«{flag}» holder spillet rede på selv. Velg et annet ord.")
        self.flags += flags

    def _add_way_on(self, entry: Entry) -> None:
        match entry.key:
            case Key.CHOICE:
                self._add_choice(entry)
            case Key.PICTURE | Key.REQUIRES if not self.choices:
                if Key.CHOICE not in self.first_of:
                    raise BadValue(f"«{entry.key.capitalize()}» må stå under valget det gjelder.")
            case Key.PICTURE:
                self.choices[-1] = replace(self.choices[-1], picture=values.picture(entry.value))
            case Key.REQUIRES:
                condition = values.condition(entry.value, entry.line)
                self.choices[-1] = replace(self.choices[-1], condition=condition)
            case Key.ONWARD | Key.OTHERWISE:
                self.links.append((ARROW.sub("", entry.value).strip(), entry.line))

    def _add_choice(self, entry: Entry) -> None:
        for key in _ONCE_PER_CHOICE:
            self.first_of.pop(key, None)
        said, *targets = ARROW.split(entry.value)
        if len(targets) != 1:
            raise BadValue("et valg skal ha én pil, slik: «Valg: over brua -> Brua».")
        if len(self.choices) == MAX_CHOICES:
            raise BadValue(f"for mange valg. Grensen er {MAX_CHOICES}.")
        label = values.items(said)[0]
        self.choices.append(Choice(label, values.choice_phrases(said), section_id(targets[0]), entry.line))
        self.links.append((targets[0].strip(), entry.line))

    def _add_challenge(self, entry: Entry) -> None:
        challenge: Challenge
        match entry.key:
            case Key.ANSWER:
                challenge = Riddle(values.answers(entry.value), entry.line)
            case Key.FIGHT:
                challenge = values.fight(entry)
            case Key.LOCK | Key.SPECIAL_LOCK:
                challenge = values.lock(entry)
            case Key.DARKNESS | Key.HIDDEN:
                challenge = Darkness(values.thing(entry), entry.line)
            case Key.ROLL:
                challenge = values.roll(entry)
            case _:
                return
        if self.challenge:
            raise BadValue(f"delen har allerede en utfordring på linje {self.challenge.line}. Lag en ny del.")
        self.challenge = challenge

    def _target(self, key: Key) -> str | None:
        return section_id(self.first_of[key].value) if key in self.first_of else None

    def _default_way(self, following: str | None) -> str | None:
        if Key.END in self.first_of:
            return None
        if self.choices and self.challenge is None:
            return next((choice.target for choice in self.choices if choice.condition is None), None)
        return following

    def _complaints(self, keys: tuple[Key, ...], cause: str) -> list[tuple[str, int]]:
        present = (self.first_of[key] for key in keys if key in self.first_of)
        return [(f"«{entry.key.capitalize()}» {cause}.", entry.line) for entry in present]


def _unknown(entry: Entry) -> str:
    escape = " Skal linjen leses høyt, setter du «>» foran."
    if not entry.label:
        return "linjen har en pil, men begynner ikke med «Valg:»." + escape
    keywords = [keyword.capitalize() for keyword in KEYWORDS]
    return f"ukjent nøkkelord «{entry.label}».{suggestion(entry.label, keywords) or escape}"
