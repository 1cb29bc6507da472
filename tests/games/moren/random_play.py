"""A table of careless players: mostly sensible commands, some nonsense, all from one seed."""

from random import Random

from assistant.games.moren.game import ACTIONS, REPORTS
from assistant.games.plug import Refusal
from assistant.language.command import Command

MAX_COMMANDS = 3000
PLAYERS = ("Anne", "Per", "Kari", "Ola")
# A ruling overrides the rules on purpose, so a referee could not judge what follows it.
RULINGS = {"correct_skill", "award", "set_narrator"}
INTENTS = sorted({*ACTIONS, *REPORTS, "answer", "yes", "no", "attack"} - RULINGS - {"give_up", "extra_round"})
SLOTS = (
    "role",
    "who",
    "author",
    "opponent",
    "skill",
    "nth",
    "dice",
    "total",
    "difficulty",
    "points",
    "value",
)


def command(intent, /, **slots):
    return Command(intent, slots)


def play(game, seed):
    """Yields (before, command, step) until the game has ended. `step` is the Refusal when there was one."""
    players, dice = Players(Random(seed)), Random(f"dice {seed}")
    state = game.new_state()
    for _ in range(MAX_COMMANDS):
        wish = players.next_command(game, state)
        try:
            step = game.apply(state, wish, dice)
        except Refusal as refusal:
            yield state, wish, refusal
            continue
        yield state, wish, step
        state = step.state
        if state.phase == "ended":
            return
    raise AssertionError(f"game {seed} never ended")


class Players:
    def __init__(self, random):
        self.random = random
        self.count = random.choice((3, 4, 4, 4))
        self.rounds_wanted = random.choice((2, 4, 6, 8, 15))
        self.temper = random.choice((0.02, 0.1, 0.4))
        self.patience = random.choice((1, 3, 8))
        self.failures = 0

    def next_command(self, game, state):
        if len(state.seats) < self.count:
            return command("deal", player=PLAYERS[: self.count])
        if self.random.random() < 0.1:
            return self.nonsense(state)
        if state.asking and state.asking.slot in ("agreed", "spelt_right"):
            return command("yes")
        if state.phase == "setup":
            return self.secret(state) if self.random.random() < 0.8 else command("start")
        if state.contest:
            return self.in_contest(state, state.contest)
        if (state.owed or state.ties) and self.random.random() < 0.8:
            return self.spend(state)
        if self.random.random() < self.temper:
            return command("duel", role=self.role(state), opponent=self.role(state))
        if self.random.random() < 0.1:
            return self.give_card(state)
        return self.in_scene(state)

    def role(self, state):
        return self.random.choice(state.seats).role

    def skill(self, state, role):
        seat = state.seat(role)
        return seat.best_skill if self.random.random() < 0.7 else self.random.choice(list(seat.skills))

    def nonsense(self, state):
        role = self.role(state)
        values = (role, self.skill(state, role), self.random.randint(-2, 25), (6, "x", 9), (), "", 10**12)
        slots = {
            self.random.choice(SLOTS): self.random.choice(values) for _ in range(self.random.randint(0, 3))
        }
        return Command(self.random.choice(INTENTS), slots)

    def secret(self, state):
        author, mark = self.random.choice(state.seats), f"hysj{self.random.randrange(10**9)}"
        if self.random.random() < 0.3:
            return command("write_finale", author=author.role, text=f"{mark}a; {mark}b; {mark}c; {mark}d")
        card = self.random.choice(author.cards)
        reward = self.random.choice(("any", "existing", "new"))
        skill = self.skill(state, card.to or author.role) if reward == "existing" else f"{mark}e"
        return command(
            "write_card", author=author.role, card=card.place, deed=mark, reward=reward, skill=skill
        )

    def give_card(self, state):
        role = self.role(state)
        rewards = (
            {},
            {"points": 1},
            {"points": 2, "skill": self.skill(state, role)},
            {"reward": "new", "skill": self.random.choice(("sikling", "hyling", "slåss"))},
        )
        card = self.random.choice(({}, {}, {"card": "personal"}, {"card": "anyone"}))
        return command("give_card", author=self.role(state), role=role, **card, **self.random.choice(rewards))

    def spend(self, state):
        if state.ties:
            return command("settle", role=self.random.choice(state.ties[0].roles))
        owed = self.random.choice(state.owed)
        intent = "raise_skill" if owed.points > 0 else "lower_skill"
        return command(intent, role=owed.role, skill=self.skill(state, owed.role))

    def in_contest(self, state, contest):
        if undecided := [hand.role for hand in contest.hands if hand.skill is None]:
            return command("use_skill", role=undecided[0], skill=self.skill(state, undecided[0]))
        if not contest.has_begun and self.random.random() < 0.45:
            role = self.role(state)
            return command("assist", role=role, skill=self.skill(state, role))
        if not contest.waiting:
            picks = self.random.sample(range(len(contest.pool)), contest.active.size)
            return command("keep", picks=tuple(picks)) if self.random.random() < 0.2 else command("keep")
        hand = self.random.choice(contest.waiting)
        faces = tuple(self.random.randint(1, 6) for _ in range(hand.size))
        ways = (
            command("roll", role=hand.role, dice=faces),
            command("roll", role=hand.role, total=sum(faces)),
            command("roll_for", role=hand.role),
        )
        return self.random.choice(ways)

    def in_scene(self, state):
        if state.is_choosing_entrance:
            self.failures += 1
            is_hopeless = self.failures > 40
            return (
                command("give_up")
                if is_hopeless
                else command("choose_entrance", nth=self.random.randint(1, 4))
            )
        if state.phase == "journey" and state.round >= self.rounds_wanted and state.last_round is None:
            return command("ready", role=self.role(state))
        if state.phase == "journey" and len(state.scene.failures) > 1:
            return command("cut")
        if state.phase == "finale" and len(state.scene.failures) > self.patience:
            return command("give_up" if self.random.random() < 0.4 else "extra_round")
        if state.phase == "finale" and self.random.random() < 0.1:
            return command("award", achievement="hope", role=self.role(state))
        strongest = max(state.seats, key=lambda seat: seat.skills[seat.best_skill])
        role = strongest.role if self.random.random() < 0.6 else self.role(state)
        wish = command("use_skill", role=role, skill=self.skill(state, role))
        if state.scene.difficulty is None and state.scene.card is None:
            return wish.with_slots(difficulty=self.random.choice(state.remaining))
        return wish
