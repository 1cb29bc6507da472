"""A told sentence that names more roles or skills than it uses."""

import pytest

from assistant.games.moren.game import load_moren
from assistant.table.table import Table

SEATED = ["Anne er Størsten", "Per er Minsten", "Kari er Tvilling en", "Ola er Tvilling to"]
INSIDE = [*SEATED, "start spillet", "vi tar hulen"]
SECOND_ROUND = [*INSIDE, "Anne bruker slåss", "Anne fikk seks seks seks", "slåss"]


def table_after(lines):
    table = Table(load_moren(), seed=1)
    for line in lines:
        assert table.hear(line).outcome in ("done", "asked")
    return table


@pytest.mark.parametrize(
    ("before", "line"),
    [
        (SECOND_ROUND[:-1], "Bordvenn, Anne har nok slåss, så hun øker tåle ting"),
        (SECOND_ROUND[:-2], "Bordvenn, Ola vil ikke hjelpe Anne, men Kari hjelper henne med flink beibi"),
        (INSIDE, "Bordvenn, Ola er for usikker til å gjøre noe, så Kari lurer vakten"),
        (SECOND_ROUND, "Bordvenn, kortet sier skummelhet tolv, nei, unnskyld, ti"),
    ],
)
def test_it_asks_before_it_acts(before, line):
    table = table_after(before)
    earlier = table.state
    assert (table.hear(line).outcome, table.state) == ("asked", earlier)


def test_a_duel_may_be_told_in_the_passive():
    reply = table_after(SECOND_ROUND).hear("Bordvenn, Kari blir utfordret av Anne, som bruker slåss")
    assert "Duell: Størsten mot Tvilling en" in reply.say


@pytest.mark.parametrize(
    "line",
    [
        "Bordvenn, Ola vil ikke hjelpe, han har manglende selvsikkerhet",
        "Bordvenn, Kari nekter å hjelpe med lur beibi",
        "Bordvenn, Per bare sitter der og er søt, han hjelper ikke",
        "Bordvenn, vi er tilbake",
    ],
)
def test_a_line_that_says_the_opposite_of_a_move_does_not_make_it(line):
    table = table_after(SECOND_ROUND[:-2])
    earlier = table.state
    table.hear(line)
    assert table.state == earlier
    assert table.hear("Anne fikk seks seks seks").outcome != "refused"
    assert table.state != earlier
