import re
from pathlib import Path

import pytest

import assistant.games.moren
from assistant.cli.check.yaml_kinds import check_yaml
from assistant.errors import FileFault
from assistant.files.places import CONTENT
from assistant.games.moren.content import FILES
from assistant.games.plug import Refusal
from assistant.telling.lines import Lines, lines_files
from tests.games.moren.random_play import play


def test_the_roles_start_with_the_booklets_skills(game):
    assert {role.id: role.skills for role in game.content.roles} == {
        "størsten": {"slåss": 3, "tåle ting": 2, "skifte bleier": 1},
        "tvilling-1": {"lur beibi": 3, "flink beibi": 2, "sosial intelligens": 1},
        "tvilling-2": {"manglende selvsikkerhet": 3, "lur beibi": 2, "flink beibi": 1},
        "minsten": {"søt og sjarmerende": 3, "veldig liten": 2, "forstå gruppedynamikk": 1},
    }


def test_the_deck_has_the_booklets_difficulties(game):
    assert sorted(card.difficulty for card in game.content.deck) == [
        6,
        7,
        8,
        9,
        10,
        10,
        11,
        12,
        12,
        13,
        14,
        15,
    ]


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("deck.yaml", "difficulty: 6", "difficulty: seks", "helt tall"),
        ("deck.yaml", "id: hunger", "id: lost", "brukt to ganger"),
        ("finales.yaml", "15: Flytt", "16: Flytt", "10, 15 og 20"),
        ("roles.yaml", "about: Kom", "abot: Kom", "Mente du «about»"),
    ],
)
def test_a_fault_in_a_content_file_names_its_line_and_cause(tmp_path, name, old, new, cause):
    assert name in FILES
    path = tmp_path / name
    path.write_text((CONTENT / "moren" / name).read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(FileFault, match=cause) as fault:
        check_yaml(path)
    assert fault.value.line


def test_every_event_that_the_rules_name_has_a_line():
    source = "".join(
        path.read_text("utf-8") for path in Path(assistant.games.moren.__file__).parent.glob("*.py")
    )
    kinds = set(re.findall(r'\b(?:tell|refusal|event)\(\s*"(\w+)"', source))
    assert len(kinds) > 100
    assert kinds <= Lines(lines_files("moren")).wordings.keys()


def test_all_that_random_games_tell_can_be_worded(game):
    lines = Lines(lines_files("moren"))
    for seed in range(10):
        for before, _, step in play(game, seed):
            undone = () if isinstance(step, Refusal) else game.undone(step.state, before)
            said = " ".join(lines.sentences([*step.told, *undone, *game.greeting(before)]))
            assert not re.search(r"[{}_]|None| [.,]|\.\.", said), said
