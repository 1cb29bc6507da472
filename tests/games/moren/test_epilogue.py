"""The epilogues of one evening are one story."""

import re
from random import Random

from assistant.games.moren.epilogue import TELLINGS
from assistant.language.command import Command
from assistant.telling.lines import Lines, lines_files
from tests.games.moren.evening import INSIDE
from tests.games.moren.random_play import play

LINES = Lines(lines_files("moren"))


def story(game, state):
    for _ in range(len(state.seats) + 1):
        step = game.apply(state, Command("next"), Random(0))
        state = step.state
        yield from step.told


def test_no_frame_is_used_twice_in_an_evening(game):
    sizes = set()
    for seed in range(20):
        *_, (_, _, last) = play(game, seed)
        sizes.add(len(last.state.seats))
        told = list(story(game, last.state))
        frames = [each.facts.get("fate", each.kind) for each in told]
        assert len(frames) == len(set(frames)), seed
        assert not re.search(r"[{}_]|«»| [.,]", " ".join(LINES.sentences(told)))
    assert sizes == {3, 4}


def test_every_role_has_a_whole_telling_in_words_of_its_own(game):
    assert len(TELLINGS) >= len(game.content.roles)
    tellings = [
        {kind.removeprefix(prefix): each for kind, each in LINES.wordings.items() if kind.startswith(prefix)}
        for prefix in (f"epilogue_{telling}_" for telling in TELLINGS)
    ]
    assert all(telling.keys() == tellings[0].keys() for telling in tellings)
    frames = [re.sub("{.*?}", "", each) for telling in tellings for line in telling.values() for each in line]
    assert len(frames) == len(set(frames))


def test_the_story_knows_its_last_role_with_three_players_too(evening):
    session = evening(*INSIDE[:3], *INSIDE[4:], "vi feiler med stil", "ja")
    assert ["til sist" in session.say("neste").say for _ in range(3)] == [False, False, True]


def test_help_is_told_from_a_save_that_kept_no_deeds(evening, game):
    session = evening(*INSIDE, "Størsten bruker slåss", "Ola hjelper med søt", "seks seks seks", "ja")
    session.say("vi feiler med stil", "ja")
    said = " ".join(LINES.sentences(list(story(game, session.state.model_copy(update={"deeds": []})))))
    assert re.search("de andre[^.]*[.]?[^.]*én utfordring|én utfordring[^.]*de andre", said, re.IGNORECASE)
