import re
import unicodedata
from pathlib import Path

import pytest

from assistant.errors import FileFault
from assistant.story.challenges import Darkness, Reward, Riddle, Roll
from assistant.story.format.parser import MAX_FAULTS, MAX_SECTIONS, adventure_files
from assistant.story.loading import load_adventure
from assistant.story.sayings import phrases_of
from tests.stories import page_of, parse, told_in

MANUAL = Path(__file__).parents[2] / "docs" / "adventures.md"
EXAMPLE = re.search(r"```text\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[1]


def first_section(body):
    adventure, faults = parse(f"## Start\nHei.\n{body}\n## Midt\nHei.\n## Mål\nHa det.")
    assert faults == []
    return adventure.start


def test_the_example_in_the_manual_means_what_the_manual_says():
    adventure, faults = parse(EXAMPLE)
    garden, tree, shed, end = adventure.sections.values()
    assert (faults, adventure.title, adventure.author) == ([], "Katten i treet", "Mamma")
    assert [(phrases_of(choice), choice.target, choice.picture) for choice in garden.choices] == [
        (("klatre", "klatre opp", "klatrer", "klatrer opp"), "treet", "skog"),
        (("hente stigen", "stigen", "henter stigen"), "skuret", "stige"),
    ]
    assert garden.onward == "treet"
    assert (garden.blanks, tree.blanks) == ({"helt"}, {"samme"})
    assert (tree.challenge.needed, tree.onward, tree.otherwise) == (3, "pus-er-nede", "skuret")
    assert [shed.challenge.enemies(count) for count in (2, 3)] == [
        ("goblinen Gunnar",),
        ("goblinen Gunnar", "goblin"),
    ]
    assert end.is_ending
    assert told_in(end, "stige").startswith("Pus tripper")
    assert told_in(end).startswith("Hun maler")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: unicodedata.normalize("NFD", text).encode("utf-8-sig"),
        lambda text: text.replace(" ", "\u00a0").replace("->", "→").encode(),
        lambda text: text.replace("\n", "  \n\t").replace(": ", " :  ").encode(),
        lambda text: re.sub(r"(?m)^(\w+):", lambda match: f"- **{match[1].upper()}:**", text).encode(),
    ],
)
def test_a_file_saved_another_way_is_the_same_adventure(tmp_path, save):
    path = tmp_path / "katt.txt"
    path.write_bytes(save(EXAMPLE))
    assert load_adventure(path).sections == parse(EXAMPLE)[0].sections


def test_a_note_that_runs_over_several_lines_is_never_spoken():
    section = first_section("Notat til de voksne: Svaret er\negg.\n\nHva tror dere?")
    assert section.notes == ["Svaret er egg."]
    assert told_in(section) == "Hei.\nHva tror dere?"


def test_a_colon_in_a_sentence_is_text_and_a_marked_line_is_literal():
    section = first_section("Trollet sier: hei, {Helt}!\n> Valg: {helt} -> {")
    assert told_in(section, hero="{Kari}") == "Hei. Trollet sier: hei, {Kari}!\nValg: {helt} -> {"
    assert not first_section("> {helt}").blanks


@pytest.mark.parametrize(
    ("body", "challenge"),
    [
        ("Kast: fire eller mer", Roll(4)),
        ("Kast: 5+", Roll(5)),
        ("Skjult: Sporene.", Darkness("sporene")),
        (
            "Svar: «Egg» / et egg\nHint 1: Rundt.\nFeil svar: ball",
            Riddle(("egg", "et egg"), ("Rundt.",), ("ball",)),
        ),
    ],
)
def test_challenges(body, challenge):
    section = first_section(body)
    assert (section.challenge, section.onward, section.otherwise) == (challenge, "midt", "midt")


@pytest.mark.parametrize(
    ("line", "opens"),
    [
        ("Lås: porten", True),
        ("Lås: luka på maskinen", True),
        ("Lås: den blå portalen", False),
        ("Lås: Sokkemaskinen", False),
        ("Spesiell lås: skrinet", False),
    ],
)
def test_the_spell_opens_neither_portals_nor_machines(line, opens):
    assert first_section(line).challenge.yields_to_spell is opens


def test_a_fight_and_a_reward_may_be_written_as_one_would_say_them():
    section = first_section("Kamp: To rotte og et troll fra fire helter\nBelønning: lykt og lys")
    assert section.challenge.enemies(4) == ("rotte", "rotte", "troll")
    assert section.rewards == [Reward.LANTERN, Reward.LIGHT_SPELL]


def test_the_way_on_is_never_a_choice_that_needs_a_flag():
    section = first_section("Valg: låse opp -> Midt\nKrever: åpne\nValg: banke -> Mål")
    assert section.onward == "mål"
    assert [choice.label for choice in page_of(section).choices] == ["banke"]


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ("Videre: Mol", 3, "ingen del heter «Mol». Mente du «Mål»?"),
        ("Vlag: gå -> Mål", 3, "ukjent nøkkelord «Vlag». Mente du «Valg»?"),
        ("Hemmelig: svaret er egg", 3, "ukjent nøkkelord «Hemmelig»"),
        ("gå hjem -> Mål", 3, "begynner ikke med «Valg:»"),
        ("Valg: gå hjem", 3, "én pil"),
        ("Videre: Mål\nVidere: Start", 4, "står allerede på linje 3"),
        ("## mål!\nHei.", 5, "står allerede på linje 3"),
        ("Kast: 4\nLås: døra", 4, "allerede en utfordring på linje 3"),
        ("Kast: 7", 3, "fra 2 til 6"),
        ("Kamp: troll fra 2 helter", 3, "minst én fiende"),
        ("Kamp: 9 rotte", 3, "Grensen er 8"),
        ("Gåte: Hva er rundt?", 3, "trenger et «Svar:»"),
        ("Ellers: Mål", 3, "trenger en gåte"),
        ("Kast: 3\nSlutt", 4, "kan ikke stå sammen"),
        ("Bilde: bro", 3, "under valget"),
        ("Valg: gå -> Mål\nBilde: broo", 4, "Mente du «bro»?"),
        ("Belønning: gave", 3, "Mente du «gaver»?"),
        ("\nHei, {hlet}!", 4, "Mente du «helt»?"),
        ("Husk: nøkkel\nHvis nøkel: Hurra!", 4, "Mente du «nøkkel»?"),
        ("Husk: lys", 3, "holder spillet rede på"),
        ("Valg: gå -> Mål\nKrever: lys", 1, "blindvei"),
        ("Fiende: nisse, hjerter mange", 3, "skriv en fiende slik"),
        ("Fiende: nisse, hjerter 0", 3, "minst ett hjerte"),
        ("Lykkes: Hurra!", 3, "trenger en gåte"),
    ],
)
def test_a_fault_names_its_line_and_cause(body, line, cause):
    _, faults = parse(f"## Start\nHei.\n{body}\n## Mål\nHa det.")
    assert [(fault.line, cause in fault.cause) for fault in faults] == [(line, True)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "ingen deler"),
        ("Det var en gang.\nVidere: Skogen", "begynne med en overskrift"),
        ("".join(f"## {n}\nHei.\n" for n in range(MAX_SECTIONS + 5)), "for mange deler"),
        ("".join(f"## {n}\nHei.\nValg: gå, løp, hopp, kryp -> 0\n" for n in range(501)), "for mange valg"),
        ("## Start\n" + "Hei. " * 500_000, "for stor"),
    ],
    ids=["empty", "no heading", "too many sections", "too many choices", "too large"],
)
def test_what_is_no_adventure_is_refused(tmp_path, text, cause):
    path = tmp_path / "eventyr.txt"
    path.write_text(text, "utf-8")
    with pytest.raises(FileFault, match=cause):
        load_adventure(path)


def test_the_list_of_faults_has_an_end():
    assert len(parse("## Start\n" + "Vlag: gå\n" * 1000)[1]) == MAX_FAULTS


def test_an_editors_own_files_are_not_adventures(tmp_path):
    for name in ("b.TXT", "a.md", "._a.md", "~$b.txt", "a.md.bak"):
        (tmp_path / name).touch()
    assert [path.name for path in adventure_files(tmp_path)] == ["a.md", "b.TXT"]


@pytest.mark.parametrize(
    "note",
    [
        "(Notat: egget ligger under senga)",
        "[Notat] - egget ligger under senga",
        "Notat – egget ligger under senga",
        "Til spillederen: egget ligger under senga",
        "**Lederens notat:** egget ligger under senga",
    ],
)
def test_a_note_marked_in_the_writers_own_way_is_not_read_aloud(note):
    section = first_section(note)
    assert told_in(section) == "Hei."
    assert section.notes[0].startswith("egget")


@pytest.mark.parametrize(
    ("line", "spoken"),
    [
        ("Dere går inn. Notat: under matta", "Dere går inn."),
        ("dere går inn notat: under matta", "dere går inn"),
        ("Dere går inn – NOTAT: under matta", "Dere går inn"),
        (
            "Dere går inn (notat: under matta (den blå)). Så ser dere en ku.",
            "Dere går inn. Så ser dere en ku.",
        ),
        ("Dere går inn. *Til spillederen:* under matta\nved døra.", "Dere går inn."),
        ("Hvis ikke lys: Dere går inn. [Notat] under matta", "Dere går inn."),
        ("Gåte: Hva er gult? Notat til de voksne: under matta\nSvar: ost", "Hva er gult?"),
    ],
)
def test_a_note_is_never_spoken_wherever_on_the_line_it_starts(line, spoken):
    section = first_section(f"\n{line}")
    assert told_in(section) == f"Hei.\n{spoken}"
    assert [note[:11] for note in section.notes] == ["under matta"]


def test_a_note_after_a_keyword_or_heading_is_no_part_of_its_value():
    adventure, faults = parse("## A (Notat: lett)\nHei.\nSvar: ost\nHint: Gul. Notat: brunost\n## B\nHei.")
    assert (faults, adventure.start.title, adventure.start.challenge.hints) == ([], "A", ("Gul.",))


@pytest.mark.parametrize("line", ["Dere finner et notat: «Kom hjem!»", "Hun sier til lederen: hopp!"])
def test_a_note_in_the_story_is_story(line):
    assert told_in(first_section(line)) == f"Hei. {line}"


@pytest.mark.parametrize(
    ("body", "lines"),
    [("Notat: Den er ulåst.\nBak står en ku.", [4]), ("Notat: Den er\nulåst.", []), ("## Tom", [3])],
)
def test_a_line_that_a_note_swallows_earns_a_warning_and_so_does_an_empty_section(body, lines):
    adventure, faults = parse(f"## Start\nHei.\n{body}\n## Mål\nHa det.")
    assert (faults, [line for _, line in adventure.warnings]) == ([], lines)


@pytest.mark.parametrize(
    "line",
    [
        "Fiende: et slimmonster, hjerter 3, angrep 2",
        "Monster: Et slimmonster med tre hjerter og 2 i angrep",
        "Fiende: et slimmonster (Hjerter: 3, Angrep: 2)",
    ],
)
def test_an_own_monster(line):
    (monster,) = parse(f"## Start\nHei.\n{line}")[0].monsters
    assert (monster.article, monster.name) == ("et", "slimmonster")
    assert dict(monster.values) == {"hearts": 3, "attack": 2}
