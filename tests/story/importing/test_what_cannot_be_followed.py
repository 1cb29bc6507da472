import pytest

from assistant.story.doubts import UNFOLLOWED, doubts_of
from assistant.story.loading import load_adventure

OPENING = "<h1>Fyret</h1><p>Lykta har sloknet, og det blåser opp.</p>"


def unfollowed(adventure):
    return " ".join(text for _, text in doubts_of(adventure) if text.startswith(UNFOLLOWED))


@pytest.mark.parametrize(
    ("markup", "named"),
    [
        ('<a href="trappa.html">Klatre opp</a>', "«Klatre opp», som fører til en annen fil (trappa.html)"),
        ('<h2><a href="trappa.html">Klatre opp</a></h2>', "trappa.html"),
        ('<a href="neste.html"><img src="pil.png"></a>', "neste.html"),
        ('<p><a href="https://example.org/2">Klatre opp</a></p>', "en nettside"),
        ('<p><a href="../trappa/">Klatre opp</a></p>', "ut av heftet"),
        ('<p><a href="#trappa">Klatre opp</a></p>', "ikke noe sted som heter «trappa»"),
        ('<p><a href="del2.html#fyret">Klatre opp</a></p>', "en annen fil (del2.html#fyret)"),
        ('<nav><a href="trappa.html">Klatre opp</a></nav>', "«Klatre opp»"),
        ('<p><a href="#a">Klatre opp</a></p><p id="a">Du er oppe.</p>', "et sted uten overskrift"),
        ("<button>Klatre opp</button>", "knappen «Klatre opp»"),
        ('<p><input type="button" value="Klatre opp"></p>', "knappen «Klatre opp»"),
        ('<a href="#" onclick="vis(2)">Klatre opp</a>', "knappen «Klatre opp»"),
        ('<div hidden>Klatre opp</div><script src="spill.js"></script>', "skriptet"),
        ("<div id=t></div><script>t.innerHTML = 'Klatre opp'</script>", "skriptet"),
    ],
)
def test_it_is_named_and_not_offered(adventure_of, markup, named):
    adventure = adventure_of(OPENING + markup, "fyret.html")
    told = " ".join(each.prose for each in adventure.sections.values())
    assert named in unfollowed(adventure) and "sloknet" in told
    assert "Klatre" not in told or markup.startswith("<h2>")


def test_a_page_whose_links_all_work_has_nothing_to_report(adventure_of):
    links = '<p><a href="#opp"><button>Klatre opp</button></a></p><p><a href="#ned">Gå ned</a></p>'
    rest = '<h2 id="opp">Oppe</h2><p>Det lyser. SLUTT</p><h2 id="ned">Nede</h2><p>Det er vått. SLUTT</p>'
    assert doubts_of(adventure_of(OPENING + links + rest, "fyret.html")) == []


def test_a_link_within_a_sentence_leaves_the_sentence_told(adventure_of):
    adventure = adventure_of("# Fyret\n\nDu hører [en tåkelur](https://example.org/lur) i det fjerne.\n")
    assert "en tåkelur i det fjerne" in adventure.start.prose and "tåkelur" in unfollowed(adventure)


def test_a_web_link_does_not_end_a_secret(adventure_of):
    text = "# Fyret\n\n## 1\n\nDere fryser.\n\nTil spillederen: Vokteren sover.\n\n"
    text += "Nøkkelen ligger under matta, se [kartet](https://example.org/kart).\n"
    assert "matta" not in " ".join(each.prose for each in adventure_of(text).sections.values())


def test_the_choice_beside_a_broken_link_stays_a_choice_and_ends_where_it_should(adventure_of):
    text = "# Fyret\n\n## Døra\n\nHva gjør du?\n\n[Bank på](#inne)\n\n[Snu](#hjemm)\n\n"
    sections = adventure_of(f"{text}## Inne\n\nDu får kakao.\n\n## Hjem\n\nDu ror hjem.\n").sections
    assert [each.target for each in sections["døra"].choices] == ["inne"] and sections["inne"].is_ending


def test_a_link_of_two_sentences_is_one_choice(adventure_of):
    text = "# Fyret\n\n## Døra\n\nHva nå?\n\n[Bank på. Hardt!](#inne)\n\n[Snu](#hjem)\n\n"
    door = adventure_of(f"{text}## Inne\n\nVarmt.\n\n## Hjem\n\nKaldt.\n").sections["døra"]
    assert door.prose == "Hva nå?" and door.choices[0].label == "banke på"


def test_a_seventh_choice_is_reported_and_is_not_the_way_on(adventure_of):
    rooms = range(2, 9)
    text = "# Huset\n\n## 1\n\nHvilken dør?\n\n"
    text += "".join(
        f"Vil dere åpne dør {letter}, gå til {n}.\n\n" for n, letter in zip(rooms, "abcdefg", strict=True)
    )
    adventure = adventure_of(text + "".join(f"## {n}\n\nTomt. SLUTT\n\n" for n in rooms))
    assert "dør g" in unfollowed(adventure) and adventure.sections["1"].onward == "2"


def test_a_link_that_names_its_own_file_is_followed(tmp_path):
    path = tmp_path / "tur.md"
    ways = "[Gå til sjøen](tur.md#sjøen)\n\n[Gå til fjellet](tur.md#fjellet)"
    path.write_text(
        f"# Tur\n\n## Hjemme\n\nHvor vil du?\n\n{ways}\n\n## Sjøen\n\nVått.\n\n## Fjellet\n\nBratt.", "utf-8"
    )
    assert [each.target for each in load_adventure(path).sections["hjemme"].choices] == ["sjøen", "fjellet"]
