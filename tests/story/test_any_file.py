"""No adventure file gives a traceback, and one that is found sound can be played to its end."""

from dataclasses import replace
from pathlib import Path
from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from assistant.errors import FileFault
from assistant.files.text import decode
from assistant.games.helter.content import load_content
from assistant.games.helter.game import Helter
from assistant.games.helter.library import Copy, Library
from assistant.games.helter.scene import ONCE_A_ROUND, ROLL_FOR_ENEMIES
from assistant.language.command import Command
from assistant.story.core.page import Place, page_at
from assistant.story.format.keywords import KEYWORDS
from assistant.story.format.parser import parse_adventure
from assistant.story.route_faults import route_faults, surveyed
from assistant.story.sound_alike import sound_faults

PATH = Path("prøve.txt")
CONTENT = load_content()
HOUSE_RULES = {ROLL_FOR_ENEMIES: False, ONCE_A_ROUND: False}
SCRAPS = [
    "A",
    "B",
    "->",
    ",",
    "ikke",
    "lys",
    "4",
    "fra",
    "to",
    "goblin",
    "{",
    "}",
    "{helt}",
    "bro",
    *("|", "/", "{hvis x:", "og", "eller", "minst", "til", "+", "x"),
    "_",
    "İ",
    "²",
]
SOUND_LINES = [
    *("Hei, {helt}!", "Hvis x: {samme} og {alle}.", "Husk: x", "Notat: Hysj.", "Slutt", "Videre: C"),
    *("Valg: hoppe -> B", "Valg: svømme -> C\nKrever: x", "Svar: egg\nHint: Rundt.", "Kast: 4\nEllers: C"),
    *(
        "Kamp: goblin, nisse fra 2",
        "Lås: døra",
        "Lås: portalen",
        "Mørke: hula",
        "Belønning: gaver, lykt, lys",
    ),
]

scraps = st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3), max_size=5).map(" ".join)
openings = st.sampled_from(["", "## ", "> ", "Hvis x: ", *(f"{keyword}: " for keyword in KEYWORDS)])
nearly_adventures = st.lists(st.builds(str.__add__, openings, scraps), max_size=15).map("\n".join)
bodies = st.lists(st.sampled_from(SOUND_LINES), max_size=3, unique=True).map("\n".join)


def checked(data):
    try:
        adventure, faults = parse_adventure(decode(data, PATH), PATH)
        return adventure, [*faults, *sound_faults(adventure)] or list(
            route_faults(adventure, surveyed(adventure))
        )
    except FileFault as fault:
        return None, [fault]


@settings(max_examples=300)
@given(nearly_adventures.map(lambda text: f"## A\nHei.\n{text}".encode()) | st.binary(max_size=40))
def test_any_file_gives_faults_that_point_into_it_or_text_that_can_be_read(data):
    adventure, faults = checked(data)
    assert all(fault.cause and (fault.line or 0) <= len(data) + 1 for fault in faults)
    if not faults:
        for section in adventure.sections.values():
            assert isinstance(page_at(adventure, Place(section.id), {"x": 1}).text({}), str)
            assert {section.onward, section.otherwise} <= {None, *adventure.sections}


@settings(max_examples=100)
@given(bodies, bodies, st.integers(0, 3))
@example("", "Videre: C\nValg: hoppe -> B", 0)
def test_a_sound_adventure_ends_for_a_party_that_only_says_next(first, second, hero_count):
    adventure, faults = checked(f"## A\nEn.\n{first}\n## B\nTo.\n{second}\n## C\nTre.".encode())
    if adventure is None or any("ingen vei" not in fault.cause for fault in faults):
        return
    game = Helter(replace(CONTENT, library=Library({adventure.id: Copy(adventure)})), HOUSE_RULES)
    state, dice = game.new_state(), Random(0)
    for kind in ("alv", "dverg", "alv")[:hero_count]:
        state = game.apply(state, Command("seat", {"classes": (kind,)}), dice).state
    state = game.apply(state, Command("start_adventure"), dice).state
    for _ in range(12):
        if not game.scene(state).page.is_ending:
            intent = "yes" if game.question(state).kind == "confirm" else "next"
            state = game.apply(state, Command(intent), dice).state
    assert game.scene(state).page.is_ending
