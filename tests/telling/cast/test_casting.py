from itertools import combinations
from pathlib import Path

import pytest

from assistant.games.helter.game import load_helter
from assistant.story.adventure import PLACEHOLDERS
from assistant.story.core.text import in_every_wording
from assistant.story.format.parser import parse_adventure
from assistant.table.checkpoint import Narration
from assistant.table.table import Table
from assistant.telling.cast.casting import Cast
from assistant.telling.marks import taken_apart
from assistant.telling.script import Effect, Manner, Pause, Voice, Words, parts_of, speaker_of
from assistant.telling.sentences import split_sentences

BRIDGE = """# Brua
Stemmer: trollet/Brumle pipende, geita dyp

## Brua
Lyd: fottrinn
«Hvem der?» {pause 1,5} brøler trollet. {hvisk}«Bare meg. Bare meg», sier geita.
{sier Brumle}«Snu!» Hva gjør dere?
Kamp: troll

## Over
Lyd: lyder/elv.wav
Dere er over.
Slutt
"""


def parts(sentences):
    return [part for sentence in sentences for part in parts_of(sentence)]


@pytest.fixture
def table(tmp_path):
    (tmp_path / "brua.txt").write_text(BRIDGE, "utf-8")
    table = Table(load_helter(extra_adventures=[tmp_path / "brua.txt"]), seed=1)
    table.hear("Ola er dverg")
    return table


def test_two_in_a_scene_get_two_voices_and_keep_them():
    scenes = ["«Hei», sa bjørnen. «Hei», sa elgen.", "«Ha det», sa elgen."]
    cast = Cast(scenes)
    bear, elk, elk_later = (part.role for each in scenes for part in parts(cast.sentences(each)) if part.role)
    assert bear.voice != elk.voice and elk == elk_later


def test_performing_changes_no_sentence():
    text = "Ola kom.\n«Hei! Går det bra?» sa han, og satte seg.\n\n- en liste\n- til"
    assert Cast([text]).sentences(text) == split_sentences(text)


def test_an_author_places_voices_pauses_manners_and_sounds(table):
    reply = table.hear("start eventyret")
    assert "«Hvem der?» brøler trollet. «Bare meg. Bare meg», sier geita. «Snu!»" in reply.say
    played = parts(reply.sentences)
    assert played[1] == Effect("fottrinn") and played[3] == Pause(1.5)
    assert [(each.role.voice, each.manner) for each in played if isinstance(each, Words) and each.role] == [
        (Voice.SQUEAKY, Manner.CALL),
        (Voice.DEEP, Manner.WHISPER),
        (Voice.DEEP, Manner.WHISPER),
        (Voice.SQUEAKY, Manner.PLAIN),
    ]


def test_an_enemy_keeps_its_voice_in_the_fight_and_a_sound_file_is_beside_the_story(table, tmp_path):
    lines = ("start eventyret", "trollet har ett hjerte", "dvergen angriper trollet", "jeg fikk seks", "ja")
    played = [parts(table.hear(line).sentences) for line in lines]
    assert [each.role.voice for each in played[3] if isinstance(each, Words) and each.role] == [Voice.SQUEAKY]
    assert Effect(str(tmp_path / "lyder" / "elv.wav")) in played[3] + played[4]


def test_a_saved_narration_keeps_its_voices(table):
    told = Narration(sentences=table.hear("start eventyret").sentences)
    restored = Narration.model_validate_json(told.model_dump_json())
    assert restored == told and parts(restored.sentences) == parts(told.sentences)
    assert "Trollet" in map(speaker_of, restored.sentences)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Stemmer: trollet skummel", "dyp, mørk"),
        ("Lyd: tordn", "Mente du «torden»"),
        ("Lyd: ../hemmelig.wav", "ved siden av eventyret"),
        ("Hei {pause 99}.", "10 sekunder"),
        ("{hvisk god natt}", "etter parentesen"),
    ],
)
def test_a_faulty_direction_is_named_on_its_line(line, cause):
    (fault,) = parse_adventure(f"# A\n## B\nTekst.\n\n{line}\n", Path("a.txt"))[1]
    assert fault.line == 5 and cause in fault.cause


def every_wording(section, names):
    return "\n".join(wording for text in section.texts for wording in in_every_wording(text, names))


def test_nobody_shares_a_voice_within_a_scene_of_our_own_adventures():
    adventures = [each for each in load_helter().content.adventures.values() if each.castings]
    assert len(adventures) == 3
    for adventure in adventures:
        for section in adventure.sections.values():
            marked = every_wording(section, dict.fromkeys(PLACEHOLDERS, ""))
            lines = adventure.cast.lines(*taken_apart(marked))
            roles = {adventure.cast.role(line.speaker) for line in lines if line.speaker}
            assert all(one.voice != other.voice for one, other in combinations(roles, 2)), section.title


def test_every_character_in_our_own_adventures_speaks_in_its_own_voice():
    """The rest is what the children say, what is written, and what a chest and a button say."""
    narrated = []
    for adventure in (each for each in load_helter().content.adventures.values() if each.castings):
        for section in adventure.sections.values():
            # These children have the names of characters.
            text, marks = taken_apart(
                every_wording(section, {"helt": "Sigrid", "samme": "Dagny", "alle": "Else og Frode"})
            )
            lines = adventure.cast.lines(text, marks)
            narrated += [text[line.quote.start + 1 :][:7] for line in lines if not line.speaker]
    assert set(narrated) == {
        *("Krone? ", "Men vi ", "Men jeg"),
        *("Hallo!»", "Vafler!", "Promp!»", "Leggeti", "Her bor", "Der er ", "Ky! Ky!"),
        *("Blubb?»", "Feil kn", "Ikke se", "Dette e", "Let et ", "Bare ko", "Brumle,"),
    }
