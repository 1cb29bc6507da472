"""One round through the real recogniser, from synthesised speech."""

from assistant.audio.files import write_wav
from assistant.audio.samples import HEARING_RATE, Sound
from tests.games.moren.evening import INSIDE
from tests.spoken import bordvenn, heard_lines, scene

# Whisper does not make out this round in espeak's higher voices.
VOICE = "nb"


def test_a_round_is_played_with_the_wake_word_and_role_play_is_left_alone(tmp_path):
    game = ("play", "--game", "moren", "--save", tmp_path / "save", "--seed", 1, "--mute", "--json")
    heard_lines(bordvenn(*game, "--typed", stdin="\n".join(INSIDE).encode()))
    said = (
        "Bordvenn, skummelheten er tolv",
        "Bordvenn, Størsten prøver med slåss",
        "Minsten hjelper med søt og sjarmerende",
        "Bordvenn, Minsten hjelper med søt",
        "Størsten fikk seks, fem og fire",
        "Bordvenn, behold de beste",
        "Bordvenn, Størsten øker skifte bleier",
    )
    clips = [tmp_path / f"{index}.wav" for index in range(len(said))]
    for clip, text in zip(clips, said, strict=True):
        write_wav(clip, Sound(scene(0.4, text, 0.2, voice=VOICE), HEARING_RATE))

    replies = heard_lines(bordvenn(*game, "--audio", *clips))

    intents = [reply["command"] and reply["command"]["intent"] for reply in replies]
    assert intents == ["set_difficulty", "use_skill", None, "assist", "roll", "keep", "raise_skill"]
    assert replies[4]["command"]["dice"] == [6, 5, 4]
    state = replies[-1]["state"]
    assert (state["round"], state["narrator"]) == (3, "tvilling-2")
    assert state["roles"]["størsten"]["skills"] == {"slåss": 3, "tåle ting": 3, "skifte bleier": 2}
