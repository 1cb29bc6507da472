"""An adventure's things, variations and calls, through the real command."""

import pytest

from assistant.cli.main import main
from tests.typed_play import typed_play  # noqa: F401

GOAT = """# Geita
## Kjøkkenet
{Hei|Hallo|God dag}! Her er matpakka.
Får: et eple
## Brua
En geit står i veien.
Valg: mate geita -> Geita spiser
Krever: eple
Valg: snu -> Kjøkkenet
## Geita spiser
Hvis eple: Geita spiser eplet.
Mister: eple
## Hjemme
Hvis spilt før: Velkommen tilbake.
Hvis nye gaver: Her er en gave.
Hvis ferdig med Dronningens krone: Takk for kronen.

God natt.
Belønning: gaver
"""
BEGIN = ("Ola er dverg", "start eventyret")
TO_THE_GOAT = (*BEGIN, "neste", "mate geita")


@pytest.fixture
def adventure(tmp_path):
    path = tmp_path / "geita.txt"
    path.write_text(GOAT, "utf-8")
    return path


@pytest.fixture
def play(typed_play, adventure, tmp_path):  # noqa: F811
    return lambda *lines: typed_play(*lines, options=["--adventure", adventure, "--save", tmp_path / "følge"])


def states(played, key):
    return [reply["state"][key] for reply in played.replies]


def test_the_json_has_the_adventure_in_progress_and_the_bag(play):
    played = play(*TO_THE_GOAT, "neste")
    assert states(played, "bag") == [[], [], ["et eple"], ["et eple"], [], []]
    assert states(played, "adventure") == [None, None, "Geita", "Geita", "Geita", None]


@pytest.mark.parametrize("step", ["forrige", "angre"])
def test_a_step_back_restores_the_bag_also_on_another_evening(play, step):
    play(*TO_THE_GOAT)
    played = play("om igjen", step, "mate geita")
    assert states(played, "bag") == [[], [], ["et eple"], []]
    assert "Geita spiser eplet." in played.replies[1]["say"]


def test_a_replay_is_worded_differently_and_promises_only_what_it_gives(play):
    first = play(*TO_THE_GOAT, "neste", "neste", "ja")
    second = play("start geita", "neste", "mate geita", "neste")
    greetings = [each["say"].split()[1] for each in (first.replies[2], second.replies[1])]
    assert len({*greetings} & {"Hei!", "Hallo!", "God"}) == 2
    assert ("en gave" in first.said, "Velkommen tilbake" in first.said) == (True, False)
    assert ("en gave" in second.said, "Velkommen tilbake" in second.said) == (False, True)
    assert "kronen" not in first.said + second.said


def test_a_thing_that_is_added_behind_the_party_is_in_the_bag(play, adventure):
    play(*BEGIN, "neste")
    adventure.write_text(GOAT.replace("Får: et eple", "Får: et eple, ei lykt"), "utf-8")
    assert states(play(), "bag") == [["et eple", "ei lykt"]]


def test_a_challenge_before_a_way_back_leads_to_each_caller(play, adventure):
    scene = "## Bekken\nHopp!\nKast: 2\nVidere: Tilbake"
    adventure.write_text(
        f"# Geita\n## Ut\nUt.\nBesøk: Bekken\nOver.\n## Hjem\nHjemme.\nSlutt\n{scene}", "utf-8"
    )
    played = play(*BEGIN, "neste", "seks", "neste")
    assert states(played, "section")[2:] == ["ut", "bekken", "ut", "hjem"]
    assert played.replies[4]["say"].endswith("Over.")


@pytest.mark.parametrize(
    ("label", "offer"),
    [
        ("gå tilbake", "gå tilbake?"),
        ("neste", "Det er én vei videre: «neste»."),
        ("gå og legg deg", "Det er én vei videre: «gå og legg deg»."),
        ("Du ser deg om", "Det er én vei videre: «Du ser deg om»."),
    ],
)
def test_a_lone_way_on_is_named_in_words_that_fit_it(play, adventure, label, offer):
    adventure.write_text(f"# Geita\n## Inne\nHva gjør du?\nValg: {label} -> Ute\n## Ute\nUte.", "utf-8")
    assert play(*BEGIN).last.endswith(offer)
    assert main(["check", str(adventure)]) == 0


@pytest.mark.parametrize(
    ("label", "offer"), [("klappe geita", "Vil du klappe geita?"), ("geita", "Velger du «geita»?")]
)
@pytest.mark.parametrize(
    ("answers", "section"), [(["ja"], "geita"), (["nei"], "inne"), (["nei", "ja"], "ute")]
)
def test_a_lone_choice_beside_another_way_on_can_be_taken_or_turned_down(
    play, adventure, label, offer, answers, section
):
    ways = f"Valg: {label} -> Geita\nVidere: Ute"
    adventure.write_text(f"# Geita\n## Inne\nHei.\n{ways}\n## Geita\nMæ.\n## Ute\nUte.", "utf-8")
    played = play(*BEGIN, *answers)
    assert (played.replies[2]["say"].endswith(offer), played.section) == (True, section)


HOUSE = """# Geita
## Tunet
Her ligger fjøset og låven.
Valg: fjøset -> Inne
Valg: låven -> Høyet
## Inne
Der står en bøtte.
Valg: putt foten nedi -> Høyet
Valg: gå ut igjen -> Tunet
## Høyet
Natta.
"""


@pytest.mark.parametrize(("line", "section"), [("fjøset", "inne"), ("jeg putter foten nedi", "høyet")])
def test_a_line_in_a_room_takes_only_what_it_asks_for(play, adventure, line, section):
    adventure.write_text(HOUSE, "utf-8")
    assert play(*BEGIN, "du leder", "fjøset", line).section == section


def test_check_names_an_adventure_that_is_not_there(adventure, capsys):
    adventure.write_text(GOAT.replace("Dronningens krone", "Dronningens kone"), "utf-8")
    assert main(["check", str(adventure)]) == 0
    assert "Mente du «ferdig med dronningens krone»?" in "".join(capsys.readouterr())


def test_choices_that_the_text_does_not_name_come_after_its_question(play, adventure):
    ways = "Valg: banke -> Ute\nValg: rope -> Ute"
    adventure.write_text(f"# Geita\n## Inne\nDøra er låst. Hva gjør du?\n{ways}\n## Ute\nUte.", "utf-8")
    assert play(*BEGIN).last.endswith("Hva gjør du? Hva velger du: banke eller rope?")


@pytest.mark.parametrize(
    ("line", "section", "bag"), [("mate geita", "geita-spiser", []), ("snu", "kjøkkenet", ["et eple"])]
)
def test_after_going_back_to_a_fight_that_ended_kindly_its_choices_are_open(
    play, adventure, line, section, bag
):
    adventure.write_text(GOAT.replace("i veien.", "i veien.\nKamp: rotte"), "utf-8")
    state = play(*TO_THE_GOAT, "forrige", line).replies[-1]["state"]
    assert (state["section"], state["bag"], list(state["figures"])) == (section, bag, ["dverg"])


def test_next_after_going_back_to_a_fight_asks_and_then_takes_the_last_way(play, adventure):
    adventure.write_text(GOAT.replace("i veien.", "i veien.\nKamp: rotte"), "utf-8")
    played = play(*TO_THE_GOAT, "forrige", "snu", "forrige", "neste", "neste")
    assert states(played, "section")[-2:] == ["brua", "kjøkkenet"]


def test_a_child_who_has_only_given_her_name_is_du(play):
    assert "dere" not in play("jeg heter Ida", "hvilke eventyr har du").last.lower()


def test_a_new_evening_opens_with_the_choice_that_is_waiting(play):
    play(*BEGIN, "neste")
    assert play().greeting.endswith("mate geita eller snu?")


@pytest.mark.parametrize(
    ("ways", "status"),
    [
        ("Valg: dør 1 -> Ute\nValg: dør 2 -> Ute", 0),
        ("Valg: angrip -> Ute\nValg: angre -> Angre", 0),
        ("Valg: løpe -> Ute\nValg: stopp -> Ute", 1),
    ],
)
def test_check_refuses_only_a_choice_that_hides_the_tables_own_command(adventure, ways, status):
    adventure.write_text(f"# Geita\n## Før\nHei.\n## Inne\nHva nå?\n{ways}\n## Ute\nUte.", "utf-8")
    assert main(["check", str(adventure)]) == status
