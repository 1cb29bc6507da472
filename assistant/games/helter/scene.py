"""A state seen together with the content it refers to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from assistant.games.helter import lone_choice, story_facts
from assistant.games.helter.cards import Card, EnemyKind, Spell
from assistant.games.helter.content import Content
from assistant.games.helter.knowledge import Place
from assistant.games.helter.library import LESSON
from assistant.games.helter.naming import card_facts, figure_facts, name_of
from assistant.games.helter.state import Enemy, Figure, Hero, State
from assistant.language.words import spoken_form
from assistant.story.adventure import Adventure, hero_names
from assistant.story.challenges import Fight, Reward
from assistant.story.core.page import Page
from assistant.story.core.run import Run
from assistant.story.core.story import Choice, Task
from assistant.telling.address import addressed
from assistant.telling.cast.casting import Cast
from assistant.telling.events import Event, Fact
from assistant.telling.sentences import split_sentences

_NO_STORY = Cast(())
ROLL_FOR_ENEMIES = "roll_for_enemies"
ROLL_FOR_ALL = "roll_for_all"
ONCE_A_ROUND = "enemies_answer_once_a_round"

Subject: TypeAlias = "str | int | Event | Figure | Card | Sequence[Subject]"


@dataclass
class Scene:
    state: State
    content: Content
    default_rules: Mapping[str, bool]

    def follows(self, house_rule: str) -> bool:
        chosen = self.state.house_rules
        if house_rule == ROLL_FOR_ENEMIES and chosen.get(ROLL_FOR_ALL):
            return True
        is_leading = house_rule == ROLL_FOR_ENEMIES and bool(self.state.leads)
        return chosen.get(house_rule, is_leading or self.default_rules.get(house_rule, False))

    @property
    def bestiary(self) -> dict[str, EnemyKind]:
        present = {enemy.kind: enemy.card for enemy in self.state.enemies}
        return {**self.content.bestiary, **present, **self.state.invented}

    @property
    def adventure(self) -> Adventure | None:
        return self.content.adventures.get(self.state.story.adventure) if self.state.story else None

    @property
    def adventure_in_progress(self) -> Adventure | None:
        return self.adventure if self.page and not self.page.is_ending else None

    @property
    def adventures_on_offer(self) -> list[Adventure]:
        """The unplayed first, and then the one that was played longest ago.

        A title is all that can be said, so it is offered once: the adventure that was named goes before
        the one in progress, and the family's own before one that comes with Bordvenn.
        """
        library, played, current = self.content.library, self.state.played, self.adventure_in_progress
        order = [*(name for name in library.copies if name not in played), *played]
        offered = [library.adventures[name] for name in order if name in library.copies and name != LESSON]

        def precedence(each: Adventure) -> tuple[bool, ...]:
            return each.id not in library.asked_for, each is not current, library.copies[each.id].is_shipped

        by_title: dict[str, str] = {}
        for each in sorted(offered, key=precedence):
            by_title.setdefault(spoken_form(each.title), each.id)
        return [each for each in offered if each.id in by_title.values()]

    @property
    def run(self) -> Run | None:
        story, adventure = self.state.story, self.adventure
        return Run(adventure, story, self.facts) if story and adventure else None

    @property
    def page(self) -> Page | None:
        """The section that the party is in, as it has turned out for them."""
        run = self.run
        return run.page if run and run.cursor.section in run.story.sections else None

    @property
    def bag(self) -> list[str]:
        return [*(page.bag if (page := self.page) else ()), *self.state.things]

    def written_for(self, lines: Mapping[Place, str], page: Page | None) -> str | None:
        """What a content file has for this section of the adventure."""
        adventure = self.adventure
        return self.addressed(
            lines.get((spoken_form(adventure.title), page.id)) if adventure and page else None
        )

    def addressed(self, written: str | None) -> str | None:
        """An answer from a content file, as it is said to those who are here."""
        return written and addressed(written, self.state.has_one_child)

    @property
    def section_completed(self) -> bool:
        story = self.state.story
        return story is not None and story.section in story.completed

    @property
    def challenge(self) -> Task | None:
        """The section's challenge while it is unsolved, and no fight of the leader's own is in the way."""
        interrupted = self.state.fight is not None and not self.state.fight.scripted
        page = self.page
        return page.challenge if page and not self.section_completed and not interrupted else None

    @property
    def facts(self) -> story_facts.PartyFacts:
        return story_facts.PartyFacts(self.state, self.content.adventures)

    @property
    def choices(self) -> tuple[Choice, ...]:
        """The kind ways out of a fight are gone once it is won, until it is told again."""
        page, story = self.page, self.state.story
        if page is None or story is None:
            return ()
        is_won = isinstance(page.challenge, Fight) and not self.state.standing_enemies
        return () if is_won and not story.has_gone_back else page.choices

    @property
    def closed_choices(self) -> list[Choice]:
        """Without those that are only another wording of an open one."""
        page = self.page
        if page is None or not page.closed:
            return []
        said = {phrase for choice in page.choices for phrase in (choice.label, *choice.synonyms)}
        return [each for each in page.closed if said.isdisjoint((each.label, *each.synonyms))]

    @property
    def has_a_lone_choice(self) -> bool:
        """The last one that is open of several is still a choice to make."""
        return len(self.choices) == 1 and not self.closed_choices

    @property
    def can_pass_the_choices(self) -> bool:
        """ "Neste" leads somewhere that none of them does."""
        onward = self.page.onward if self.page else None
        return onward not in (None, *(choice.target for choice in self.choices))

    @property
    def called_hero(self) -> Hero | None:
        """The one the story speaks to. If that player has gone home, the first takes over."""
        called = self.state.hero(self.state.story.hero) if self.state.story else None
        return called or next(iter(self.state.heroes), None)

    def casters(self, spell: Spell) -> list[Hero]:
        return story_facts.casters(self.state, spell)

    def name(self, figure: Figure) -> str:
        return name_of(self.state, figure)

    @property
    def has_one_way_on(self) -> bool:
        """Nothing is decided here, though there may be a refrain to say or a thing to guess."""
        onward, choices = self.page.onward if self.page else None, self.choices
        return not self.challenge and (
            not choices or (choices[0].target == onward and self.has_a_lone_choice)
        )

    @property
    def has_stale_question(self) -> bool:
        """The section led up to picking a reward, and there is nothing left to pick."""
        page, state = self.page, self.state
        if page is None or page.is_ending or page.choices or page.challenge:
            return False
        is_owed = state.light_due or any(hero.gift_due for hero in state.heroes)
        return not is_owed and not {Reward.GIFTS, Reward.LIGHT_SPELL}.isdisjoint(page.rewards)

    @property
    def closing_question(self) -> str:
        """The last one in the section's last paragraph, as it is put to the hero who is called on."""
        hero = self.name(self.called_hero) if self.called_hero else "helten"
        text = self.page.text(hero_names(hero, "dere")) if self.page else ""
        asked = [sentence for sentence in split_sentences(text.rpartition("\n")[2]) if "?" in sentence]
        return asked[-1] if asked and not self.has_stale_question else ""

    @property
    def is_asking(self) -> bool:
        """After an encounter, the question is how they help a friend up."""
        return bool(self.choices or self.closing_question) or self.section_completed

    @property
    def thing_to_guess(self) -> Choice | None:
        return self._lone_choice(lone_choice.is_to_guess)

    @property
    def line_to_call_out(self) -> Choice | None:
        return self._lone_choice(lone_choice.is_to_call_out)

    @property
    def named_choices(self) -> tuple[Choice, ...]:
        """Those that may be said aloud and shown."""
        return () if self.thing_to_guess else self.choices

    def _lone_choice(self, fits: Callable[[Choice, str], bool]) -> Choice | None:
        is_lone = self.has_one_way_on and not self.state.fight
        return next((each for each in self.choices if is_lone and fits(each, self.closing_question)), None)

    @property
    def cast(self) -> Cast:
        return self.adventure.cast if self.adventure else _NO_STORY

    def event(self, line: str, /, **subjects: Subject) -> Event:
        return Event(line, {name: self._fact(subject) for name, subject in subjects.items()})

    def _fact(self, subject: Subject) -> Fact:
        if isinstance(subject, Hero | Enemy):
            return figure_facts(self.state, subject)
        if isinstance(subject, Card):
            return card_facts(subject)
        if isinstance(subject, str | int | Event):
            return subject
        return tuple(self._fact(each) for each in subject)
