"""Seeded random evenings: what help and the page offer, mixed with any intent and nonsense slots."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from assistant.dialogue.mending import INSTEAD
from assistant.files import places
from assistant.games import helter
from assistant.games.helter.cards import ENEMY_MAX, HERO_MAX
from assistant.games.helter.referee import ACTIONS, ASIDES
from assistant.games.helter.state import State
from assistant.games.plug import LEADER, TABLE
from assistant.language.command import Command
from assistant.language.grammar import load_grammar
from assistant.table.table import Table
from assistant.telling.lines import Lines
from tests.games.helter.evening import FIGHT, Evening

INTENTS = [*ACTIONS, *ASIDES, "yes", "target", "dance"]
FIGURES = ["dverg", "alv", "alv-2", "magiker", "goblin", "goblin-2", "troll", "rotte", "heks", "me", "self"]
FIGURES += ["kind:goblin", "kind:alv", "kind:prest", "colour:rød"]
SLOTS = {
    **dict.fromkeys(("actor", "target", "who", "roller"), FIGURES),
    **dict.fromkeys(
        ("roll", "hearts", "mana", "attack", "defence", "amount", "needed"), (0, 0, 1, 1, 2, 4, 6, 7)
    ),
    "players": ["Ola", "Nora", ("Per", "Pål")],
    "player": ["Ola", "Kari"],
    "classes": ["dverg", "alv", ("tyv", "kriger")],
    "kinds": ["goblin", "heks", ("troll", "rotte")],
    "counts": [1, 3, (2, 1)],
    "name": ["bjørn", "alv"],
    "stat": ["hearts", "mana"],
    "way": ["up", "down"],
    "rule": ["roll_for_enemies", "enemies_answer_once_a_round", "roll_for_all"],
    "manner": ["kind", "daring", "plain"],
    "leader": ["bordvenn", "adult"],
    "switch": ["on", "off"],
    "gift": ["open", "attack", "defence"],
    "spell": ["open", "light"],
    "source": ["spell", "lantern"],
    "section": ["gåten", "vakten", "grøfta", "skatten", "lampa", "døra", "mørket", "hjemme"],
    "guess": ["ku", "hest"],
    "topic": ["arrow"],
}
RARE_SLOTS = ["card", "everyone", "kind", "adventure", "afresh", "choice", "thing", "article", "about"]
RARE_SLOTS += ["toward", "whom", "sentence", "enough", "last", "class", "also", "also_as", "instead"]
NONSENSE = ["", "{x}", "kind:", "\x1b[2J", -1, 10**30, (), ("alv", 3)]


def random_command(table, random):
    if random.random() < 0.4 and (possible := table.game.possible(table.state)):
        command = random.choice(possible)
        return command.with_slots(roll=random.randint(1, 6)) if command.intent == "roll" else command
    if random.random() < 0.25 and (standing := table.state.standing_heroes):
        hero, enemy = random.choice(standing).id, random.choice(["goblin", "troll", "rotte"])
        blow = Command("attack", {"actor": enemy, "target": hero, "roll": 6})
        return random.choice([blow, blow, Command("correct", {"who": hero, "hearts": random.randint(0, 1)})])
    share = random.choice([0.2, 0.6])
    slots = {slot: random.choice(values) for slot, values in SLOTS.items() if random.random() < share}
    if random.random() < 0.3:
        slots |= {slot: random.choice(NONSENSE) for slot in random.sample([*SLOTS, *RARE_SLOTS], 6)}
    return Command(random.choice(INTENTS), slots)


def assert_sound(state):
    for figure in state.figures:
        limit = HERO_MAX if figure in state.heroes else ENEMY_MAX
        assert 0 <= figure.hearts <= figure.max_hearts <= limit
        assert 0 <= figure.mana <= figure.max_mana <= limit
        assert 0 <= figure.attack <= limit
        assert 0 <= figure.defence <= limit
    assert len({figure.id for figure in state.figures}) == len(state.figures)
    assert bool(state.fight) == bool(state.enemies)
    if state.fighting:
        assert state.figure(state.whose_turn).standing
    assert State.model_validate_json(state.model_dump_json()) == state


def play_at_random(game, seed, steps):
    random = Random(seed)
    table = Table(game, seed=seed)
    table.hear("Ola er dverg, Kari er alv og Emma er magiker")
    table.hear(random.choice(["start eventyret", "start kamp mot to gobliner og et troll"]))
    history = [table.state]
    for _ in range(steps):
        before, copy = table.state, table.state.model_dump()
        reply = table.tap(command := random_command(table, random))
        assert before.model_dump() == copy
        assert reply.say, reply.command
        assert not re.search(r"\bdød|\bdrep|[{}]", reply.say.lower())
        assert_sound(table.state)
        json.dumps(reply.to_json())
        if reply.outcome == "refused":
            assert table.state == before
        if INSTEAD in command.slots and reply.outcome != "refused":
            history[-1] = table.state
        elif table.state != before:
            history.append(table.state)
    return table, history


@pytest.mark.parametrize("seed", range(8))
def test_any_commands_leave_the_game_sound_and_undo_retraces_them(cave, seed):
    table, history = play_at_random(cave, seed, steps=120)
    assert len(history) > 10
    for state in reversed(history[:-1]):
        table.tap(Command("undo"))
        assert table.state == state


def taps_in(view, typed=None):
    """A button beside a text field is tapped with the field's example in it."""
    if isinstance(view, dict) and "intent" in view:
        slots = {slot: value for slot, value in view.items() if slot != "intent"}
        yield Command(view["intent"], slots | (typed or {}))
    elif isinstance(view, dict | list):
        fields = view.get("fields", ()) if isinstance(view, dict) else ()
        typed = typed or {each["slot"]: each["placeholder"] for each in fields if "placeholder" in each}
        for part in view.values() if isinstance(view, dict) else view:
            yield from taps_in(part, typed)


@pytest.mark.parametrize("seed", range(2))
def test_whatever_the_page_offers_is_allowed(cave, seed):
    random = Random(seed)
    state = cave.new_state()
    for _ in range(60):
        taps = list(taps_in(cave.view(state, LEADER)))
        state = random.choice([cave.apply(state, tap, random).state for tap in taps])


def test_the_common_view_hides_the_enemies_values():
    table = Evening(*FIGHT).table
    assert "defence" not in table.view(TABLE)["enemies"][0]
    assert table.view(LEADER)["enemies"][0]["defence"] == 2


def test_every_event_has_a_line_and_every_line_an_event():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(helter.__file__).parent.glob("*.py"))
    lines = set(Lines(sorted((places.CONTENT / "helter" / "lines").glob("*.yaml"))).wordings)
    told = set(re.findall(r'(?:tell|refuse|event|confirm)\(\s*"(\w+)"', source))
    assert told - lines == set()
    words = set(re.findall(r'"(\w+)"', source))
    patterns = [re.sub(r"\{.*?\}", r"\\w+", text) for text in re.findall(r'f"(\w+_\{.+?\})"', source)]
    # A house rule's two settings, and the lines that `{roll:face}` gives.
    patterns += [r"\w+_(on|off)", r"face_[1-6]"]
    assert {line for line in lines - words if not re.fullmatch("|".join(patterns), line)} == set()


def test_every_intent_in_the_grammar_is_carried_out():
    grammar = load_grammar(
        path for name in ("helter", "common") for path in (places.GRAMMARS / name).glob("*.yaml")
    )
    understood_freely = {"play_along", "look_up", "remark", "request", "bored", "call_out"}
    assert {entry.intent for entry in grammar.entries} | understood_freely == {
        *ACTIONS,
        *ASIDES,
        "yes",
        "target",
    }
