from pathlib import Path
from random import Random

import pytest

from assistant.errors import FileFault
from assistant.games.helter.content import family_folder, read_heroes
from assistant.games.helter.game import load_helter
from assistant.language.command import Command
from assistant.table.table import Table
from tests.games.helter.evening import PARTY, Evening, shipped_game

BEAR = "Bjørn:\n  hearts: 5\n  attack: 4\n  defence: 1\n"


def write(name, text, encoding="utf-8"):
    path = family_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding=encoding)
    return path


def test_every_class_has_its_gifts_and_every_enemy_can_be_called_in():
    content = shipped_game().content
    assert set(content.gifts) == set(content.classes)
    evening = Evening(PARTY)
    for kind, card in content.bestiary.items():
        evening.say(f"legg til {card.article} {card.name}")
        assert evening.say(f"jeg angriper {card.definite}").command.text("target") == kind


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_the_familys_enemy_gets_regular_forms(encoding):
    write("bestiary.yaml", BEAR, encoding)
    evening = Evening(PARTY, "start kamp mot to bjørner", "magisk pil på den blå bjørnen", game=load_helter())
    assert evening["bjørn-2"].hearts == 4


def test_a_fight_goes_on_after_its_enemy_is_taken_out_of_the_bestiary():
    path = write("bestiary.yaml", BEAR)
    state = Evening(PARTY, "start kamp mot en bjørn", game=load_helter()).table.state
    path.unlink()
    game = load_helter()
    target = game.vocabulary(state).lists["enemy"]["bjørnen"]
    assert game.apply(state, Command("arrow", {"target": target}), Random(1)).state.enemies[0].hearts == 4


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (BEAR.replace("hearts: 5", "hearts: 0"), 2, "minst 1"),
        (BEAR.replace("defence", "defense"), 4, "Mente du «defence»"),
        (BEAR.replace("Bjørn", "alv"), 1, "helteklasse"),
        (BEAR.replace("Bjørn", "goblin-2"), 1, "bokstaver"),
    ],
)
def test_a_fault_in_the_bestiary_is_named_with_its_line(text, line, cause):
    write("bestiary.yaml", text)
    with pytest.raises(FileFault, match=cause) as fault:
        load_helter()
    assert fault.value.line == line


def test_a_hero_card_must_make_fifteen():
    path = write("heroes.yaml", "bonde: {weapon: greipet, hearts: 6, attack: 6, defence: 6, mana: 1}\n")
    with pytest.raises(FileFault, match="15"):
        read_heroes(path)


def test_the_familys_adventure_starts_by_name_and_a_broken_one_is_mentioned_to_the_adult_alone():
    write(
        "adventures/katt.txt",
        "# Katten i treet\n## Hagen\nEn grevling!\nKamp: grevling\n## Hjemme\nFerdig.\n",
    )
    write("adventures/feil.txt", "# Feil\n## Start\nHei.\nVidere: Ingensteds\n")
    game = load_helter()
    assert "feil" not in Table(game).greet().say
    assert ["feil.txt:4: ingen del heter" in each for each in game.remarks(game.new_state())] == [True]
    evening = Evening(PARTY, "start katten i treet", "magisk pil på grevlingen", game=game)
    assert evening["grevling"].hearts == 1


def test_the_house_rules_page_has_the_real_cards_and_a_working_example():
    page = (Path(__file__).parents[3] / "docs" / "house-rules.md").read_text(encoding="utf-8")
    content = shipped_game().content
    for card in [*content.classes.values(), *content.bestiary.values()]:
        assert (
            f"| {card.name.capitalize()} | {card.hearts} | {card.attack} | {card.defence} | {card.mana} |"
            in page
        )
    write("bestiary.yaml", page.split("```yaml")[1].split("```")[0])
    assert Evening(PARTY, "jeg angriper beistet", game=load_helter())["uhyre"].hearts == 5
