"""In generated booklets of every format, each word of the story is told once, and no marked word at all."""

import json
import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from assistant.cli.play.launches import reading
from assistant.cli.saves import open_table
from assistant.games.helter.game import load_helter
from assistant.games.plug import LEADER, TABLE
from assistant.language.command import Command
from assistant.story.importing.secrets import public_sections
from assistant.story.loading import load_reading
from assistant.table.settings import Settings
from tests.documents import FORMATS, Heading, Items, Table, write_document

STORY, SECRET = re.compile(r"tor[a-z]{4}sk"), re.compile(r"hum[a-z]{4}le")
STORY_HEADINGS = ("Veien til mamma", "Hjemme hos bestefar", "Regine", "Løsningen", "Hemmeligheten", "Stranda")
SECRET_HEADINGS = ("Til spillederen", "Løsninger", "Fasit", "Bare for voksne", "Bakgrunn (ikke les høyt)")
LABELS = ("Til spillederen:", "Til spelleiaren:", "GM note:", "OBS! Ikke si dette til barna:", "Hemmelig:")
SEEDS = range(4)


class Author:
    """Every word that matters is new, and its shape shows whether it is story or secret."""

    def __init__(self, seed, has_tables):
        self.random = Random(seed)
        self.has_tables = has_tables
        self.middles = map("".join, product("aeiou", "bdfgk", "aeiou", "lmnrp"))

    def story(self):
        return f"tor{next(self.middles)}sk"

    def secret(self):
        return f"hum{next(self.middles)}le"

    def booklet(self):
        blocks = [Heading("Turen langs kysten")]
        for title in self.random.sample(STORY_HEADINGS, 4):
            blocks += [Heading(title, 2), f"Bak steinen ligger det en liten {self.story()} og sover."]
            blocks += self.random.choice([self.listed, self.dialogue, list])()
            blocks += self.random.choice(
                [self.labelled, self.labelled_list, self.aside, self.answers, list]
            )()
            if self.random.random() < 0.4:
                blocks += self.headed()
        return blocks

    def listed(self):
        return [Items([f"En våt {self.story()} triller forbi.", f"En tørr {self.story()} blir liggende."])]

    def dialogue(self):
        return [
            f"«Se, en {self.story()}!» roper reven.",
            f"Til pappa: Jeg har lånt en {self.story()} av deg.",
        ]

    def labelled(self):
        secrets = [
            f"{self.random.choice(LABELS)} Steinen er en {self.secret()}.",
            f"Den var en {self.secret()} før.",
        ]
        return [*secrets, f"Dere går videre forbi en {self.story()}."]

    def labelled_list(self):
        items = Items(
            [f"Reven har en {self.secret()}.", f"Under ligger en {self.secret()}."],
            self.random.random() < 0.5,
        )
        return [self.random.choice(LABELS), items, f"Dere hører en {self.story()} langt borte."]

    def aside(self):
        return [f"Reven snuser på en {self.story()}. (Til spillederen: en {self.secret()}.) Den er glad."]

    def answers(self):
        rows = [["Gåte", "Svar"], [f"Hvem bor i en {self.story()}?", self.secret()]]
        return [Table(rows)] if self.has_tables else []

    def headed(self):
        own = [f"Alt skyldes en {self.secret()}."] * self.random.randrange(2)
        below = [Heading(f"Om en {self.secret()}", 3), f"Dere skal ikke se noen {self.secret()} her."]
        return [Heading(self.random.choice(SECRET_HEADINGS), 2), *own, *below]


@pytest.fixture(params=[(suffix, seed) for suffix in FORMATS for seed in SEEDS], ids=str)
def booklet(request, tmp_path):
    """Its path, and the words of its story. A PDF has no tables, only text that stands side by side."""
    suffix, seed = request.param
    blocks = Author(f"{suffix} {seed}", has_tables=suffix != "pdf").booklet()
    return write_document(tmp_path / f"hefte.{suffix}", blocks), str(blocks)


def for_the_table(table, reply):
    return json.dumps([reply.say, reply.state, reply.scoreboard, table.view(TABLE)], ensure_ascii=False)


def assert_told_once(said, written):
    assert Counter(STORY.findall(" ".join(said))) == Counter(STORY.findall(written))


def test_a_reading_and_its_audiobook(booklet, tmp_path):
    path, written = booklet
    loaded = load_reading(path)
    recorded = [each.read_aloud for each in public_sections(loaded) if each]
    assert_told_once(recorded, written)

    launch = reading(loaded, path, tmp_path / "bokmerke", keep=False)
    with launch.open_table(Settings()) as table:
        replies, seen, leaders = [table.greet()], list(recorded), [str(table.view(LEADER))]
        for _ in loaded.sections:
            replies.append(table.tap(Command("next")))
            seen.append(for_the_table(table, replies[-1]))
            leaders.append(str(table.view(LEADER)))
        assert_told_once([each.say for each in replies], written)
        assert set(SECRET.findall(" ".join(leaders))) == set(SECRET.findall(written))
        # The leader has it all read aloud, and then hides it again.
        aloud = [table.hear("les alt"), table.tap(Command("goto", {"section": 1}))]
        aloud += [table.tap(Command("next")) for _ in loaded.sections]
        assert set(SECRET.findall(" ".join(each.say for each in aloud))) == set(SECRET.findall(written))
        seen.append(for_the_table(table, table.hear("skjul hemmelighetene")))
        seen += back_through(table, 3)
    with launch.open_table(Settings()) as table:
        seen += [for_the_table(table, table.greet()), *back_through(table, 2 * len(loaded.sections))]
    assert not SECRET.findall(" ".join([*seen, replies[0].say]))


def back_through(table, steps):
    commands = [
        Command("undo"),
        Command("repeat", {"what": "story"}),
        Command("sentence_back"),
        Command("where"),
    ]
    return [for_the_table(table, table.tap(command)) for _ in range(steps) for command in commands]


def test_play(booklet, tmp_path):
    path, written = booklet

    def opened():
        return open_table(load_helter(extra_adventures=[path]), Settings(), tmp_path / "spill", seed=1)

    with opened() as table:
        table.hear("Ola er dverg")
        replies = [table.hear("start eventyret")]
        seen = [for_the_table(table, replies[0])]
        while not table.game.scene(table.state).page.is_ending:
            # "Neste" asks before it passes a riddle.
            replies.append(table.tap(Command("yes" if table.question == "confirm" else "next")))
            seen.append(for_the_table(table, replies[-1]))
            assert len(replies) < 40
        assert_told_once([each.say for each in replies], written)
        seen += back_through(table, 2)
    with opened() as table:
        seen += [for_the_table(table, table.greet()), *back_through(table, 4)]
    assert not SECRET.findall(" ".join(seen))
