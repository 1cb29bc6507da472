"""What is in the bag is told truly, however a child asks."""

import pytest

from assistant.games.helter.game import load_helter
from assistant.games.helter.library import family_folder
from assistant.language.command import Command
from tests.games.helter.evening import Evening

STORY = """# Nistepakka
## Kjøkkenet
Her er nista. Pæra ligger trygt i sekken.
Får: en gul pære, en pose med mel
## Stien
Stien er lang. Hva tror du pæra smaker?
## Brua
Geita spiser pæra i én jafs.
Mister: pære
## Tårnet
Her henger det noe blankt.
Får: en gullnøkkel
## Hjemme
Så er turen over.
Slutt
"""
FACTS = """facts:
  Nistepakka:
    Kjøkkenet:
      pære:
        hvor: Pæra har du med deg.
      nøkkel:
        hvor: Nøkkelen må vi lete etter.
    Brua:
      pære:
        hvor: {after}
"""
ABOUT_THE_PEAR = [
    "har vi pæra",
    "har jeg fortsatt pæren",
    "har vi en gul pære igjen",
    "hvor er pæra",
    "hvor er pæra mi",
    "hvor ble det av pæra",
    "ligger pæra i sekken",
    "hvem har pæra",
    "er pæra borte",
]


@pytest.fixture
def after(tmp_path, monkeypatch):
    """An evening that has gone so many sections on."""
    monkeypatch.setenv("BORDVENN_CONFIG", str(tmp_path))
    (path := tmp_path / "niste.txt").write_text(STORY, encoding="utf-8")

    def evening(steps, fact="Pæra er i magen til geita.", party=("Ola er dverg", "du kan lede")):
        family_folder().mkdir(exist_ok=True)
        (family_folder() / "facts.yaml").write_text(FACTS.format(after=fact), encoding="utf-8")
        game = load_helter(extra_adventures=[path])
        return Evening(*party, "start nistepakka", *["neste"] * steps, game=game)

    return evening


def answer(evening, line):
    before = evening.table.state
    said = evening.say(line).say
    assert evening.table.state == before, line
    return said


@pytest.mark.parametrize("party", [("Ola er dverg", "du kan lede"), ("Ola er dverg",)])
def test_a_thing_is_in_the_bag_until_it_is_lost(after, party):
    evening = after(1, party=party)
    for line in ABOUT_THE_PEAR:
        assert answer(evening, line).startswith("Du har en gul pære i sekken."), line
    evening.say("neste")
    for line in ABOUT_THE_PEAR:
        assert answer(evening, line).startswith(
            "Du hadde en gul pære, men ikke nå lenger. Pæra er i magen"
        ), line


@pytest.mark.parametrize(
    "line", ["hvor er den gule pæra", "men ligger pæra trygt i sekken", "har vi pæra da", "ligger pæra trygt"]
)
def test_neither_a_fact_nor_an_earlier_sentence_puts_it_back(after, line):
    said = after(2, fact="Pæra ligger i sekken.").table.tap(Command("look_up", {"words": line})).say
    assert said.startswith("Du hadde en gul pære, men ikke nå lenger.") and "sekken" not in said


def test_the_whole_bag_is_what_is_in_it_now(after):
    evening = after(3)
    for line in ("hva har vi i sekken", "hva har jeg", "er sekken tom", "har jeg en banan i sekken"):
        assert answer(evening, line).startswith("Du har en pose med mel og en gullnøkkel."), line
    assert answer(evening, "har vi nøkkelen").startswith("Du har en gullnøkkel i sekken.")
    assert answer(evening, "hvor er posen").startswith("Du har en pose med mel i sekken.")


def test_a_thing_that_is_yet_to_be_found_is_not_given_away(after):
    evening = after(1)
    assert answer(evening, "har vi nøkkelen").startswith("Det har du ikke.")
    assert answer(evening, "hvor er nøkkelen").startswith("Nøkkelen må vi lete etter.")


def test_undo_tells_what_went_out_and_back_in(after):
    evening = after(3)
    assert "Du har ikke fått en gullnøkkel likevel." in evening.say("angre").say
    assert "Nå har du en gul pære i sekken igjen." in evening.say("angre").say
    assert "sekken" not in evening.say("angre").say
