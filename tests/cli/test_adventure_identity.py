"""An adventure is not its file name, and the children never hear what became of the file."""

import re
import shutil

import pytest

from assistant.cli.games import load_game
from assistant.cli.saves import open_table
from assistant.games.catalogue import find_game
from assistant.games.helter.library import SHIPPED, own_folder
from assistant.games.plug import LEADER, TABLE
from assistant.table.settings import Settings
from assistant.telling.lines import Lines
from tests.typed_play import typed_play  # noqa: F401

SNAIL = """\
# Sneglen som hadde det travelt
## Start
En snegle skal rekke bussen, men huset på ryggen er altfor tungt.
## Midten
Dere setter sneglen på et rullebrett. Det suser nedover bakken. Hatten blåser av.
Husk: fart
## Holdeplassen
Hvis fart: Dere rekker bussen akkurat.

Sjåføren vinker og åpner døra.
Belønning: gaver
## Mål
Sneglen sovner i baksetet.
Slutt
"""
WHALE = """\
# Hvalen med hikke
## Start
Langt ute på havet ligger en hval og hikker så båtene hopper.
## Midten
Alle holder pusten sammen med hvalen.
## Mål
Hikken er borte, og sjøen er blank.
Slutt
"""
RETITLED = SNAIL.replace("Sneglen som hadde det travelt", "Bussturen")
TO_THE_MIDDLE = ("Ola er dverg", "start eventyret", "neste")
TO_THE_END = (*TO_THE_MIDDLE, "neste", "neste", "ja")
FILE_TALK = re.compile(r"fil\b|filen|\.txt|\.md|--|check|mappe|disk|terminal", re.IGNORECASE)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


@pytest.fixture
def evening(typed_play, tmp_path):  # noqa: F811
    def play(*lines, named=None):
        played = typed_play(
            *lines, options=["--save", tmp_path / "spill", *(["--adventure", named] if named else [])]
        )
        assert not FILE_TALK.search(played.said)
        return played

    return play


@pytest.fixture
def snail(evening):
    """The party is in the middle of it."""
    path = write(own_folder() / "eventyr.txt", SNAIL)
    assert evening(*TO_THE_MIDDLE, named=path).section == "midten"
    return path


@pytest.fixture
def opened(tmp_path):
    return lambda: open_table(load_game("helter", Settings()), Settings(), tmp_path / "spill", seed=1)


@pytest.mark.parametrize("other", [WHALE, RETITLED], ids=["another story", "a copy with a new title"])
def test_a_namesake_in_another_folder_is_another_adventure(evening, snail, tmp_path, other):
    title = other.splitlines()[0].removeprefix("# ")
    played = evening("start eventyret", "ja", named=write(tmp_path / "b" / "eventyr.txt", other))
    assert "Sneglen som hadde det travelt" in played.greeting
    assert played.last.startswith(title) and played.section == "start"


def test_two_endings_of_one_name_are_two_adventures(evening):
    write(own_folder() / "skog.txt", SNAIL)
    write(own_folder() / "skog.md", WHALE)
    evening("Ola er dverg", "start hvalen med hikke", "neste")
    played = evening("les avsnittet", "start sneglen som hadde det travelt", "ja")
    assert "holder pusten" in played.replies[1]["say"] and "rekke bussen" in played.last


@pytest.mark.parametrize("name", ["lesson.txt", "1-dronningens-krone.txt"])
def test_a_family_file_does_not_hide_what_comes_with_bordvenn(evening, name):
    write(own_folder() / name, WHALE)
    assert "hikke" not in evening("Ola er dverg", "lær oss å spille", "start eventyret").said
    assert "en hval" in evening("start hvalen med hikke", "ja").last
    assert "Hvalen med hikke" in evening().greeting


@pytest.mark.parametrize("words", ["start eventyret", "start sneglen som hadde det travelt"])
def test_the_named_file_goes_before_one_of_the_same_title(evening, tmp_path, words):
    write(own_folder() / "a.txt", SNAIL)
    named = write(tmp_path / "ny.txt", SNAIL.replace("rekke bussen", "rekke toget"))
    assert "rekke toget" in evening("Ola er dverg", words, named=named).last


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("eventyr.txt", SNAIL.replace("et rullebrett", "en kjelke")),
        ("eventyr.txt", RETITLED),
        ("eventyr.txt", RETITLED.replace("et rullebrett", "en kjelke")),
        ("eventyr.txt", SNAIL.replace("## Midten", "## Bakken").replace("## Start", "## Hjemme")),
        ("snegle.md", SNAIL),
        ("snegle.txt", RETITLED),
        ("snegle.txt", SNAIL.replace("et rullebrett", "en kjelke")),
    ],
    ids=["mended", "retitled", "both", "new headings", "renamed", "and retitled", "and mended"],
)
def test_the_party_stays_in_an_adventure_that_has_changed(evening, snail, name, text):
    snail.unlink()
    write(snail.with_name(name), text)
    played = evening("neste")
    assert "Dere rekker bussen akkurat" in played.last and "forandret" not in played.greeting


def test_a_new_story_under_the_old_name_does_not_take_the_party_from_the_renamed_one(evening, snail):
    snail.rename(snail.with_name("snegle.txt"))
    write(snail, WHALE)
    assert "Sneglen" in evening().greeting


def test_a_played_adventure_stays_played_and_its_namesake_is_new(evening, opened, tmp_path):
    named = write(tmp_path / "a" / "eventyr.txt", SNAIL)
    evening(*TO_THE_END, "start dronningens krone", named=named)
    own_folder().mkdir(parents=True)
    shutil.move(named, own_folder() / "snegle.txt")
    write(own_folder() / "eventyr.txt", WHALE)
    with opened() as table:
        offered = [each.title for each in table.game.scene(table.state).adventures_on_offer]
        assert offered[-2:] == ["Hvalen med hikke", "Sneglen som hadde det travelt"]
        assert table.state.played == table.state.heroes[0].gifted_in == ["snegle"]


LOSSES = {
    "deleted": (lambda path: path.unlink(), "slettet eller flyttet"),
    "broken": (
        lambda path: write(path, SNAIL.replace("Husk: fart", "Videre: Månen")),
        "del heter «Månen»",
    ),
    "replaced": (lambda path: write(path, WHALE), "et annet eventyr"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_lost_adventure_is_mentioned_once_and_the_adult_gets_the_cause(evening, snail, opened, loss):
    lose, cause = LOSSES[loss]
    write(own_folder() / "lik.txt", RETITLED.replace("baksetet", "hattehylla"))
    lose(snail)
    first, second = evening("om igjen"), evening("fortsett")
    assert "gjemt seg" in first.greeting and "gjemt seg" not in second.said
    assert (first.section, second.section) == (None, None) and "rullebrett" not in first.said + second.said
    assert "eventyr.txt" in first.errors and cause in first.errors
    with opened() as table:
        assert cause in table.view(LEADER)["notes"][0] and "eventyr.txt" not in str(table.view(TABLE))
    assert evening("start eventyret").last.startswith("Dronningens krone")


def test_an_adventure_that_comes_back_is_taken_up_where_the_party_was(evening, snail):
    snail.unlink()
    evening("start eventyret")
    write(snail, SNAIL)
    played = evening("start sneglen som hadde det travelt", "ja")
    assert "Dronningens krone" in played.greeting and played.section == "midten"


def test_losing_an_adventure_that_is_over_or_was_never_begun_is_no_news(evening, tmp_path):
    named = write(tmp_path / "a.txt", SNAIL)
    evening(*TO_THE_END, named=named)
    named.unlink()
    write(own_folder() / "utkast.txt", "# Utkast\n## Her\nHei.\nVidere: Der\n")
    played = evening()
    assert played.greeting.startswith("Velkommen tilbake, Ola") and played.greeting.count("!") == 1
    assert "eventyr" not in played.greeting.lower() and "utkast.txt:4" in played.errors


def test_undo_does_not_lead_into_the_story_that_took_the_files_place(evening, snail):
    write(snail, WHALE)
    played = evening("angre", "les avsnittet", "om igjen")
    assert "hval" not in played.said and {reply["state"]["section"] for reply in played.replies} == {None}


def test_a_mended_text_is_the_one_that_is_repeated_also_after_undo(evening, snail):
    write(snail, SNAIL.replace("et rullebrett", "en kjelke").replace("En snegle", "Ei skilpadde"))
    played = evening("om igjen", "angre", "forrige setning")
    assert "en kjelke" in played.replies[1]["say"] and "Ei skilpadde" in played.last
    assert "rullebrett" not in played.said and "En snegle" not in played.said


def test_a_telling_that_was_stopped_goes_on_in_the_mended_text(snail, opened):
    with opened() as table:
        table.hear("les avsnittet")
        table.reached(1)
    write(snail, SNAIL.replace("Hatten", "Lua"))
    with opened() as table:
        table.greet()
        assert table.hear("fortsett").say == "Det suser nedover bakken. Lua blåser av."


def test_the_party_steps_back_from_a_section_that_is_gone(evening, snail):
    write(snail, re.sub(r"## Midten.*?(?=##)|Hvis fart: ", "", SNAIL, flags=re.DOTALL))
    played = evening("om igjen")
    assert "forandret seg" in played.greeting and played.section == "start"
    assert played.last.startswith("En snegle")
    again = evening("neste")
    assert "forandret" not in again.said and again.section == "holdeplassen"


def test_a_misspelt_enemy_is_named_to_the_adult_and_its_mend_is_played(evening):
    path = write(own_folder() / "a.txt", WHALE.replace("## Midten", "Kamp: trol\n## Midten"))
    played = evening("Ola er dverg", "start hvalen med hikke")
    assert "a.txt:4: ukjent fiende «trol». Mente du «troll»?" in played.errors
    write(path, path.read_text("utf-8").replace("trol", "troll"))
    mended = evening()
    assert [*mended.replies[0]["state"]["figures"]] == ["dverg", "troll"] and not mended.errors


def test_a_fight_that_is_under_way_is_not_begun_again_by_a_mend(evening):
    text = WHALE.replace("## Midten", "Kamp: troll\n## Midten")
    path = write(own_folder() / "a.txt", text)
    before = evening("Ola er dverg", "start hvalen med hikke", "magisk pil").replies[-1]["state"]
    write(path, text.replace("båtene", "skutene"))
    assert evening().replies[0]["state"] == before and before["figures"]["troll"]["hearts"] == 3


@pytest.mark.parametrize(("written", "meant"), [("torll", "troll"), ("ulf", "ulv"), ("gobblin", "goblin")])
def test_check_names_the_enemy_that_is_one_slip_away(tmp_path, written, meant):
    text = WHALE.replace("## Midten", f"Kamp: {written}\n## Midten")
    checked = find_game("helter").adventures.check(text, tmp_path / "a.txt")
    assert [f"Mente du «{meant}»?" in each.cause for each in (*checked.faults, *checked.warnings)] == [True]


def test_the_home_screen_learns_which_file_the_party_is_in_though_it_has_a_fault(snail, opened):
    with opened() as table:
        state = table.state
    write(snail, SNAIL + "Videre: Månen")
    recap = find_game("helter").recap(load_game("helter", Settings()), state)
    assert (recap.place, recap.adventure_file) == ("", snail.resolve())


def test_no_spoken_line_of_the_childrens_game_is_about_files():
    lines = Lines((SHIPPED / "lines").glob("*.yaml"))
    assert [kind for kind, wordings in lines.wordings.items() if FILE_TALK.search(" ".join(wordings))] == []
