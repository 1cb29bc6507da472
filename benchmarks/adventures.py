"""Simulated parties play the three adventures in order: how long do they take, and how do the fights go?

    python benchmarks/adventures.py [--parties 100]

The parties are as unwise as can be: they never take a kind way out of a fight, and never heal.
"""

import argparse
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from random import Random
from statistics import mean, quantiles

from assistant.games.helter.game import Helter, load_helter
from assistant.games.helter.library import LESSON
from assistant.language.command import Command
from assistant.story.challenges import Riddle
from assistant.telling.lines import Lines, lines_files

# The clock is a model. These are assumptions about a table of small children, not measurements.
WORDS_PER_MINUTE = 140
SECONDS_TO_ANSWER_THE_STORY = 15
SECONDS_TO_ACT_ROLL_OR_CHANT = 8
ARROW_SHARE = 1 / 3

MAX_SHARE_OF_FIGHTS_LOST = 0.05
MAX_MEAN_TURNS = 9
MINUTES = (20, 30)

NAMES = ("Ola", "Kari", "Emma", "Sindre", "Nora", "Jakob")
PARTY_SIZES = range(1, len(NAMES) + 1)


@dataclass
class FightRecord:
    turns: int = 0
    lost: bool = False


@dataclass
class Evening:
    seconds: float = 0
    fights: dict[str, FightRecord] = field(default_factory=lambda: defaultdict(FightRecord))


class Party:
    def __init__(self, game: Helter, lines: Lines, size: int, seed: int) -> None:
        self.game, self.lines, self.dice = game, lines, Random(f"{size}-{seed}")
        classes = tuple(self.dice.choices(list(game.content.classes), k=size))
        seating = Command("seat", {"players": NAMES[:size], "classes": classes})
        self.state = game.apply(game.new_state(), seating, self.dice).state

    def play(self, adventure: str) -> Evening:
        evening = Evening()
        self._do(Command("start_adventure", {"adventure": adventure}), evening)
        while not self.game.scene(self.state).page.is_ending:
            self._do(self._next_command(), evening)
        return evening

    def _do(self, command: Command, evening: Evening) -> None:
        before = self.state
        step = self.game.apply(before, command, self.dice)
        self.state = step.state
        words = sum(len(sentence.split()) for sentence in self.lines.sentences(step.told))
        is_refrain = command.intent == "choose" and len(self.game.scene(before).choices) == 1
        is_quick = before.fight or is_refrain or command.intent == "roll"
        evening.seconds += 60 * words / WORDS_PER_MINUTE
        evening.seconds += SECONDS_TO_ACT_ROLL_OR_CHANT if is_quick else SECONDS_TO_ANSWER_THE_STORY
        if before.fighting:
            fight = evening.fights[before.story.section]
            fight.turns += command.intent in ("attack", "arrow")
            # Only by felling the last hero can an enemy's die end a fight.
            fight.lost = before.counter is not None and not self.state.fighting

    def _next_command(self) -> Command:
        scene, question = self.game.scene(self.state), self.game.question(self.state).kind
        if question == "roll":
            return Command("roll", {"roll": self.dice.randint(1, 6)})
        if self.state.fighting:
            has_mana = self.state.hero(self.state.turn).mana > 0
            intent = "arrow" if has_mana and self.dice.random() < ARROW_SHARE else "attack"
            return Command(intent, {"target": self.dice.choice(self.state.standing_enemies).id})
        if question == "confirm":
            return Command("yes")
        if isinstance(scene.challenge, Riddle):
            guesses = (
                scene.challenge.answers if self.state.story.hints_given else scene.challenge.wrong_answers
            )
            return Command("guess", {"guess": guesses[0]})
        ways = ("choose", "open", "light", "gift", "target")
        possible = [command for command in self.game.possible(self.state) if command.intent in ways]
        return self.dice.choice(possible) if possible else Command("next")


def simulate(game: Helter, parties: int) -> dict[tuple[str, int], list[Evening]]:
    lines = Lines(lines_files(game.name), Random(0))
    evenings = defaultdict(list)
    for size in PARTY_SIZES:
        for seed in range(parties):
            party = Party(game, lines, size, seed)
            for adventure in (LESSON, *(name for name in game.content.adventures if name != LESSON)):
                evenings[adventure, size].append(party.play(adventure))
    return evenings


def fight_figures(fights: list[FightRecord]) -> tuple[float, float, float]:
    """Mean turns, the turns that 95% of fights stay within, and the share that is lost."""
    turns = [fight.turns for fight in fights]
    return mean(turns), quantiles(turns, n=20)[-1], mean(fight.lost for fight in fights)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--parties", type=int, default=100, help="parties of each size")
    arguments = parser.parse_args()
    game = load_helter()
    evenings = simulate(game, arguments.parties)
    misses = []
    print("| Heroes | " + " | ".join(map(str, PARTY_SIZES)) + " |\n" + "|---" * (len(PARTY_SIZES) + 1) + "|")
    for name, adventure in game.content.adventures.items():
        by_size = [evenings[name, size] for size in PARTY_SIZES]
        minutes = [mean(evening.seconds for evening in played) / 60 for played in by_size]
        print(f"| **{adventure.title}**, minutes | " + " | ".join(f"{each:.1f}" for each in minutes) + " |")
        if name == LESSON:
            continue
        if not all(MINUTES[0] <= each <= MINUTES[1] for each in minutes):
            misses.append(adventure.title)
        for section in by_size[0][0].fights:
            figures = [fight_figures([evening.fights[section] for evening in played]) for played in by_size]
            cells = (f"{turns:.1f} / {longest:.0f} / {lost:.1%}" for turns, longest, lost in figures)
            print(f"| {adventure.sections[section].title} | " + " | ".join(cells) + " |")
            if any(turns > MAX_MEAN_TURNS or lost > MAX_SHARE_OF_FIGHTS_LOST for turns, _, lost in figures):
                misses.append(section)
    print("\nA fight shows hero turns (mean / 95th percentile) / how often the whole party falls.")
    print(f"Outside the targets: {', '.join(misses)}" if misses else "All within the targets.")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
