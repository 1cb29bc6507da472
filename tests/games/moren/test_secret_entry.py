"""A secret is typed as a line or written in the page's form, and what is said must fit both."""

import pytest

from assistant.language.command import Command
from tests.games.moren.evening import INSIDE, SEATING


def test_the_table_hears_only_that_a_finale_was_refused_and_its_writer_hears_what_to_do(evening):
    table = evening(*SEATING).table
    typed = table.hear("hemmelig finale fra Anne: en tom grotte")
    form = {"writer": "Anne", "text": "En grotte", "ten": "rop", "fifteen": "", "twenty": "syng"}
    written = table.tap(Command("write_finale", form))
    assert typed.say == written.say == "Den finalen kunne jeg ikke ta imot."
    assert "semikolon" in typed.private
    assert "tre utfordringene" in written.private and "semikolon" not in written.private


@pytest.mark.parametrize(
    ("recipient", "answer", "deed"),
    [
        ("Per", "til venstre", "nyser"),
        ("Ola", "til høyre", "gjesper"),
        ("Ola", "det er kortet til høyre", "gjesper"),
        ("Per", "til alle", "nynner"),
    ],
)
def test_the_forms_names_for_the_cards_tell_which_is_given(evening, recipient, answer, deed):
    cards = ("venstre, ett poeng: nyser", "høyre, ett poeng: gjesper", "alle, ett poeng: nynner")
    session = evening(*INSIDE, *(f"hemmelig kort fra Anne til {card}" for card in cards))
    assert session.say(f"Anne gir kortet til {recipient}").question == "card"
    assert deed in session.say(answer).say
