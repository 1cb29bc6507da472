"""A passage that names no way on never runs on into a branch that was not chosen."""

import pytest

from assistant.story.doubts import doubts_in

FORK = "# Ferja\n\n## Kaia\n\nFerja tuter.\n\n[Hopp om bord](#dekket)\n\n[Bli på land](#land)\n\n"
DECK = "## Dekket\n\nVinden rusker i håret.\n\n"
LAND = "## Land\n\nDu kjøper en is.\n\n"


@pytest.mark.parametrize("ending", ["", "SLUTT\n"])
def test_an_unmarked_ending_ends_and_says_so(adventure_of, ending):
    deck = adventure_of(FORK + DECK + LAND + ending).sections["dekket"]
    assert deck.is_ending and "slutter her" in doubts_in(deck)[0]


def test_a_branch_of_several_passages_is_told_to_its_end(adventure_of):
    sections = adventure_of(f"{FORK}{DECK}## Øya\n\nDu går i land.\n\n{LAND}").sections
    assert sections["dekket"].onward == "øya" and sections["øya"].is_ending


def test_a_branch_that_ends_in_a_fight_ends_after_it(adventure_of):
    fight = "## Dekket\n\nEn måke angriper! Måka har 2 hjerter, angrep 1 og forsvar 1.\n\n"
    sections = adventure_of(FORK + fight + LAND).sections
    assert sections[sections["dekket"].onward].is_ending and sections["dekket"].onward != "land"


@pytest.mark.parametrize(
    "ways",
    [
        "Vil dere ro, gå til 2. Ellers, gå til 3.",
        "Kast terningen. Får dere 4 eller mer, gå til 2. Ellers, gå til 3.",
        "Vil dere ro, gå til 2. Vil dere svømme, gå til 13.",
    ],
)
def test_numbered_branches_end_too(adventure_of, ways):
    text = f"# Elva\n\n## 1\n\nElva er bred. {ways}\n\n## 2\n\nDere er over.\n\n## 3\n\nDere snur. SLUTT\n"
    assert adventure_of(text).sections["2"].is_ending


def test_branches_that_rejoin_do_so(adventure_of):
    text = f"{FORK}{DECK}[Videre](#kvelden)\n\n{LAND}## Kvelden\n\nSola går ned.\n"
    sections = adventure_of(text).sections
    assert sections["dekket"].onward == sections["land"].onward == "kvelden"
    assert "fortsetter med «Kvelden»" in doubts_in(sections["land"])[0]


def test_a_detour_that_says_to_read_on_does_so(adventure_of):
    assert adventure_of(f"{FORK}{DECK}Les videre.\n\n{LAND}").sections["dekket"].onward == "land"


def test_a_way_back_makes_no_ending_of_the_opening(adventure_of):
    text = "# Tur\n\n## 1\n\nDere våkner.\n\n## 2\n\nDere spiser.\n\n## 3\n\nDet regner. "
    text += "Vil dere sove, gå til 1. Vil dere spise, gå til 2. Vil dere ut, gå til 4.\n\n## 4\n\nSLUTT\n"
    assert adventure_of(text).sections["1"].onward == "2"


def test_a_list_of_contents_is_no_fork(adventure_of):
    titles = ["Våren", "Sommeren", "Høsten"]
    text = "# Året\n\n" + "".join(f"- [{each}](#{each.lower()})\n" for each in titles)
    text += "".join(f"\n## {each}\n\nBjørnen rusler rundt.\n" for each in titles)
    sections = adventure_of(text).sections
    assert (sections["våren"].onward, sections["sommeren"].onward) == ("sommeren", "høsten")


@pytest.mark.parametrize(
    "deck",
    [
        "En måke angriper! Måka har to hjerter. Når dere har vunnet, [gå til byssa](#byssa).",
        "Det lukter vafler.\n\n[Følg lukta](#byssa)",
        "Det lukter vafler. Gå til Byssa.",
    ],
)
def test_a_booklet_that_names_every_other_way_does_not_run_on_into_another_branchs_sequel(adventure_of, deck):
    text = f"{FORK}## Dekket\n\n{deck}\n\n{LAND}## Byssa\n\nKokken gir deg en vaffel.\n"
    sections = adventure_of(text).sections
    assert sections["dekket"].onward == "byssa" and sections["land"].is_ending
    assert "slutter her, før «Byssa»" in doubts_in(sections["land"])[0]


@pytest.mark.parametrize("sign", ["SLUTT\n", "## Natta\n\nAlle sover.\n"])
def test_branches_rejoin_in_a_booklet_that_marks_its_ending_or_runs_on_elsewhere(adventure_of, sign):
    text = f"{FORK}{DECK}Gå til Kvelden.\n\n{LAND}## Kvelden\n\nSola går ned.\n\n{sign}"
    land = adventure_of(text).sections["land"]
    assert land.onward == "kvelden" and "fortsetter med «Kvelden»" in doubts_in(land)[0]


def _deck_that_ends_with(adventure_of, words):
    text = f"{FORK}## Dekket\n\nDet blåser. {words}\n\n{LAND}## Byssa\n\nKokken vinker.\n"
    return adventure_of(text).sections["dekket"]


@pytest.mark.parametrize(
    "words",
    [
        "Etterpå går dere til Byssa.",
        "Så løper du ned til Byssa!",
        "Dere går videre til Byssa.",
        "Etter maten drar dere til Byssa.",
    ],
)
def test_last_words_that_go_to_a_section_are_told_and_followed(adventure_of, words):
    deck = _deck_that_ends_with(adventure_of, words)
    assert deck.onward == "byssa" and not doubts_in(deck) and words in deck.steps[0].text[0]


@pytest.mark.parametrize(
    "words",
    [
        "Dere går ikke til Byssa.",
        "Kanskje går dere til Byssa en annen dag.",
        "Kokken går til Byssa.",
        "Dere lengter til Byssa.",
        "Dere går til Byssa. Der er det stengt, så dere drar hjem.",
    ],
)
def test_a_section_that_is_only_mentioned_is_no_way_and_the_booklet_is_not_called_silent(adventure_of, words):
    deck = _deck_that_ends_with(adventure_of, words)
    assert deck.is_ending and doubts_in(deck)[0].startswith("fant ingen vei videre")


def test_a_tale_with_no_branches_is_not_sent_back_by_its_own_words(adventure_of):
    text = "# Tur\n\n## Hytta\n\nDere våkner.\n\n## Vannet\n\nSå går dere tilbake til Hytta.\n\n"
    assert adventure_of(f"{text}## Kvelden\n\nSLUTT\n").sections["vannet"].onward == "kvelden"


def _numbered(*texts):
    return "# Åsen\n\n" + "".join(f"## {number}\n\n{text}\n\n" for number, text in enumerate(texts, 1))


CROSSROADS = "Dere finner et tau. Vil dere klatre, gå til 2. Vil dere snu, gå til 3."
LONE_WAYS = [
    "En ulv (hjerter 2, angrep 1, forsvar 1) angriper. Taper dere, gå til 4.",
    "Trill terningen. Får dere 2 eller mindre, gå til 4.",
    "Det er glatt. Har dere tauet, gå til 4.",
]


@pytest.mark.parametrize("text", LONE_WAYS)
def test_the_outcome_that_has_no_jump_does_not_run_on_into_another_branch(adventure_of, text):
    sections = adventure_of(_numbered(CROSSROADS, text, "Hjemme. SLUTT", "I ura. SLUTT")).sections
    section = sections["2"]
    assert "4" in section.targets and "3" not in section.targets and section.onward != "4"
    assert section.onward is None or sections[section.onward].is_ending
    assert "fant ingen vei videre" in doubts_in(section)[0]


@pytest.mark.parametrize("text", LONE_WAYS)
def test_it_runs_on_into_a_passage_that_nothing_else_leads_to(adventure_of, text):
    opening = "Dere finner et tau. Gå til 2."
    section = adventure_of(_numbered(opening, text, "På toppen. SLUTT", "I ura. SLUTT")).sections["2"]
    assert section.onward == "3" and not doubts_in(section)


def test_winning_does_not_run_on_into_the_passage_for_losing(adventure_of):
    text = _numbered("Det rasler. Gå til 3.", "Tomt. SLUTT", LONE_WAYS[0], "I ura. SLUTT")
    section = adventure_of(text).sections["3"]
    assert section.otherwise == "4" != section.onward and "slutter her" in doubts_in(section)[0]


def test_a_fork_that_stands_below_its_branches_keeps_them_apart(adventure_of):
    section = adventure_of(
        _numbered("Det gryr. Gå til 4.", "På toppen.", "Hjemme. SLUTT", CROSSROADS)
    ).sections["2"]
    assert section.is_ending and "slutter her" in doubts_in(section)[0]


def test_a_long_branch_that_runs_on_into_anothers_sequel_is_reported(adventure_of):
    fork = "Vil dere snu, gå til 2. Vil dere klatre, gå til 3."
    section = adventure_of(_numbered(fork, "Gå til 5.", "I lia.", "På toppen.", "Kveld. SLUTT")).sections["4"]
    assert section.onward == "5" and "fortsetter med «5»" in doubts_in(section)[0]


def test_a_book_where_most_passages_jump_ends_where_one_does_not(adventure_of):
    text = f"{FORK}{DECK}[Videre](#byssa)\n\n{LAND}## Byssa\n\nDet oser.\n\n[Videre](#kaia)\n"
    assert adventure_of(text).sections["land"].is_ending


def test_a_jump_to_the_next_passage_after_both_outcomes_is_taken_by_both_and_reported(adventure_of):
    roll = "Trill terningen. På 4–6 hopper dere over. På 1–3 blir dere våte. Så går dere til 3."
    section = adventure_of(_numbered("Det gryr. Gå til 2.", roll, "Hjemme. SLUTT")).sections["2"]
    assert section.onward == section.otherwise == "3" and "fortsetter med «3»" in doubts_in(section)[0]


@pytest.mark.parametrize(
    ("words", "is_doubted"),
    [
        ("Her ender gjerdet. Les videre.", False),
        ("Her ender reisen.", True),
        ("Eventyret er over. Les videre.", True),
    ],
)
def test_words_that_may_not_be_an_ending_do_not_end_the_story(adventure_of, words, is_doubted):
    section = adventure_of(_numbered("Det gryr. Gå til 2.", words, "Hjemme. SLUTT")).sections["2"]
    assert section.onward == "3" and bool(doubts_in(section)) == is_doubted


def test_words_that_end_the_story_itself_do_so(adventure_of):
    text = _numbered("Det gryr. Gå til 2.", "Her slutter dette eventyret.", "Hjemme. SLUTT")
    section = adventure_of(text).sections["2"]
    assert section.is_ending and not doubts_in(section)
