"""A quote gets a character's voice when the text says who speaks, and otherwise the narrator's."""

from collections import Counter

import pytest

from assistant.telling.cast.casting import Cast
from assistant.telling.script import Words, parts_of
from benchmarks.narration.speakers import RIGHT, WRONG, judged_tales


def speakers(text):
    return [line.speaker and line.speaker.name for line in Cast([text]).lines(text)]


def voiced(text):
    parts = (part for sentence in Cast([text]).sentences(text) for part in parts_of(sentence))
    return [(part.role, part.text) for part in parts if isinstance(part, Words) and part.role]


@pytest.mark.parametrize(
    "quoted",
    [
        *("«Hopp»,", "«Hopp,»", "»Hopp!«", "„Hopp“,", "“Hopp”,", "”Hopp”,", '"Hopp"', "'Hopp',", "‘Hopp’,"),
        *("– Hopp,", "— Hopp!", "- Hopp?", "«Si «hopp» nå»,", '"Si "hopp" nå",', "– Si «hopp» nå,"),
    ],
)
def test_speech_is_found_however_it_is_marked(quoted):
    ((role, words),) = voiced(f"{quoted} sa haren.")
    assert role.name == "Haren" and words.rstrip(",") == quoted.rstrip(",")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("«Hei», sier trollet. «Kom inn.»", ["Trollet", "Trollet"]),
        ("«Stopp», sa elgen; «du mistet lua.»", ["Elgen", "Elgen"]),
        ("– Stopp, sa elgen. – Du mistet lua.", ["Elgen", "Elgen"]),
        ("«Gå», sa Ola til trollet. «Nå!»", ["Ola", "Ola"]),
        ("«Hei», sa den gamle eika.", ["Eika"]),
        ("«Hei», sa den svarte katten.", ["Katten"]),
        ("«Hei», sa plutselig Blipp.", ["Blipp"]),
        ("«Hei», sa kongens kokk.", ["Kokk"]),
        ("«Kven der?» spurde guten.", ["Guten"]),
        ("„Hvem der?“ raabte Manden.", ["Manden"]),
        ("Reven sa: «God dag.»", ["Reven"]),
        ("Reven spurte haren:\n– Skal du langt?", ["Reven"]),
        ("Til haren sa reven: «God dag.»", ["Reven"]),
        ("Da det ble kveld, hvisket ugla til musa: «Sov.»", ["Ugla"]),
        ("Så gikk elgen fram til haren og sa: «Hopp opp.»", ["Elgen"]),
        ("«Hvem der?» Da svarte reven: «Meg.»", [None, "Reven"]),
        ("«Gå», sa reven, men haren svarte: «Nei.»", ["Reven", "Haren"]),
        ("Da Ola ropte: «Kom!», svarte trollet ikke.", ["Ola"]),
        ('Kongen møtte Nora. "Hvem er du?" spurte hun.', ["Nora"]),
        ("Reven satte seg. Han var sliten. «Puh», sa han.", ["Reven"]),
        ("Ola så på Kari. «Kom», sa han til henne.", ["Ola"]),
    ],
)
def test_the_text_says_who_speaks(text, expected):
    assert speakers(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "– Hei, sa Ola.\n– Hei, svarte Kari.\n– Blir du med?",
        "Ola så på trollet. «Hva vil du?»",
        "«Hjelp!» Ola snudde seg.",
        "«Hjelp!» hørte Ola.",
        "«Hei», sa Ola, og trollet snudde seg. «Hva?»",
        "«Hei», sa Ola.\n«Hei», sa han.",
        "Kongen møtte prinsen. «Hei», sa han.",
        "Kongen kom hjem. Der sto en portner. «Holdt», sa han.",
        "Ola så på trollet. «Gå», sa han.",
        "Ola møtte en fremmed. «Hei», sa han.",
        "Ola gikk inn.\n«Er det noen her?»\n«Bare meg», sa han.",
        "Kari gikk til fjells. Trollet ble rødt.\n«Unnskyld», sa hun.",
        "Reven fant kista. «Ky», sa den.",
        "Portneren spurte kongen: «Hvem der?»",
        "Portneren dyttet kongen og sa: «Ut!»",
        "Ola ventet til portneren kom og sa: «Ut!»",
        "Ola hørte at noen kom og sa: «Ut!»",
        "Ola gikk inn i butikken. «Hei», sa Ola.\n«Hei», sa mannen.",
        "«Hurra!» ropte Ola og Kari.",
        "Ola og Kari ropte: «Hurra!»",
        "«Hallo!» roper dere.",
        "«Hvem der?» sa noen.",
        "«Hvem der?» sa en mørk stemme.",
        "På skiltet sto det «Stengt». Ola snudde.",
        "«Hei», sa Ola. «Stengt», sto det på døra.",
        "Ola pekte på skiltet: «Stengt».",
        "Skiltet sa: «Stengt».",
        "Om boka «Reisen» sa Ola ingenting.",
        "Ola sa ikke «takk».",
        "Grevlingen sang «Månen over myra» to ganger.",
        "«Hei», sa Ola. - Så gikk han hjem.\n«Ha det.»",
    ],
)
def test_the_narrator_has_the_last_quote_when_the_text_does_not_say_who(text):
    assert speakers(text)[-1] is None


@pytest.mark.parametrize(
    "text",
    [
        "«Nei», sa prinsessen.\n«Aldri», sa kongsdatteren.",
        "«Nei», sa prinsen.\n«Aldri», sa kongssønnen.",
        "«Nei», sa mamma.\n«Aldri», sa moren.",
        "Der satt reven Mikkel. «Nei», sa reven.\n«Aldri», sa Mikkel.",
        "Der satt en rev som het Mikkel. «Nei», sa reven.\n«Aldri», sa Mikkel.",
        "Der satt en rev. Han het Mikkel. «Nei», sa reven.\n«Aldri», sa Mikkel.",
        "«Nei», sa roboten. «Jeg heter Blipp.»\n«Aldri», sa Blipp.",
        "«Nei», sa Ola.\nOla satte seg. «Aldri», sa gutten.",
    ],
)
def test_words_for_the_same_being_share_one_voice(text):
    roles = [role for role, _ in voiced(text)]
    assert len(roles) == text.count("«") and len(set(roles)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "«Nei», sa herr Hansen.\n«Jo», sa fru Hansen.",
        "«Nei», sa Bjørn.\n«Jo», sa bjørnen.",
        "«Nei», sa den lille bukken.\n«Jo», sa den store bukken.",
        "Først kom den lille bukken. «Nei», sa bukken.\nSå kom den store bukken. «Jo», sa bukken.",
        "«Nei», sa reven.\n«Jo», sa Ola.\nSå spurte reven Ola om veien.",
        "«Nei», sa Ola.\nDa kom det en gutt. «Jo», sa gutten.",
        "«Nei», sa moren.\n«Jo», sa bestemoren.",
        "«Nei», sa kongen.\n«Jo», sa gutten.",
        "Ola vant, reven tapte.\n«Ja», sa Ola.\n«Nei», sa reven.",
        "«Nei», sa reven.\n«Jo», sa den andre reven.",
    ],
)
def test_two_beings_get_two_voices(text):
    (one, _), (other, _) = voiced(text)
    assert one.name != other.name and one.voice != other.voice


@pytest.mark.parametrize(("tales", "least_right"), [("tuning", 0.45), ("hard", 0.7)])
def test_under_two_percent_of_the_quotes_in_whole_tales_go_to_the_wrong_character(tales, least_right):
    verdicts = Counter(verdict for verdict, _ in judged_tales(tales))
    assert verdicts[WRONG] < 0.02 * verdicts.total()
    assert verdicts[RIGHT] > least_right * verdicts.total()
