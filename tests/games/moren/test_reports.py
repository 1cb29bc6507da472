import pytest

from tests.games.moren.evening import INSIDE

SO_FAR = (
    *INSIDE,
    "Minsten er en jente og heter Vesla",
    "Per bruker lur beibi mot tolv",
    "Kari hjelper med flink",
    "en en en",
    "to",
    "ja",
    "Anne utfordrer Ola med slåss",
    "liten",
    "tolv",
    "to og to",
    "Anne gir kortet til Per: ett poeng",
    "Kari er klar",
)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("hvem forteller", "Det er runde to, og Per forteller."),
        ("hvor mye har Ola i søt", "Vesla har tre i søt og sjarmerende."),
        ("hvem er Minsten", "Navnet er Vesla. Vesla er en jente."),
        ("hvem har hjulpet", "Tvilling to har hjulpet til i én utfordring."),
        ("hvor mange dueller har Vesla tapt", "Vesla har tapt én duell."),
        ("hvem er klare", "Tvilling to har meldt seg."),
        ("hvem har poeng til gode", "Størsten skal velge hvor Vesla mister to."),
        ("hvilke kort har Anne igjen", "Anne har igjen kortet til Vesla og felleskortet."),
        ("hva er Taperen", "Taperen: Gå på to nederlag"),
        ("hvordan virker dueller", "Høyeste sum vinner"),
        ("hva er sjansen med ti terninger mot seksti", "under 0,1 prosent"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(evening, question, answer):
    session = evening(*SO_FAR)
    before = session.state
    assert answer in session.say(question).say
    assert session.state == before


@pytest.mark.parametrize(
    ("line", "reason"),
    [("Anne har førti i slåss", "mellom null og tretti"), ("Per øker lur beibi med to", "bare øke med en")],
)
def test_a_refusal_says_what_is_allowed(evening, line, reason):
    assert reason in evening(*SO_FAR).refuse(line)
