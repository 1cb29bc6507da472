"""An enemy with a name keeps it, and its voice, all through the fight."""

import json
from pathlib import Path

import pytest

from assistant.games.helter.checking import check_adventure
from assistant.games.helter.game import load_helter
from assistant.games.plug import TABLE
from assistant.story.format.parser import parse_adventure
from assistant.story.format.printer import print_adventure
from assistant.telling.script import Role, Voice, Words, parts_of
from tests.games.helter.evening import Evening

STORY = """# Vaffelrøveren
Stemmer: Snurre pipende, Vesle Uh dyp

## Kjøkkenet
På benken sitter goblinen Snurre. «Alle vaflene er mine!» roper Snurre. «Uh», sier Vesle Uh.
{fight}

## Etterpå
Så deler alle på vaflene.
Slutt
"""
THREE = "Ola er dverg, Kari er alv og Emma er magiker"
WRITINGS = [
    ("Kamp: goblinen Snurre", "goblin", "Snurre", 2),
    ("Kamp: goblin Snurre", "goblin", "Snurre", 2),
    ("Kamp: Snurre\nFiende: goblinen Snurre", "goblin", "Snurre", 2),
    ("Kamp: goblinen Snurre\nFiende: Snurre, hjerter 5", "goblin", "Snurre", 5),
    ("Kamp: goblinen Snurre\nFiende: goblin, hjerter 3", "goblin", "Snurre", 3),
    ("Kamp: trollet Tuste", "troll", "Tuste", 4),
    ("Kamp: rotta Rikke", "rotte", "Rikke", 1),
    ("Kamp: Vesle Uh\nFiende: spøkelset Vesle Uh", "spøkelse", "Vesle Uh", 2),
    ("Kamp: vaffeljernet Sprut\nFiende: et vaffeljern, hjerter 3", "vaffeljern", "Sprut", 3),
    ("Kamp: Snurre\nFiende: Snurre, hjerter 3", "snurre", "Snurre", 3),
    ("Kamp: dragen glo\nFiende: Dragen Glo, hjerter 2", "drage", "Dragen Glo", 2),
    ("Kamp: Mamma Troll\nFiende: Mamma Troll", "troll", "Mamma Troll", 4),
    ("Kamp: Goblin", "goblin", "goblinen", 2),
    ("Kamp: Slafs\nFiende: Slafs, hjerter 3", "slafs", "slafsen", 3),
]


def fighting(tmp_path, fight, party="Ola er dverg"):
    (path := tmp_path / "vafler.txt").write_text(STORY.format(fight=fight), encoding="utf-8")
    return Evening(party, "start vaffelrøveren", game=load_helter(extra_adventures=[path]))


def names(evening):
    return {each["id"]: each["name"] for each in evening.table.view(TABLE)["enemies"]}


def speakers(reply):
    parts = (part for sentence in reply.sentences for part in parts_of(sentence))
    return [part.role for part in parts if isinstance(part, Words) and part.role]


@pytest.mark.parametrize(("fight", "figure", "name", "hearts"), WRITINGS)
def test_it_has_its_name_and_the_values_of_its_kind(tmp_path, fight, figure, name, hearts):
    evening = fighting(tmp_path, fight)
    assert names(evening) == {figure: name}
    assert evening[figure].hearts == hearts
    assert evening.say(f"jeg angriper {name.lower()}").command.slots["target"] == figure


@pytest.mark.parametrize("fight", [each[0] for each in WRITINGS])
def test_it_is_checked_without_a_warning_and_printed_as_it_was_read(fight):
    text, path = STORY.format(fight=fight), Path("vafler.txt")
    checked = check_adventure(text, path)
    assert (checked.faults, checked.warnings) == ((), ())
    adventure, _ = parse_adventure(text, path)
    assert parse_adventure(print_adventure(adventure), path)[0].sections == adventure.sections


@pytest.mark.parametrize("called", ["Snurre", "goblinen Snurre", "goblinen"])
def test_it_answers_to_its_name_and_its_kind_and_is_spoken_of_by_name(tmp_path, called):
    evening = fighting(tmp_path, "Kamp: goblinen Snurre")
    lines = ("hva må jeg få", f"jeg angriper {called}", "fem", "seks", "jeg angriper", "fem", "god natt")
    said = [evening.say(line).say for line in lines]
    assert "goblin" not in " ".join(said).lower()
    assert all("Snurre" in said[place] for place in (0, 2, 3, 5, 6))


def test_those_beside_it_are_told_apart_by_colour(tmp_path):
    evening = fighting(tmp_path, "Kamp: goblinen Snurre, to gobliner fra 3 helter", THREE)
    assert "Snurre og to gobliner" in evening.reply.say and "den blå og den grønne" in evening.reply.say
    assert [*names(evening).values()] == ["Snurre", "den blå goblinen", "den grønne goblinen"]
    assert "Snurre, den blå eller den grønne?" in evening.say("jeg angriper goblinen").say
    assert evening.say("Snurre").command.slots["target"] == "goblin"
    assert "rød" not in json.dumps(evening.table.view(TABLE), ensure_ascii=False)


def test_only_the_one_with_the_name_has_its_voice(tmp_path):
    evening = fighting(tmp_path, "Kamp: goblinen Snurre, goblin, spøkelset Vesle Uh", THREE)
    assert "Den andre goblinen kaller vi den blå." in evening.reply.say
    assert speakers(evening.say("Snurre gir opp")) == [Role("Snurre", Voice.SQUEAKY)]
    assert speakers(evening.say("den blå gir opp"))[0].name == "Goblinen"
    assert speakers(evening.say("vi blir venner med Vesle Uh"))[0] == Role("Vesle Uh", Voice.DEEP)


def test_one_who_joins_later_does_not_get_the_name(tmp_path):
    evening = fighting(tmp_path, "Kamp: goblinen Snurre")
    evening.say("start kamp mot en goblin")
    assert names(evening) == {"goblin": "Snurre", "goblin-2": "den blå goblinen"}


def test_a_name_from_a_child_works_the_same_way(tmp_path):
    evening = fighting(tmp_path, "Kamp: to gobliner")
    evening.say("goblinen skal hete Per")
    assert names(evening) == {"goblin": "Per", "goblin-2": "den blå goblinen"}
    assert evening.say("jeg angriper Per").command.slots["target"] == "goblin"


def test_one_who_is_renamed_keeps_its_voice_and_answers_to_both_names(tmp_path):
    evening = fighting(tmp_path, "Kamp: goblinen Snurre")
    evening.say("goblinen skal hete Per")
    assert speakers(evening.say("Snurre gir opp"))[0] == Role("Per", Voice.SQUEAKY)


@pytest.mark.parametrize("line", ["spøkelset", "Vesle Uh", "hvem vil vel kile et spøkelse"])
def test_mentioning_it_picks_no_choice_that_also_mentions_it(tmp_path, line):
    evening = fighting(tmp_path, "Kamp: spøkelset Vesle Uh\nValg: kile spøkelset, kile Vesle Uh -> Etterpå")
    evening.say("du kan lede")
    assert evening.table.hear(line).state["section"] == "kjøkkenet"
