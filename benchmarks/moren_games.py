"""Plays seeded random games of Moren past a referee: `python -m benchmarks.moren_games [GAMES]`."""

import argparse
from collections import Counter

from assistant.games.moren.game import load_moren
from tests.games.moren.referee import refereed_game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=1000)
    count = parser.parse_args().games
    game = load_moren()
    referees = []
    for seed in range(count):
        try:
            referees.append(refereed_game(game, seed))
        except AssertionError as objection:
            objection.add_note(f"in game {seed}")
            raise
    endings = Counter(referee.ending for referee in referees)
    achievements = Counter(achievement for referee in referees for achievement in referee.holders)
    print(f"{count} games, {sum(referee.commands for referee in referees)} commands, no rule broken")
    print(f"{endings['won']} won the finale, {endings['agreed']} ended by agreement")
    print("Open achievements awarded:", ", ".join(f"{name} {n}" for name, n in sorted(achievements.items())))


if __name__ == "__main__":
    main()
