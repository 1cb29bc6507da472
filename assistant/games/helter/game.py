"""The children's game as the table sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from assistant.dialogue.question import Question
from assistant.games.helter import memory, remarks, resuming, roll_call, undoing, view
from assistant.games.helter.asked import asked_in, prompt_after_a_move
from assistant.games.helter.content import Content, load_content
from assistant.games.helter.offers import possible_commands
from assistant.games.helter.referee import carry_out
from assistant.games.helter.scene import ONCE_A_ROUND, ROLL_FOR_ENEMIES, Scene
from assistant.games.helter.state import State
from assistant.games.helter.vocabulary import vocabulary_of
from assistant.games.plug import LEADER, Listening, Step, Viewer
from assistant.language.command import Command
from assistant.language.vocabulary import Vocabulary
from assistant.telling.events import Event, Told

# Rulings, and what would tell the story ahead.
_LEADERS_ALONE = (
    *("accept_idea", "befriend", "simple_roll", "goto", "tell_answer"),
    *("find", "lose_thing", "recount", "invent", "forget_monster"),
)


class Helter:
    name = "helter"
    listening: Listening = "open"
    state_type = State

    def __init__(self, content: Content, house_rules: Mapping[str, bool]) -> None:
        self.content = content
        self._house_rules = house_rules
        # What the children must be told about their story, and the state that it was opened in.
        self._news: tuple[State, Event] | None = None
        # The saved state that this evening began from.
        self._saved: State | None = None

    def resumed(self, state: State) -> "Helter":
        library = resuming.library_for(state, self.content.library)
        game = Helter(replace(self.content, library=library), self._house_rules)
        game._saved = state
        opened, _ = game.retold(state, ())
        if news := resuming.news(state, game.scene(opened)):
            game._news = opened, news
        return game

    def retold(self, state: State, said: tuple[str, ...]) -> tuple[State, tuple[str, ...]]:
        return resuming.retold(self.scene(roll_call.at_start(state) if state == self._saved else state), said)

    def remarks(self, state: State) -> Sequence[str]:
        return [*remarks.on_the_files(self.content), *remarks.on_the_story(self.scene(state))]

    def scene(self, state: State) -> Scene:
        return Scene(state, self.content, self._house_rules)

    def new_state(self) -> State:
        return State()

    def vocabulary(self, state: State) -> Vocabulary:
        return vocabulary_of(self.scene(state))

    def apply(self, state: State, command: Command, dice: Random) -> Step[State]:
        return carry_out(self.scene(state), command, dice)

    def question(self, state: State) -> Question:
        return asked_in(self.scene(state))

    def possible(self, state: State) -> Sequence[Command]:
        return possible_commands(self.scene(state))

    def greeting(self, state: State) -> Sequence[Told]:
        scene = self.scene(state)
        if self._news and self._news[0] == state:
            return [_recap(scene), self._news[1], *(prompt_after_a_move(scene) or _way_on(scene))]
        if not scene.adventure_in_progress:
            return [_recap(scene), *prompt_after_a_move(scene)]
        is_asked_again = state.leads or len(scene.choices) > 1
        question = prompt_after_a_move(scene) or (asked_in(scene).prompt if is_asked_again else ())
        return [_recap(scene), *memory.where_we_are(scene), *question]

    def undone(self, left: State, restored: State) -> Sequence[Told]:
        return list(undoing.differences(self.scene(left), self.scene(restored)))

    def summary(self, state: State) -> dict[str, Any]:
        return view.summary_of(self.scene(state))

    def scoreboard(self, state: State) -> Sequence[str]:
        return view.scoreboard_of(self.scene(state))

    def view(self, state: State, viewer: Viewer) -> dict[str, Any]:
        scene = self.scene(state)
        shown = view.view_of(scene, viewer)
        if viewer == LEADER:
            shown["notes"] = [*remarks.on_the_story(scene), *shown["notes"]]
        return shown

    def players(self, state: State) -> Sequence[str]:
        return [hero.player for hero in state.heroes if hero.player]

    def has_one_player(self, state: State) -> bool:
        return state.has_one_child

    def may_tap(self, state: State, viewer: Viewer, command: Command) -> bool:
        # When Bordvenn leads, it offers the answer itself.
        is_offered = state.question is not None and state.question.line == "confirm_tell_answer"
        is_anyones = command.intent not in _LEADERS_ALONE or (is_offered and command.intent == "tell_answer")
        return viewer == LEADER or is_anyones


def load_helter(
    roll_for_enemies: bool = False,
    enemies_answer_once_a_round: bool = False,
    extra_adventures: Sequence[Path] = (),
) -> Helter:
    house_rules = {ROLL_FOR_ENEMIES: roll_for_enemies, ONCE_A_ROUND: enemies_answer_once_a_round}
    return Helter(load_content(extra_adventures), house_rules)


def _recap(scene: Scene) -> Event:
    state, adventure, page = scene.state, scene.adventure, scene.page
    if state.standing_enemies:
        return scene.event("recap_fight", enemies=state.standing_enemies)
    if adventure and page and not page.is_ending:
        return scene.event("recap_story", title=adventure.title)
    if not state.heroes:
        return scene.event("welcome")
    if state.lantern:
        return scene.event("recap_lantern", who=state.heroes)
    return scene.event(
        "recap_gifts" if any(hero.gifts for hero in state.heroes) else "recap_party", who=state.heroes
    )


def _way_on(scene: Scene) -> list[Event]:
    state = scene.state
    line = "ask_to_begin" if state.leads else "how_to_begin_another"
    return [] if state.story or state.fight else [scene.event(line)]
