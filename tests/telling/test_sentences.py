import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.telling.sentences import MAX_SENTENCE_LENGTH, split_sentences


@pytest.mark.parametrize(
    "marked",
    [
        "Treff!¦Kryss ut ett hjerte.¦Hvem sin tur er det?",
        "Ta med noe, f.eks. Olas lykt.¦Gå så ut.",
        "Ta med noe, f. eks. Olas lykt.",
        "Det tar ca. 20 minutter.¦Se s. 4 og kap. 2.",
        "Dere har tau, mat osv.¦Nå går dere.",
        "Sekken er min.¦Tre troll vil ha den.",
        "I 3. runde kommer trollet.¦Det har forsvar 4.¦Pass på!",
        "Vi møtes 17. Mai.",
        "«Hvem der?» roper trollet.¦«Bare oss!»¦Trollet ler.",
        'Hun sa: "Gå!"¦Så gikk de.',
        "Det rasler … og så blir det stille …¦Hva gjør dere?",
        "Dere skulle til... hvor var det?",
        "H. C. Andersen skrev eventyr.",
        "Kanna rommer 1.5 liter.",
        "Velg: 1. Løp hjem.¦2. Bli her.",
    ],
)
def test_running_text(marked):
    assert split_sentences(marked.replace("¦", " ")) == tuple(marked.split("¦"))


def test_headings_items_and_rows_stand_alone():
    lines = [
        "# 1. Skogen",
        "Ta med",
        "- et tau",
        "2. Gå inn",
        "| Dyr | Bein. Mange |",
        "| Katt | 4 |",
        "Slutt",
    ]
    assert split_sentences("\n".join(lines)) == tuple(lines)


def test_wrapped_lines_are_joined():
    text = "Langt inne i den mørke skogen, bak sju blåner, bor den gode dronning\nAmalia og\nkatten hennes."
    assert split_sentences(text) == (text.replace("\n", " "),)


def test_a_sentence_without_end_is_cut_at_commas():
    pieces = split_sentences("og så gikk de videre, " * 100)
    assert all(piece.endswith(",") and len(piece) <= MAX_SENTENCE_LENGTH for piece in pieces)


@given(st.text("aB3 .!?«»\n#-|,…", max_size=700) | st.text(max_size=50))
def test_nothing_is_lost_and_nothing_is_empty(text):
    sentences = split_sentences(text)
    assert "".join("".join(sentences).split()) == "".join(text.split())
    assert all(sentence == sentence.strip() != "" for sentence in sentences)
