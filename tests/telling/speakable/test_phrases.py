# ruff: noqa: RUF001 (phonetic letters)
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from piper import PiperConfig, PiperVoice

from assistant.files.places import config_folder
from assistant.telling.sentences import split_sentences
from assistant.telling.speakable.number_words import cardinal, ordinal
from assistant.telling.speakable.phrases import SENTENCE_PAUSE, opening_apart, speakable


def said(text):
    return " ".join(phrase.text for sentence in split_sentences(text) for phrase in speakable(sentence))


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("1 hjerte, 1 stjerne og 21 kort", "ett hjerte, én stjerne og tjueett kort."),
        ("1 nytt rollekort og 1 stor gave", "ett nytt rollekort og én stor gave."),
        ("Du fikk 1. Kortet er ditt.", "Du fikk én. Kortet er ditt."),
        ("For barn 4–6 år, i 1-2 timer", "For barn fire til seks år, i én til to timer."),
        ("Rull T6, 2t6+1 eller d20", "Rull te-seks, to te-seks pluss én eller dé-tjue."),
        ("Rull 1T6-1", "Rull én te-seks minus én."),
        ("Du får +1 forsvar og -2 mana", "Du får pluss ett forsvar og minus to mana."),
        ("Treff på 4+", "Treff på fire eller mer."),
        (
            "5 + 2 = 7, 3 x 4 og 5 - 2 = 3",
            "fem pluss to er lik sju, tre ganger fire og fem minus to er lik tre.",
        ),
        ("Sjansen er 7/12, 1/3 eller ½", "Sjansen er sju tolvdeler, en tredjedel eller en halv."),
        ("Ta 2½ kopp og 30/40", "Ta to og en halv kopp og tretti av førti."),
        ("Verdier: 4/3/2", "Verdier: fire, tre, to."),
        ("I 3. runde, den 17. Mai", "I tredje runde, den syttende Mai."),
        ("3. runde begynner", "tredje runde begynner."),
        ("Fra 1.–3. klasse", "Fra første til tredje klasse."),
        ("Født 24.12.1984 kl. 18.05", "Født tjuefjerde desember nitten åttifire klokka atten null fem."),
        ("På 1800-tallet, i 1905", "På atten hundre-tallet, i nitten hundre og fem."),
        ("Hele 10 000 mynter og 1.250 kr", "Hele ti tusen mynter og tusen to hundre og femti kroner."),
        ("Bare 1,5 m, 1 min og 50 %", "Bare én komma fem meter, ett minutt og femti prosent."),
        ("Vent 5 min. og mist 1 ♥", "Vent fem minutter og mist ett hjerte."),
        ("En 6-er og to 4-ere på 6-sidet terning", "En sekser og to firere på seks-sidet terning."),
        ("Del IV, se s. 12", "Del fire, se side tolv."),
        ("Et D&D-aktig spill", "Et dé og dé-aktig spill."),
        (
            "Ta f.eks. tau, f. eks. ca. 3 stk. osv.",
            "Ta for eksempel tau, for eksempel sirka tre stykker og så videre.",
        ),
        ("Sekken er min. Fem mm er lite.", "Sekken er min. Fem mm er lite."),
        ("Kan han/hun og/eller Jonas' venn?", "Kan han eller hun og eller Jonas venn?"),
        ("**Pass på!** _Nå_ kommer `den` [hit](side.html).", "Pass på! Nå kommer den hit."),
        ("«Hvem der?» roper han (høyt) – og går.", "Hvem der? roper han, høyt, og går."),
        ("## Skogen", "Skogen."),
        ("> - et tau", "et tau."),
        ("2. Rull terningen", "to: Rull terningen."),
        ("Hei 🎲\x01 [[h@l'oU]]", "Hei h krøllalfa l'oU."),
        ("<speak>Hei <break/></speak>", "speak Hei break speak."),
        (
            "| Dyr | Poter |\n|---|--:|\n| Katt | 4 |\n| Stor fugl | 2 |",
            "Dyr Katt, Poter fire. Dyr: Stor fugl, Poter to.",
        ),
        ("| Dyr | Poter | |---|---| | Katt | 4 | | Orm |  |", "Dyr Katt, Poter fire. Dyr Orm."),
        ("| Katt | 4 |", "Katt, fire,"),
        ("-----", ""),
    ],
)
def test_read_as_a_person_would(written, spoken):
    assert said(written) == spoken


def test_number_words():
    assert [cardinal(n) for n in (0, 17, 40, 101, 1100, 2026, 3_000_001)] == [
        *("null", "sytten", "førti", "hundre og én", "tusen ett hundre", "to tusen og tjueseks"),
        "tre millioner og én",
    ]
    assert [ordinal(n) for n in (2, 13, 20, 30, 31, 100)] == [
        *("andre", "trettende", "tjuende", "trettiende", "trettiførste", "hundrede")
    ]


@pytest.mark.parametrize(
    "written", ["# Skogen.", "Skogen", "- et tau.", "1. Rull.", "Det rasler …", "«Vent...»"]
)
def test_a_heading_a_list_item_and_an_ellipsis_get_a_longer_pause(written):
    assert speakable(written)[-1].pause > speakable("Det rasler.")[-1].pause == SENTENCE_PAUSE


def test_an_ellipsis_pauses_in_mid_sentence():
    first, second = speakable("Det er... en katt!")
    assert (first.text, second.text) == ("Det er,", "en katt!")
    assert first.pause > SENTENCE_PAUSE


def test_the_opening_clause_stands_apart():
    (phrase,) = speakable("Kari, du må få tre eller mer.")
    assert [part.text for part in opening_apart(phrase)] == ["Kari,", "du må få tre eller mer."]


def test_a_family_adds_its_own_words():
    config_folder().mkdir()
    (config_folder() / "pronunciation.yaml").write_text("words:\n  Zoe*: Soi\nneuter: [fnugg]\n")
    assert said("Zoes 1 fnugg") == "Sois ett fnugg."


@pytest.mark.parametrize(
    ("written", "wanted", "unwanted"),
    [
        ("magisk pil", "aɡ", "aj"),
        ("magikeren", "aɡ", "aj"),
        ("goblinen", "lɪn", "liːn"),
        ("Bordvenn", "uːrv", "rd"),
        ("16", "saɪs", "ks"),
        ("1 poeng", "ɛtː", "eːn"),
        ("**hei**", "haɪ", "sʂarn"),
        ("7/12", "deːl", "skr"),
        ("f.eks. tau", "ɛmp", "ɛf"),
        ("1-3 kast", "tiːl", "n tr"),
        ("psst", "st", "peː"),
    ],
)
def test_through_pipers_norwegian_phonemiser(written, wanted, unwanted):
    # Through a voice, as Piper's phonemiser gives nonsense if it is started twice in one process.
    config = {"num_symbols": 0, "num_speakers": 1, "audio": {"sample_rate": 1}, "phoneme_id_map": {}}
    voice = PiperVoice(None, PiperConfig.from_dict(config | {"espeak": {"voice": "nb"}}))

    def sounds(text):
        return re.sub("[ˈˌ]", "", "".join(map("".join, voice.phonemize(text))))

    assert wanted in sounds(said(written)) and unwanted not in sounds(said(written))
    assert sounds(written) != sounds(said(written))


@given(st.text("0123456789 .,:/-–+x%T½<>[]*#kr", max_size=40) | st.text(max_size=40))
def test_only_letters_and_plain_punctuation_reach_the_voice(text):
    for phrase in speakable(text):
        assert re.fullmatch(r"(?:[^\W\d_]|[ .,!?:;'-])*", phrase.text)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("2T6 - 1", "to te-seks minus én."),
        ("2d6–1", "to dé-seks minus én."),
        ("2d6-1d4", "to dé-seks minus én dé-fire."),
        ("1d6*10", "én dé-seks ganger ti."),
        ("Ved St. Olavs kirke bor Prof. Ugle.", "Ved sankt Olavs kirke bor professor Ugle."),
        ("3.5 km", "tre komma fem kilometer."),
        ("Se punkt 3.5", "Se punkt tre punktum fem."),
        ("Olav V", "Olav den femte."),
        ("II. Hulen", "to: Hulen."),
    ],
)
def test_sums_titles_decimals_and_roman_numerals_in_one_sentence(written, said):
    (sentence,) = split_sentences(written)
    assert [phrase.text for phrase in speakable(sentence)] == [said]
