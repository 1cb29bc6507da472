import pytest

from assistant.errors import FileFault
from assistant.files import places
from assistant.language.command import Command
from assistant.language.grammar import load_grammar
from assistant.language.grammar_graph import graph_of
from assistant.language.numbers import NUMBERS, spell
from assistant.language.phrase_graph import START, PhraseList
from assistant.language.understanding import Understanding
from assistant.language.vocabulary import Vocabulary

GRAMMAR = """
rules:
  feed: mater | ~fôrer
intents:
  - intent: feed
    say: ["[{child:who}] <feed> {animal:whom} [med ...]"]
  - intent: count
    when: [counting]
    say: ["tell {number:numbers+} ({number:numbers+})*"]
  - intent: greet
    say: ["hils på {name:guest}", "hils på {child's:owner} {animal:whom}", "hils på {ghost:whom}"]
  - intent: note
    secret: true
    say: ["hemmelig {rest:text}"]
"""
LISTS = {
    "child": {"Marte": "marte", "Marie": "marie", "Jonas": "jonas", "Tvilling 2": "twin"},
    "animal": {"elefanten": "elephant", "geita": "goat"},
}


def grammar_of(tmp_path, text):
    (tmp_path / "grammar.yaml").write_text(text, encoding="utf-8")
    return load_grammar([tmp_path / "grammar.yaml", places.GRAMMARS / "common" / "words.yaml"])


@pytest.fixture
def zoo(tmp_path):
    return Understanding(grammar_of(tmp_path, GRAMMAR), Vocabulary(LISTS, frozenset({"counting"})))


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("Jonas mater geita", {"who": "jonas", "whom": "goat"}),
        ("eh, ja, Jonas mater vel geita da", {"who": "jonas", "whom": "goat"}),
        ("Tvilling to fôrer elefanen", {"who": "twin", "whom": "elephant"}),
        ("mater ele fanten med en stor banan", {"whom": "elephant"}),
        ("Jonas mater geita, nei vent, elefanten", {"who": "jonas", "whom": "elephant"}),
        ("Jonas mater geita, nei Marte", {"who": "marte", "whom": "goat"}),
        ("Jonas mater ikke geita, men elefanten", {"who": "jonas", "whom": "elephant"}),
        ("tell 6, syv enogtjue tredve", {"numbers": (6, 7, 21, 30)}),
        ("tell fire fire fire", {"numbers": (4, 4, 4)}),
        ("hils på Åse", {"guest": "Åse"}),
        ("hils på Martes geita", {"owner": "marte", "whom": "goat"}),
        ("hemmelig Hvis han ikke ler, nei!", {"text": "Hvis han ikke ler, nei!"}),
    ],
)
def test_a_command_is_read(zoo, text, slots):
    assert zoo.read(text).command.slots == slots
    assert zoo.read(text).is_sure


@pytest.mark.parametrize(
    "text",
    [
        "Jonas mater ikke geita",
        "mater geita med ingen ting",
        "hvis Jonas mater geita",
        "Jonas mater geita, nei",
        "Jonas mater geita, bare tulla",
        "tell trettn",
        "tell 4,5",
        "tell -3",
        "hils på dem",
        "mater geita " * 30,
        "",
    ],
)
def test_its_negative_twin_is_not(zoo, text):
    assert zoo.read(text) is None


@pytest.mark.parametrize("text", ["Marle mater geita", "Jonas mater geita?"])
def test_a_doubt_is_passed_on(zoo, text):
    assert not zoo.read(text).is_sure


def test_an_entry_is_off_without_its_context(tmp_path):
    assert Understanding(grammar_of(tmp_path, GRAMMAR), Vocabulary(LISTS)).read("tell fire") is None


def test_the_graph_holds_only_what_can_be_finished_aloud(zoo):
    graph = graph_of(zoo.grammar, Vocabulary(LISTS, frozenset({"counting"})))
    plain = {"Marte", "Marie", "Jonas", "Tvilling", "mater", "tell", "hils"}
    assert set(graph.arcs(START)) == {*plain, "fôrer"}
    assert set(graph.outline().arcs(START)) == plain
    assert chance_of(graph, "Tvilling to mater") == 0 < chance_of(graph, "Tvilling to mater geita")


def chance_of(graph, phrase):
    node, chance = START, 1.0
    for word in phrase.split():
        node, step = graph.arcs(node)[word]
        chance *= step
    return chance * graph.chance_of_ending(node)


def test_a_wording_is_as_likely_as_its_place_and_its_entry_say(tmp_path):
    text = """
intents:
  - {intent: feed, often: 4, say: ["(mater | fôrer | ~stapper) {animal:whom}"]}
  - {intent: count, say: [tell]}
"""
    vocabulary = Vocabulary(LISTS, rare=frozenset({"elefanten"}))
    graph = graph_of(grammar_of(tmp_path, text), vocabulary)
    said = [f"{verb} {animal}" for verb in ("mater", "fôrer", "stapper") for animal in LISTS["animal"]]
    chances = {phrase: chance_of(graph, phrase) for phrase in (*said, "tell")}
    assert sum(chances.values()) == pytest.approx(1)
    assert chances["tell"] == pytest.approx(1 / 5, rel=0.1)
    assert chances["mater geita"] == pytest.approx(2 * chances["fôrer geita"])
    assert chances["fôrer geita"] > 10 * max(chances["stapper geita"], chances["fôrer elefanten"])


def test_listed_phrases_are_equally_likely():
    phrases = ["magisk", "magisk pil", "magisk pil på trollet", "neste"]
    assert [chance_of(PhraseList(phrases), phrase) for phrase in phrases] == pytest.approx([1 / 4] * 4)


def test_a_command_is_worded_in_the_plainest_way(zoo):
    assert zoo.phrase_for(Command("feed", {"who": "jonas", "whom": "goat"})) == "Jonas mater geita"
    assert zoo.phrase_for(Command("count", {"numbers": (6, 1, 6)})) == "tell seks en seks"
    assert zoo.phrase_for(Command("note", {"text": "noe"})) is None


def test_every_spelt_number_is_read_back():
    assert [NUMBERS[spell(number)] for number in range(101)] == list(range(101))


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("(mater geita", "mangler «\\)»"),
        ("mater | ", "tomt"),
        ("<fed> geita", "Mente du <feed>"),
        ("mater {animal}", "forstår ikke"),
        ("(" * 50 + "a" + ")" * 50, "parenteser"),
    ],
)
def test_a_broken_template_names_its_line(tmp_path, template, cause):
    text = f'rules:\n  feed: mater\nintents:\n  - intent: feed\n    say:\n      - ok\n      - "{template}"\n'
    with pytest.raises(FileFault, match=cause) as fault:
        grammar_of(tmp_path, text)
    assert fault.value.line == 7


def test_a_rule_cannot_use_itself(tmp_path):
    with pytest.raises(FileFault, match="bruker seg selv"):
        grammar_of(tmp_path, "rules:\n  a: x <b>\n  b: y <a>\n")


def test_rules_within_rules_do_not_make_wording_hang(tmp_path):
    rules = "".join(f'  r{depth}: "{f"[<r{depth + 1}>] " * 8}"\n' for depth in range(9))
    text = f"rules:\n{rules}  r9: da\nintents:\n  - intent: jump\n    say: ['hopp <r0>']\n"
    understanding = Understanding(grammar_of(tmp_path, text), Vocabulary({}, frozenset()))
    assert understanding.phrase_for(Command("jump")) == "hopp"
