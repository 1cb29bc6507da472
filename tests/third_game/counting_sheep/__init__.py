"""A tiny game that brings all that it needs, and touches no file of Bordvenn's."""

from pathlib import Path

from pydantic import BaseModel

from assistant.files.file_kind import of_model
from assistant.files.yaml_file import Strict, load_yaml
from assistant.games.descriptor import Cards, Descriptor
from assistant.games.plug import LEADER, Refusal, Step
from assistant.language.command import Command
from assistant.language.vocabulary import Vocabulary
from assistant.telling.events import event

HERE = Path(__file__).parent


class Meadow(Strict):
    room: int


class Flock(BaseModel):
    sheep: int = 0


class CountingSheep:
    name = "sauer"
    listening = "open"
    state_type = Flock

    def __init__(self, setup):
        self._at_a_time = 2 if setup.house_rules.get("sheep_in_pairs") else 1
        self._room = load_yaml(HERE / "content" / "sauer" / "meadow.yaml", Meadow).room

    def new_state(self):
        return Flock()

    def vocabulary(self, state):
        return Vocabulary({}, frozenset())

    def apply(self, state, command, dice):
        if command.intent != "jump" or state.sheep >= self._room:
            raise Refusal(event("meadow_is_full"))
        sheep = state.sheep + self._at_a_time
        return Step(Flock(sheep=sheep), [event("counted", sheep=sheep)], command)

    def question(self, state):
        return None

    def possible(self, state):
        return [Command("jump")]

    def greeting(self, state):
        return [event("counted", sheep=state.sheep)]

    def undone(self, left, restored):
        return []

    def summary(self, state):
        return state.model_dump()

    def scoreboard(self, state):
        return []

    def view(self, state, viewer):
        return {"sheep": state.sheep, "room": self._room if viewer == LEADER else None}

    def players(self, state):
        return []

    def may_tap(self, state, viewer, command):
        return True


def _draw_cards(paper):
    paper.new_page()


GAME = Descriptor(
    name="sauer",
    title="Telle sauer",
    about="For den som skal sove",
    cover=HERE / "page" / "sau.svg",
    page=HERE / "page",
    load=CountingSheep,
    root=HERE,
    house_rules={"sheep_in_pairs": "Sauene hopper to og to"},
    cards=Cards(_draw_cards, "Hvisk."),
    file_kinds=lambda: [of_model("meadow.yaml", Meadow)],
)
