import os
import signal

import pytest
from pyttsx3.voice import Voice

from assistant.errors import BordvennError
from assistant.voice.system_worker import choose_voice


def test_every_sentence_is_heard_and_nothing_is_printed(system_voice, capfd):
    seconds = [system_voice.render("Én goblin på tur. " * count).seconds for count in (1, 3, 1)]
    assert seconds[1] > 2.5 * seconds[0] > 2
    assert seconds[2] == pytest.approx(seconds[0], rel=0.05)
    assert system_voice.render("Én goblin på tur.", 1.5).seconds < seconds[0] * 0.8
    assert capfd.readouterr() == ("", "")


def test_no_sentence_is_cut_short_when_they_come_back_to_back(system_voice):
    seconds = [system_voice.render("Dere trenger en terning og noe å tegne på.").seconds for _ in range(80)]
    assert min(seconds) > 0.9 * max(seconds)


def test_a_dead_process_is_replaced_unnoticed(system_voice):
    system_voice._worker.process.kill()
    assert system_voice.render("Hei igjen.").seconds > 0.3


def test_a_hanging_process_costs_one_sentence(system_voice):
    process = system_voice._worker.process
    os.kill(process.pid, signal.SIGSTOP)
    with pytest.raises(BordvennError, match="svarer ikke"):
        system_voice.render("Hallo?")
    assert process.poll() is not None
    assert system_voice.render("Hei igjen.").seconds > 0.3


@pytest.mark.parametrize(
    "norwegian",
    [
        Voice("com.apple.voice.compact.nb-NO.Nora", "Nora", ["nb_NO"]),
        Voice(r"HKEY_LOCAL_MACHINE\Voices\Tokens\Jon", "Microsoft Jon - Norwegian (Bokmal)"),
    ],
)
def test_norwegian_is_found_as_other_systems_label_it(norwegian):
    english = Voice("com.apple.Novelty.Anne", "Anne (Northern)", ["en_GB"])
    assert choose_voice([english, norwegian], "", english.id)["id"] == norwegian.id
    assert choose_voice([english], "", english.id)["norwegian"] is False
