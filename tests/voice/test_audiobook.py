from unittest.mock import Mock

import soundfile
from mutagen.id3 import ID3

from assistant.story.booklet.booklet import Section
from assistant.voice.audiobook import Audiobook
from assistant.voice.narrator import Narrator

SECTIONS = [
    Section("Skogen", "Det er mørkt."),
    Section("På sjøen", "Det blåser."),
    Section("Hjem", "God natt."),
]


def recording(voice, folder, sections=SECTIONS, progress=lambda _step: None):
    return Audiobook("Blå bok", sections, Narrator(voice)).record(folder, "mp3", progress)


def test_each_chapter_is_a_tagged_mp3_file(system_voice, tmp_path):
    steps = []
    second = list(recording(system_voice, tmp_path, progress=steps.append))[1]
    tags, sound = ID3(second), soundfile.info(second)
    assert [str(tags[key]) for key in ("TALB", "TIT2", "TRCK")] == ["Blå bok", "På sjøen", "2/3"]
    assert (second.name, sound.format, sound.samplerate) == ("02-på-sjøen.mp3", "MP3", 44_100)
    assert sound.duration > 1 and steps[0].done == 0 and steps[-1].done == steps[-1].total


def test_an_interrupted_export_goes_on_and_a_changed_chapter_is_made_again(system_voice, tmp_path):
    counted = Mock(wraps=system_voice)
    counted.name = system_voice.name
    next(recording(counted, tmp_path))
    counted.reset_mock()
    assert len(list(recording(counted, tmp_path))) == 3
    assert [call.args[0] for call in counted.render.call_args_list][:2] == ["På sjøen:", "Det blåser."]
    counted.reset_mock()
    list(recording(counted, tmp_path, [*SECTIONS[:2], Section("Hjem", "Sov godt.")]))
    assert [call.args[0] for call in counted.render.call_args_list] == ["Hjem:", "Sov godt."]
