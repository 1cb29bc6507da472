"""Things, conditions, counters, variation and calls, as an author writes them."""

import pytest

from assistant.story.adventure import hero_names
from assistant.story.challenges import CAN_LIGHT
from assistant.story.core.conditions import ALONE, Clause, Condition, one_always_holds
from assistant.story.core.run import MAX_TRAIL, Cursor, Run
from assistant.story.route_faults import route_faults, surveyed
from tests.stories import adventure_from, parse


class Telling:
    def __init__(self, text, *facts, first_turn=0):
        self.run = Run(adventure_from(text), Cursor(first_turn=first_turn), facts)
        self.run.begin()

    def go(self, *labels):
        for label in labels or [None]:
            page = self.run.page
            self.run.go({each.label: each.target for each in page.choices}[label] if label else page.onward)
        return self

    @property
    def text(self):
        return self.run.page.text(hero_names("dvergen", "Ola og Kari"))

    @property
    def bag(self):
        return self.run.page.bag

    @property
    def choices(self):
        return [each.label for each in self.run.page.choices]


def told(body, *facts):
    return Telling(f"## Start\n{body}\n## Slutten\nHa det.", *facts).text


def faults_in(text):
    adventure = adventure_from(text)
    return [fault.cause for fault in route_faults(adventure, surveyed(adventure))]


PICNIC = """## Kjøkkenet
Får: Et rødt eple, tre boller og ei fjær
Dere pakker.
## Brua
Hvis eplet: Geita spiser eplet.
Mister: eple
Hvis ikke eple: Nå er det borte.
"""


def test_things_go_in_and_out_of_the_bag_in_the_order_of_the_lines():
    telling = Telling(PICNIC)
    assert telling.bag == ["et rødt eple", "tre boller", "ei fjær"]
    assert telling.go().text == "Geita spiser eplet.\nNå er det borte."
    assert telling.bag == ["tre boller", "ei fjær"]


def test_going_back_puts_a_thing_back():
    telling = Telling(PICNIC).go()
    telling.run.go_back()
    assert "et rødt eple" in telling.bag


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("tau og ikke lykt", True),
        ("tau og lykt", False),
        ("lykt eller tau", True),
        ("lykt og tau eller våt", True),
        ("lykt og våt eller ikke tau", False),
        ("salt og pepper", True),
        ("ikke salt og pepper", False),
        ("salt og pepper og tau", True),
        ("minst 2 mynter", True),
        ("minst tre mynter", False),
        ("høyst 2 mynter", True),
        ("høyst én mynt", False),
        ("mynter er to", True),
        ("navn er lille bø", True),
        ("ikke navn er Ola", True),
        ("tau og våt og ikke lykt og minst 2 mynter og salt og pepper og navn er Lille Bø", True),
    ],
)
def test_conditions(condition, holds):
    setting = (
        "Får: et tau, en lykt\nMister: lykta\nHusk: våt, salt og pepper\nTell: mynter + 3\nTell: mynter - 1"
    )
    assert (
        told(f"{setting}\nSett: navn til Lille Bø\nHei.\n\nHvis {condition}: Ja.") == "Hei." + "\nJa." * holds
    )


def test_a_thing_is_known_in_its_definite_form():
    assert Telling("## A\nHei.\nFår: en rød nøkkel, en blå nøkkel\nMister: den røde nøkkelen").bag == [
        "en blå nøkkel"
    ]


@pytest.mark.parametrize(
    ("lines", "is_warned"),
    [
        ("Får et kart", True),
        ("Mister nøkkelen\nDøra er låst.", True),
        ("Får du det til?", False),
        ("Sett deg på\nsteinen.", False),
    ],
)
def test_a_keyword_without_its_colon_earns_a_warning(lines, is_warned):
    assert bool(adventure_from(f"## A\nHei.\n{lines}").warnings) is is_warned


def test_a_candle_is_a_thing_and_not_the_spell():
    assert (
        told("Får: et lys\nHvis lys: Det brenner.\nMister: lyset\nHvis lys: Ennå.", CAN_LIGHT)
        == "Det brenner."
    )


def test_a_flag_can_be_cleared_and_set_again():
    assert told("Husk: våt\nGlem: våt\nHvis våt: Våt.\nHvis ikke våt: Tørr.") == "Tørr."
    assert told("Glem: våt\nHusk: våt\nHvis våt: Våt.") == "Våt."


def test_a_value_is_told_and_opens_a_sentence_with_a_capital():
    body = (
        "Sett: dyr til geita\nTell: mynter + 2\n{dyr} har {mynter} mynter. Hun er {hvis mynter: rik|blakk}."
    )
    assert told(body) == "Geita har 2 mynter. Hun er rik."


def test_a_number_word_is_a_number_only_for_a_counter():
    assert (
        told("Sett: sko til tre\nTell: sko\nSett: ting til tre\n{sko} sko og et {ting}.")
        == "4 sko og et tre."
    )


def test_one_listener_gets_the_first_form():
    body = "Er {du/dere} klar{/e}? {helt} er {klar/med}."
    assert (told(body, ALONE), told(body)) == (
        "Er du klar? Dvergen er klar.",
        "Er dere klare? Dvergen er med.",
    )


GREETING = (
    "## Torget\n{Hei|Hallo, {helt} | God dag}!\nValg: bli -> Torget\nValg: gå -> Hjem\n## Hjem\nHa det."
)


def test_a_variation_is_another_each_time_and_the_same_when_it_is_told_again():
    telling = Telling(GREETING, first_turn=1)
    heard = [telling.text, telling.text, telling.go("bli").text, telling.go("bli").text]
    assert heard == ["Hallo, dvergen!", "Hallo, dvergen!", "God dag!", "Hei!"]
    telling.run.go_back()
    assert telling.text == "God dag!"


WELL = """## Tunet
Dere er på tunet.
Besøk: Brønnen
Så går dere til låven.
## Låven
Besøk: Brønnen
Hvis minst 2 bøtter: Kua får nok vann.
Slutt
## Brønnen
Hvis første gang: Her er en brønn.
Hvis ikke første gang: Her er brønnen igjen.
Valg: sveive -> Bøtta
Valg: la være -> Tilbake
## Bøtta
Plask!
Tell: bøtter
Videre: Tilbake
"""


def test_a_scene_is_visited_from_two_places_and_leads_back_to_each():
    telling = Telling(WELL)
    heard = [telling.go(label).text for label in (None, "sveive", None, None, "sveive", None)]
    assert heard == [
        *("Her er en brønn.", "Plask!", "Så går dere til låven."),
        *("Her er brønnen igjen.", "Plask!", "Kua får nok vann."),
    ]
    assert telling.run.page.is_ending
    assert faults_in(WELL) == []


CUPBOARD = """## Gangen
Her er gangen.
Valg: skapet -> Skapet
Valg: stua -> Stua
## Stua
Her er stua.
Hvis lue: Slutt
Valg: skapet -> Skapet
## Skapet
Får: en lue
Her er skapet.
Valg: lukke -> Tilbake
Valg: legge fra seg -> Angre
"""


@pytest.mark.parametrize(("label", "bag"), [("lukke", ["en lue"]), ("legge fra seg", [])])
def test_a_way_back_leads_to_where_the_party_came_from(label, bag):
    for way, room in ((["skapet"], "Her er gangen."), (["stua", "skapet"], "Her er stua.")):
        telling = Telling(CUPBOARD).go(*way, label)
        assert (telling.text, telling.bag) == (room, bag)


def test_a_conditional_ending_closes_the_choices():
    assert Telling(CUPBOARD).go("stua").choices == ["skapet"]
    with_hat = Telling(CUPBOARD).go("skapet", "lukke", "stua")
    assert (with_hat.choices, with_hat.run.page.is_ending) == ([], True)


def test_values_outlast_the_trail():
    telling = Telling(
        "## Start\nFår: et tau\nHei.\n## Ring\nRundt.\nValg: igjen -> Ring\nValg: ut -> Ute\n## Ute\nUte."
    )
    telling.go(None, *["igjen"] * MAX_TRAIL)
    telling.run.retrace(telling.run.cursor.trail, telling.run.first_values())
    assert (len(telling.run.cursor.trail), telling.bag) == (MAX_TRAIL, ["et tau"])


GATE = "## Porten\nStengt.\nValg: vente -> Porten\nValg: gå inn -> Inne\nKrever: {}\n## Inne\nInne."


@pytest.mark.parametrize(
    ("before", "requires", "is_dead_end"),
    [
        ("Får: en nøkkel", "nøkkel", False),
        ("Får: en nøkkel\nMister: nøkkel", "nøkkel", True),
        ("Husk: a, b\nGlem: a", "a eller b", False),
        ("Husk: a, b\nGlem: a", "a og b", True),
        ("Tell: mynter + 2", "minst 3 mynter", True),
        (
            "Tell: mynter\nValg: mer -> Start\nValg: gå -> Porten\nKrever: minst 3 mynter",
            "minst 3 mynter",
            False,
        ),
        ("Sett: vær til {sol|regn}", "vær er sol", True),
        ("Hvis alene: Får: en nøkkel", "nøkkel", True),
    ],
)
def test_check_finds_a_dead_end_that_only_the_values_make(before, requires, is_dead_end):
    causes = faults_in(f"## Start\nHei.\n{before}\n{GATE.format(requires)}")
    assert any(cause.startswith("blindvei: fra «Porten»") for cause in causes) is is_dead_end


def test_a_counter_that_goes_both_ways_can_be_checked():
    shop = "## Torget\nHei.\nValg: jobbe -> Jobb\nValg: kjøpe -> Kjøp\nKrever: minst 2 mynter\n"
    shop += "Valg: hjem -> Hjem\n"
    work = "## Jobb\nTell: mynter\nPuh.\nVidere: Torget\n## Kjøp\nTell: mynter - 2\nNam.\nVidere: Torget\n"
    assert faults_in(f"{shop}{work}## Hjem\nHjemme.") == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("Får: et eple\nMister: epel", "Mente du «eple»?"),
        ("Husk: våt\nMister: våt", "Bruk «Glem: våt»"),
        ("Glem: våt", "ingen del har «Husk: våt»"),
        ("Får: en rød ball, en blå ball\nHvis ball: Hurra!", "kan være både «rød ball» og «blå ball»"),
        ("Husk: tau\nHvis tau og: Hurra!", "det mangler et ord"),
        ("Får: en fakkel\nHvis dere har fakkelen: Hurra!", "Skriv for eksempel «fakkel»"),
        ("Tell: mynter\nHvis mer enn 1 mynt: Hurra!", "Skriv for eksempel «minst 2 mynter»"),
        ("Får: 3 mynter\nHvis minst 2 mynter: Hurra!", "Bruk «Tell: mynter»"),
        ("Får:", "det mangler ord"),
        ("Tell: 3", "skriv slik"),
        ("Tell: mynter + 10000", "Grensen er 9999"),
        ("Sett: navn", "skriv slik"),
        ("Besøk: Mol", "Mente du «Mål»?"),
        ("{Hei|Hallo", "står alene"),
        ("{" * 20 + "}" * 20, "inni hverandre"),
        ("Får: " + "\nFår: ".join(f"ting{n}" for n in range(201)), "for mange ting"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_names_its_cause(body, cause):
    _, faults = parse(f"## Start\nHei.\n\n{body}\n## Mål\nHa det.")
    assert [cause in fault.cause for fault in faults] == [True]


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("Hvis våt: Dere er våte.\nHusk: våt", "Dere er våte."),
        ("Husk: alene\nHvis alene: Ingen andre er her.", "Ingen andre er her."),
        ("Du mister: en sko.", "Du mister: en sko."),
        ("Dette er det dere\nfår: en kake.", "Dette er det dere får: en kake."),
        ("Husk: varm\nHvis varm: Husk: drikk vann!", "Husk: drikk vann!"),
        ("Tilbake", "Tilbake"),
        ("Ja/nei | kanskje.", "Ja/nei | kanskje."),
        (
            "Husk: skog\nHvis dere går inn i den mørke skogen og følger stien helt til enden: da ser dere.",
            "Hvis dere går inn i den mørke skogen og følger stien helt til enden: da ser dere.",
        ),
    ],
)
def test_lines_that_only_look_like_values_are_told_as_the_releases_told_them(body, text):
    assert told(body) == text


def test_a_section_that_is_called_tilbake_is_a_section():
    telling = Telling("## Start\nHei.\nVidere: Tilbake\n## Midt\nNei.\n## Tilbake\nHjemme.")
    assert telling.go().text == "Hjemme."


@pytest.mark.parametrize(
    ("conditions", "is_sound"),
    [
        (["ikke tau", "ikke lykt", "tau og lykt"], True),
        (["tau eller lykt", "ikke tau og ikke lykt"], True),
        (["ikke tau og lykt", "tau og lykt", "tau og ikke lykt"], False),
    ],
)
def test_choices_need_no_other_way_on_when_one_is_always_open(conditions, is_sound):
    ways = "".join(f"Valg: vei {'abc'[at]} -> B\nKrever: {each}\n" for at, each in enumerate(conditions))
    _, faults = parse(f"## A\nHei.\n{ways}## B\nHusk: tau, lykt\nNatta.")
    assert ["blindvei" in each.cause for each in faults] == [True] * (not is_sound)


def test_two_opposite_conditions_are_found_among_many_others():
    others = [Condition(((Clause(f"flag {at}"),),)) for at in range(12)]
    assert one_always_holds([*others, Condition(((Clause("tau"),),)), Condition(((~Clause("tau"),),))])
    assert not one_always_holds(others)


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("Får: tre boller\nMister: en bolle", "«Tell: boller»"),
        ("Får: ei bløtkake\nMister: kaka", "«bløtkake»"),
    ],
)
def test_a_thing_that_is_not_the_one_in_the_bag_is_refused_with_advice(lines, advice):
    [fault] = parse(f"## A\nHei.\n{lines}")[1]
    assert advice in fault.cause
