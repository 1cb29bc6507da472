"""Generated stories, played both compiled and by a plain interpreter of what they were generated from."""

import operator
import re
from collections import defaultdict
from random import Random

import pytest

ROOMS = ["Start", "Bua", "Kaia"]
VALUES = {"flagg": [True, False], "tall": [0, 1, 3], "dyr": ["rev", "Rev", "ku og kalv", ""]}
SIGNS = {"is": operator.eq, "is not": operator.ne, ">": operator.gt, "<=": operator.le}


class Generator:
    """Each part is its text, and a function that does the same to a `Game`."""

    def __init__(self, seed):
        self.random, self.is_harlowe, self.count, self.links = Random(seed), seed % 2, 0, 0

    def passage(self):
        self.links = 0
        return joined([self.link(0), self.block(0, 7)], " ")

    def block(self, depth, most=3):
        kinds = [self.words, self.change, self.change, self.printing]
        kinds += [self.branch, self.branch, self.link, self.reveal] if depth < 3 else []
        parts = [self.random.choice(kinds)(depth) for _ in range(self.random.randint(1, most))]
        return joined(parts, self.random.choice([" ", "\n"]))

    def words(self, _):
        self.count += 1
        word = self.random.choice(["ord{}", "Ord{}", "Ord{}."]).format(self.count)
        return word, lambda game: game.told.append(word.strip("."))

    def printing(self, _):
        return "Sum $tall .", lambda game: game.told.extend(["Sum", str(game.values["tall"])])

    def change(self, _):
        name = self.random.choice([*VALUES])
        value = self.random.choice(VALUES[name])
        code, work_out = literal(value), lambda _: value
        if name == "tall" and self.random.random() < 0.5:
            code, work_out = "$tall - 1", lambda values: values["tall"] - 1
        elif name == "flagg" and self.random.random() < 0.5:
            code, work_out = self.test(1)
        text = f"(set: ${name} to {code})" if self.is_harlowe else f"<<set ${name} to {code}>>"
        return text, lambda game: game.values.update({name: work_out(game.values)})

    def test(self, depth):
        if depth < 3 and self.random.random() < 0.5:
            (one, first), (other, second) = self.test(depth + 1), self.test(depth + 1)
            return self.random.choice(
                [
                    (f"({one} and {other})", lambda values: first(values) and second(values)),
                    (f"({one} or {other})", lambda values: first(values) or second(values)),
                    (f"(not {one})", lambda values: not first(values)),
                ]
            )
        name = self.random.choice([*VALUES])
        value = self.random.choice(VALUES[name])
        sign = self.random.choice([*SIGNS][: None if name == "tall" else 2])
        return f"(${name} {sign} {literal(value)})", lambda values: SIGNS[sign](values[name], value)

    def branch(self, depth):
        arms = [(*self.test(0), *self.block(depth + 1)) for _ in range(self.random.randint(1, 3))]
        last, otherwise = self.block(depth + 1)
        first, later, end = ("(if: {})[{}]", "(else-if: {})[{}]", "(else:)[{}]")
        if not self.is_harlowe:
            first, later, end = ("<<if {}>>{}", "<<elseif {}>>{}", "<<else>>{}<</if>>")
        text = "".join((later if n else first).format(arm[0], arm[2]) for n, arm in enumerate(arms))

        def take(game):
            next((do for _, holds, _, do in arms if holds(game.values)), otherwise)(game)

        return text + end.format(last), take

    def link(self, depth):
        if not (label := self.label()):
            return self.words(depth)
        room, (change, do) = self.random.choice([*ROOMS, None]), self.change(depth)
        target = literal(room) if room else "(history:)'s last" if self.is_harlowe else "`previous()`"
        text = f'(link: "{label}")[{change}(go-to: {target})]'
        text = text if self.is_harlowe else f'<<link "{label}" {target}>>{change}<</link>>'
        return text, lambda game: game.links.update({label: lambda game: (do(game), game.enter(room))})

    def reveal(self, depth):
        if not (label := self.label()):
            return self.words(depth)
        body, do = self.block(depth + 1)
        form = '(link: "{}")[{}]' if self.is_harlowe else '<<linkreplace "{}">>{}<</linkreplace>>'
        return form.format(label, body), lambda game: game.links.update({label: do})

    def label(self):
        self.links += 1
        return f"lenke{self.links}" if self.links <= 6 else None


def joined(parts, gap):
    return "".join(text + gap for text, _ in parts), lambda game: [do(game) for _, do in parts]


def literal(value):
    return f'"{value}"' if isinstance(value, str) else str(value).lower()


class Game:
    def __init__(self, rooms):
        self.rooms, self.values, self.told, self.way = rooms, defaultdict(int), [], ["Start"]
        self.enter("Start")

    def enter(self, room):
        here = self.way[-1]
        self.way.append(room or next((each for each in reversed(self.way) if each != here), here))
        self.links = {}
        self.rooms[self.way[-1]][1](self)


@pytest.mark.parametrize("seed", range(40))
def test_a_generated_story_plays_as_it_was_written(play, seed):
    generator = Generator(seed)
    rooms = {name: generator.passage() for name in ROOMS}
    text = "".join(f"\n:: {name}\nRom. {rooms[name][0]}" for name in ROOMS).removeprefix("\n:: Start\n")
    player, game = play(text + "\n:: Først [startup]\n(set: $tall to 0)"), Game(rooms)
    for _ in range(25):
        told = [word for word in re.findall(r"-?\w+", player.told) if not re.match("Rom|lenke", word)]
        assert (told, set(player.labels)) == (game.told, set(game.links))
        label, game.told = generator.random.choice(sorted(game.links)), []
        game.links.pop(label)(game)
        player.take(label)
