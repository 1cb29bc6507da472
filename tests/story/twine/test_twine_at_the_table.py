import pytest

from assistant.cli.main import main
from assistant.story.challenges import Fight, Riddle, Roll
from tests.typed_play import typed_play  # noqa: F401

FYRET = """:: StoryTitle
Fyret

:: Start
Du står foran fyret.
[[Prøv døra->Døra]]
[[Se under matta->Matta]]

:: Døra
<<if $nøkkel>>Døra glir opp, og du tenner lykta.
<<else>>Døra er låst. [[Gå tilbake->Start]]
<</if>>

:: Matta
Der ligger en nøkkel. <<set $nøkkel to true>>
[[Gå tilbake->Start]]
"""
WAYS = "\n:: Over\nTørr.\n:: Uti\nVåt."


@pytest.mark.parametrize("is_imported", [False, True])
@pytest.mark.parametrize("back", ["gå tilbake", "tilbake"])
def test_a_locked_door_opens_only_with_the_key(typed_play, capsys, tmp_path, is_imported, back):  # noqa: F811
    path = tmp_path / "fyret.twee"
    path.write_text(FYRET, "utf-8")
    if is_imported:
        assert main(["import", str(path), "-o", str(tmp_path / "fyret.txt")]) == 0
        path = tmp_path / "fyret.txt"
    assert main(["check", str(path)]) == 0
    capsys.readouterr()
    lines = ["Ola er dverg", "start Fyret", "prøv døra", back, "se under matta", back, "prøv døra"]
    replies = [each["say"] for each in typed_play(*lines, options=["--adventure", path]).replies]
    assert ["låst" in each for each in replies].index(True) == 3
    assert ["glir opp" in each for each in replies] == [False] * 7 + [True]
    assert "låst" not in replies[-1]


@pytest.mark.parametrize(
    "command", [["play", "--typed", "--mute", "--adventure"], ["read", "--list"], ["check"]]
)
def test_every_command_refuses_ink(tmp_path, capsys, command):
    (tmp_path / "tur.txt").write_text("=== kaia ===\nDet blåser.\n+ [Vent] -> kaia\n", "utf-8")
    assert main([*command, str(tmp_path / "tur.txt")]) == 1
    assert "skrevet i ink" in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    "secret",
    [
        "\n//Til spillederen: Måka er tyven.//",
        "\nTyven (til spillederen): Måka er tyven.",
        "\nHemmelig: Måka er tyven. Ikke les dette høyt.",
        " (Notat: Måka er tyven.)",
        "\n(if: $n is 1)[Til spillederen: Måka er tyven.]",
        "\nTil spillederen: Måka er tyven, og har $n fisk.",
        '\n(link: "Vis fasit")[Måka er tyven.]',
    ],
)
def test_what_is_marked_for_the_leader_is_a_note(play, secret):
    player = play(f"(set: $n to 1)Fisken er borte.{secret}\n[[Over]]{WAYS}")
    assert (player.told, player.labels) == ("Fisken er borte.", ["over"])
    assert any("Måka er tyven" in note for note in player.adventure.start.notes)
    assert any("blir ikke fortalt" in each for each in player.doubts)


@pytest.mark.parametrize(
    "text",
    [
        "Hemmelighet: måka kan synge! Du ler.",
        "Hemmelig: luka står åpen.\n\nMåka flyr sin vei.",
        "Psst: se bak tønna.",
        "Det står noe på lappen.\n\nPassord: sild.",
        "Mamma eller pappa: hvem roper du på først.",
    ],
)
def test_a_doubtful_mark_is_story(play, text):
    player = play(f"{text}\n[[Over]]\n:: Over\nTørr.")
    assert (player.told.split(), player.doubts) == (text.split(), [])


def test_a_sure_mark_holds_after_a_doubtful_one(play):
    player = play(f"Hemmelighet: måka kan synge.\n\nTil spillederen: Syng falskt.\n[[Over]]{WAYS}")
    assert player.told == "Hemmelighet: måka kan synge."


@pytest.mark.parametrize(
    ("text", "kind", "otherwise"),
    [
        ("Planken er smal. Kast terningen.\n[[4, 5 eller 6->Over]]\n[[1, 2 eller 3->Uti]]", Roll, "uti"),
        (
            "En krabbe klyper.\nKrabbe: 2 hjerter, angrep 1, forsvar 2\n[[Vi vant->Over]]\n[[Vi tapte->Uti]]",
            Fight,
            "uti",
        ),
        (
            "Hva har tenner, men biter ikke?\nTil spillederen: Svaret er kam.\n[[Riktig->Over]]",
            Riddle,
            "over",
        ),
    ],
)
def test_a_challenge_in_the_prose_is_carried_out_by_the_game(play_file, twee, text, kind, otherwise):
    start = play_file(twee(f"(set: $her to true){text}{WAYS}")).adventure.start
    assert (type(start.challenge), start.onward, start.otherwise, start.choices) == (
        kind,
        "over",
        otherwise,
        (),
    )
    assert [step.name for step in start.steps if hasattr(step, "name")] == ["her"]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Kast terningen. Får du 5 eller mer?", ["det ble 5 eller mer", "det ble 4 eller mindre"]),
        ("Kast terningen.", ["det ble 5 eller mer", "det ble noe annet"]),
        ("Krabbe: 2 hjerter, angrep 1, forsvar 2", ["klyp den", "løp"]),
        ("Krabbe: 2 hjerter, angrep 1, forsvar 2", ["vi vant", "løp"]),
    ],
)
def test_a_challenge_does_not_swallow_a_choice_or_a_question(play, text, labels):
    player = play(f"{text}\n[[{labels[0]}->Over]]\n[[{labels[1]}->Uti]]{WAYS}")
    assert (player.told, player.labels, player.adventure.start.challenge) == (text, labels, None)
    assert player.take(labels[1]) == "Våt."


def test_a_fight_does_not_swallow_a_link_that_leads_where_an_outcome_does(play):
    links = "[[Vi vant->Over]]\n[[Vi tapte->Uti]]\n[[Løp vekk->Uti]]"
    assert "løp vekk" in play(f"Krabbe: 2 hjerter, angrep 1, forsvar 2\n{links}{WAYS}").labels


@pytest.mark.parametrize(
    "answer",
    [
        "Svar: $ord",
        "Fasit: $ord",
        "Fasit: <<= either('kam', 'kammen')>>",
        "<details><summary>Vis svaret</summary>En kam.</details>",
    ],
)
def test_a_marked_answer_is_kept_back_however_it_is_written(play, answer):
    player = play(f"<<set $ord to 'kam'>>Hva har tenner?\n{answer}\n[[Over]]\n[[Uti]]{WAYS}")
    assert player.told == "Hva har tenner?"


def test_an_answer_that_the_story_gives_is_told(play):
    assert (
        play(f"Vil du vite noe? Passordet er sild.\n[[Over]]{WAYS}").told
        == "Vil du vite noe? Passordet er sild."
    )


def test_check_names_no_line_of_the_compiled_text(twee, capsys):
    path = twee("Hei. [[Myra]] [[Hjem]]\n:: Myra\nVått. [[Vasse->Myra]]\n:: Hjem\nNatta.\n:: Løs\nGlemt.")
    assert main(["check", str(path)]) == 1
    remarks = [line for line in capsys.readouterr().out.splitlines() if line.startswith(str(path))]
    assert [line.removeprefix(str(path)).split(":")[:2] for line in remarks] == [
        ["", " advarsel"],
        ["", " blindvei"],
    ]


@pytest.mark.parametrize(("words", "status"), [("", 0), ("Du tar sats.", 1)])
def test_undoing_is_a_way_out_only_to_where_something_else_can_be_chosen(twee, words, status):
    text = (
        f"En grøft.\n[[Hopp->Sats]]\n[[Gå rundt->Over]]\n:: Sats\n{words}<<set $våt to true>><<goto 'Uti'>>"
        "\n:: Over\nTørr.\n:: Uti\n<<if $våt>>Våt.<</if>>\n<<back 'Prøve på nytt'>>"
    )
    assert main(["check", str(twee(text))]) == status
