"""Ways of saying things, and their twins that must do nothing."""

import pytest

from assistant.games.moren.game import ACTIONS, REPORTS
from assistant.language.grammar import grammar_files, load_grammar
from tests.games.moren.evening import ENTRY, FINALE, INSIDE, SEATING, Evening

ROLLING = (*ENTRY, "Størsten bruker slåss")
SCENES = {
    "empty": (),
    "seated": SEATING,
    "outside": ENTRY[:-1],
    "rolling": ROLLING,
    "helped": (*ROLLING, "Kari hjelper med lur beibi"),
    "picking": (*ROLLING, "Kari hjelper med lur beibi", "en to tre", "fire og fem"),
    "rewarding": INSIDE[:-1],
    "inside": INSIDE,
    "duel won": (*INSIDE, "Anne utfordrer Ola med slåss", "liten", "tolv", "to og to"),
    "finale": FINALE,
}
S, T1, T2, M = "størsten", "tvilling-1", "tvilling-2", "minsten"
UNDERSTOOD = [
    (
        "empty",
        "Ole Martin spiller tvilling 2",
        "seat",
        {"first_name": "Ole", "player": ("Martin",), "role": (T2,)},
    ),
    ("empty", "Anne, Per og Kari skal spille", "deal", {"player": ("Anne", "Per", "Kari")}),
    ("seated", "Per sin beibi heter Lille Knut", "name_role", {"role": T1, "name": "Lille Knut"}),
    ("seated", "da begynner vi", "start", {}),
    ("outside", "vi går inn i hula", "choose_entrance", {"entrance": "cave"}),
    ("outside", "me tek inngang nummer tre", "choose_entrance", {"nth": 3}),
    ("inside", "eh, eg brukar slåss for å sparke inn døra", "use_skill", {"skill": "slåss"}),
    ("inside", "Tvilling 2 prøver med lur baby", "use_skill", {"role": T2, "skill": "lur beibi"}),
    ("inside", "Per bruker lur beibi, nei, flink beibi", "use_skill", {"role": T1, "skill": "flink beibi"}),
    ("inside", "Anne bruker slåss mot Ola", "duel", {"role": S, "opponent": M, "skill": "slåss"}),
    ("inside", "Anne og Per er klare", "both_ready", {"role": S, "other": T1}),
    ("inside", "kortet har skummelhet 14", "set_difficulty", {"difficulty": 14}),
    (
        "inside",
        "Ola får Annes kort, to poeng i søt",
        "give_card",
        {"author": S, "role": M, "points": 2, "skill": "søt og sjarmerende"},
    ),
    (
        "rolling",
        "Ola vil hjelpe Anne med sjarm",
        "assist",
        {"role": M, "target": S, "skill": "søt og sjarmerende"},
    ),
    ("rolling", "Størsten fikk 6, 5 og 1", "roll", {"role": S, "dice": (6, 5, 1)}),
    ("rolling", "en sekser, en femmer og en ener", "roll", {"dice": (6, 5, 1)}),
    ("rolling", "jeg fikk to seksere og en toer", "roll", {"sixes": 2, "dice": (2,)}),
    ("rolling", "en to tre", "roll", {"dice": (1, 2, 3)}),
    ("rolling", "til sammen tretten", "roll", {"total": 13}),
    (
        "rolling",
        "Størsten fikk seks fem og en, nei, seks fem og to",
        "roll",
        {"role": S, "slip": 1, "dice": (6, 5, 2)},
    ),
    ("helped", "Tvilling 2 fikk 2 og 2", "roll", {"role": T2, "dice": (2, 2)}),
    (
        "helped",
        "Anne fikk en, to og tre og Tvilling to fikk to og fem",
        "both_roll",
        {"role": S, "dice": (1, 2, 3), "other": T2, "other_dice": (2, 5)},
    ),
    ("picking", "vi tar de beste", "keep", {}),
    ("picking", "jeg vil ha to av Karis", "keep", {"count": 2, "role": T2}),
    ("rewarding", "jeg setter poenget på slåss", "raise_skill", {"skill": "slåss"}),
    ("rewarding", "vi tar det senere", "postpone", {}),
    (
        "duel won",
        "Anne senker Olas veldig liten",
        "lower_skill",
        {"by": S, "role": M, "skill": "veldig liten"},
    ),
    ("outside", "la oss prøve den siste inngangen", "choose_entrance", {"last": 1}),
    ("inside", "kan du kutte scenen", "cut", {}),
    (
        "inside",
        "Anne bruker slåss og slår monsteret rett i trynet med den store rangla",
        "use_skill",
        {"role": S, "skill": "slåss"},
    ),
    ("rolling", "seks, fem og en, det blir tolv", "roll", {"dice": (6, 5, 1), "said_sum": 12}),
    ("rolling", "hva er oddsen hvis Minsten hjelper", "odds", {"helper": M}),
    ("finale", "vi begynner med femten", "set_difficulty", {"difficulty": 15}),
    ("finale", "Per vekker planeten til live", "award", {"role": T1, "achievement": "hope"}),
]
ONLY_TALK = [
    ("seated", "Minsten er søt"),
    ("seated", "Anne er ikke Minsten"),
    ("seated", "ikke start spillet"),
    ("outside", "vi tar ikke hulen"),
    ("inside", "Størsten bruker ikke slåss"),
    ("inside", "hvis Størsten bruker slåss går det bra"),
    ("inside", "forrige runde brukte Minsten søt og sjarmerende"),
    ("inside", "Minsten er veldig liten"),
    ("inside", "slåss"),
    ("inside", "seks fem og en"),
    ("inside", "ja"),
    ("inside", "ikke kutt scenen"),
    ("inside", "jeg kutter monsteret i to"),
    ("inside", "Anne er snart klar"),
    ("inside", "Anne er klar over det"),
    ("inside", "jeg gir Per smokken"),
    ("rolling", "Tvilling to"),
    ("rolling", "tvilling 1 og tvilling 2"),
    ("rolling", "jeg håper Størsten får seks seks seks"),
    ("rolling", "vi er fire beibier"),
    ("rolling", "Størsten fikk ikke tolv til sammen"),
    ("finale", "vi gir ikke opp"),
    ("finale", "tenk om Per vekker Moren"),
]


@pytest.fixture(scope="module")
def ears(game):
    return {name: Evening(game, *lines).table.expectation() for name, lines in SCENES.items()}


@pytest.mark.parametrize(("scene", "text", "intent", "slots"), UNDERSTOOD)
def test_understood(ears, scene, text, intent, slots):
    command = ears[scene].meaning(text).said
    assert (command.intent, command.slots) == (intent, slots)


@pytest.mark.parametrize(("scene", "text"), ONLY_TALK)
def test_only_talk(ears, scene, text):
    assert ears[scene].meaning(text) is None


def test_every_example_in_the_grammar_means_its_own_intent(ears):
    for entry in load_grammar(grammar_files("moren")).entries:
        if entry.intent in ACTIONS | REPORTS and not entry.secret:
            for example in entry.examples:
                meanings = (ear.meaning(example) for ear in ears.values())
                assert entry.intent in (meant.said.intent for meant in meanings if meant), example


def test_the_microphone_waits_for_the_rest_of_the_dice(ears):
    heard = (
        "Størsten fikk seks",
        "Størsten fikk seks fem",
        "Størsten fikk seks fem og en",
        "tolv til sammen",
    )
    assert [ears["rolling"].meaning(text).is_complete for text in heard] == [False, False, True, True]


def test_dice_and_rewards_need_no_wake_word_but_new_commands_do(ears):
    assert ears["rolling"].meaning("Størsten fikk seks fem og en").is_answer
    assert ears["rewarding"].meaning("Størsten øker tåle ting").is_answer
    assert not ears["rewarding"].meaning("Størsten bruker slåss").is_answer
