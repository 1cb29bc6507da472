"""The real command, from recordings of synthetic speech to files with its replies."""

import pytest

from assistant.audio.files import read_sound
from tests.spoken import VOICES, assert_rate, bordvenn, heard_lines, record

pytestmark = pytest.mark.usefixtures("named_model")


def test_a_whole_fight_from_recordings_to_reply_files(tmp_path):
    said = ["alven angriper goblinen", "jeg fikk en sekser", "kan jeg få mer saft", "magisk pil på goblinen"]
    recordings = [
        record(tmp_path / "a.wav", said[0], 2.0, said[1], 2.0, said[2]),
        record(tmp_path / "b.wav", said[3]),
    ]
    done = bordvenn("--audio", *recordings, "--speak-to", tmp_path / "svar", "--json", "--seed", 1)
    lines = heard_lines(done)
    assert [line["command"] and line["command"]["intent"] for line in lines] == [
        "attack",
        "roll",
        None,
        "arrow",
    ]
    assert [line["state"]["figures"]["goblin"]["hearts"] for line in lines] == [2, 1, 1, 0]
    assert "Talegjenkjenning: Whisper" in done.stderr
    replies = sorted((tmp_path / "svar").iterdir())
    assert len(replies) == 4
    assert all(read_sound(path).samples.std() > 0.01 for path in replies)


def first_three_things(folder, voice):
    said = record(folder / "a.wav", "goblin angriper dvergen", 2.0, "seks", 2.0, "magisk pil", voice=voice)
    return heard_lines(
        bordvenn("play", "--audio", said, "--speak-to", folder / "svar", "--json", "--seed", 1)
    )


def test_the_first_three_things_a_newcomer_says_go_from_sound_to_sound(tmp_path):
    lines = first_three_things(tmp_path, "nb")
    assert [line["command"]["intent"] for line in lines] == ["attack", "roll", "arrow"]
    assert lines[1]["command"]["roll"] == 6
    assert lines[2]["state"]["figures"]["goblin"]["hearts"] == 1
    replies = sorted((tmp_path / "svar").iterdir())
    assert len(replies) == 4
    assert all(read_sound(path).samples.std() > 0.01 for path in replies)


@pytest.mark.parametrize("voice", VOICES[1:])
def test_a_newcomer_who_is_harder_to_hear_is_answered_and_gets_no_fight_they_did_not_ask_for(tmp_path, voice):
    """How often these voices are understood is part of the rate in test_recogniser.py."""
    lines = first_three_things(tmp_path, voice)
    print(lines)
    assert lines[0]["say"]
    assert lines[0]["state"]["figures"].keys() in (set(), {"goblin", "dverg"})
    assert all("troll" not in line["state"]["figures"] for line in lines)


def test_the_commonest_calls_for_care_are_known_from_sound_and_never_praised(tmp_path):
    typed = b"Ida er alv\ndu kan lede\nstart Dronningens krone\n"
    assert bordvenn("play", "--typed", "--mute", "--save", tmp_path, stdin=typed).returncode == 0
    calls = {"jeg har vondt i magen": "hurt", "jeg må på do": "wait", "jeg er redd": "scared"}
    clips = {
        (line, voice): record(tmp_path / f"{line} {voice}.wav", line, voice=voice)
        for line in calls
        for voice in VOICES
    }
    options = ("--save", tmp_path, "--dry-run", "--speak-to", tmp_path / "svar", "--json")
    replies = dict(
        zip(clips, heard_lines(bordvenn("play", "--audio", *clips.values(), *options)), strict=True)
    )
    assert [clip for clip, reply in replies.items() if (reply["command"] or {}).get("manner") == "echo"] == []
    assert_rate({clip: reply["act"] == calls[clip[0]] for clip, reply in replies.items()}, at_least=0.75)


def test_an_improvised_fight_with_an_own_monster_goes_from_sound_to_sound(tmp_path):
    typed = b"Kari er alv\nvi spiller uten eventyr\n"
    assert bordvenn("play", "--typed", "--mute", "--save", tmp_path, stdin=typed).returncode == 0
    fight = [
        "dere møter en pirat",
        "to hjerter",
        "alven angriper piraten",
        "jeg fikk en sekser",
        "magisk pil",
    ]
    said = [*fight, "møtet er fullført", "dere finner en gullnøkkel"]
    recording = record(tmp_path / "a.wav", *(part for line in said for part in (line, 2.0)), voice="nb")
    options = ("--save", tmp_path, "--speak-to", tmp_path / "svar", "--json", "--seed", 1)
    lines = heard_lines(bordvenn("play", "--audio", recording, *options))
    hearts = [line["state"]["figures"].get("pirat", {}).get("hearts") for line in lines]
    assert hearts == [None, 2, 2, 1, 0, None, None]
    assert lines[-1]["state"]["bag"] == ["en gullnøkkel"]
    replies = sorted((tmp_path / "svar").iterdir())
    assert len(replies) == len(said) + 1
    assert all(read_sound(path).samples.std() > 0.01 for path in replies)
