"""A second bookkeeper. It counts for itself from the dice, and objects when the game's books differ."""

from collections import Counter

from assistant.games.plug import Refusal
from assistant.telling.events import Event
from tests.games.moren.random_play import play

STARTING_POINTS = 6
ACHIEVEMENT_POINTS = {"hope": 3, "loser": 2, "helper": 3, "supporter": 2}


def refereed_game(game, seed):
    """Plays one random game, and returns its referee."""
    referee = Referee(game)
    for before, _, step in play(game, seed):
        referee.commands += 1
        if not isinstance(step, Refusal):
            referee.judge(before, step)
    return referee


class Referee:
    def __init__(self, game):
        self.deck = {card.id: card.difficulty for card in game.content.deck}
        self.commands = 0
        self.ending = None
        self.holders = {}
        self.points = Counter()
        self.undecided_points = 0
        self.losses = Counter()
        self.helped = {}
        self.duelled = set()
        self.cards_played = set()
        self.ready_in_round = None

    def judge(self, before, step):
        after, command = step.state, step.command
        events = [told for told in step.told if isinstance(told, Event)]
        self.rolled = [event.facts["dice"] for event in events if event.kind == "rolled"]
        won = False
        if before.contest and not after.contest and command.intent in ("roll", "roll_for", "keep"):
            if before.contest.kind == "duel":
                self.duel(before, after, command)
            else:
                won = self.challenge(before, after, command)
        self.spending(before, after, command)
        self.secret_cards(before, after, command)
        self.achievements(before, after, command)
        self.ledger(after)
        self.rounds(before, after, command, won)
        self.deck_order(before, after)
        if after.phase == "ended":
            assert sorted(after.beaten) == [10, 15, 20] or "agreed" in command.slots
            self.ending = "agreed" if "agreed" in command.slots else "won"

    def totals(self, contest, command):
        totals = {hand.role: hand.total for hand in contest.hands}
        roles = (
            [command.slots["role"]] if "role" in command.slots else [hand.role for hand in contest.waiting]
        )
        for role, dice in zip(roles, self.rolled, strict=True):
            size = contest.hand_of(role).size
            totals[role] = sum(dice) if isinstance(dice, tuple) else dice
            assert size <= totals[role] <= 6 * size
            assert not isinstance(dice, tuple) or len(dice) == size
        return totals

    def challenge(self, before, after, command):
        contest, active = before.contest, before.contest.active
        if contest.is_helped:
            kept = self.kept(contest, command)
            assert len(kept) == active.size
            total, owners = sum(face for _, face in kept), Counter(role for role, _ in kept)
        else:
            total, owners = self.totals(contest, command)[active.role], Counter({active.role: 1})
        challenge = (
            (before.scene.entrance or before.round) if before.phase != "finale" else -before.scene.difficulty
        )
        for hand in contest.hands[1:]:
            assert hand.role != active.role
            self.helped.setdefault(hand.role, set()).add(challenge)
        if before.phase == "entry":
            assert before.scene.difficulty == 12
            assert before.scene.entrance not in before.failed_entrances
        if total < before.scene.difficulty:
            assert (after.round, after.beaten) == (before.round, before.beaten)
            assert after.scene.entrance is None
            return False
        leaders = [role for role, count in owners.items() if count == max(owners.values())]
        if active.role in leaders or len(leaders) == 1:
            self.points[active.role if active.role in leaders else leaders[0]] += 1
        else:
            self.undecided_points += 1
        if before.phase == "finale":
            assert before.scene.difficulty in {10, 15, 20} - set(before.beaten)
            assert after.beaten == [*before.beaten, before.scene.difficulty]
        return True

    def kept(self, contest, command):
        pool = [(hand.role, face) for hand in contest.hands for face in hand.dice]
        if command.values("picks"):
            return [pool[index] for index in command.values("picks")]
        if faces := [face for face in command.values("dice") if isinstance(face, int)]:
            return [pool.pop([die[1] for die in pool].index(face)) for face in faces]
        preferred = command.slots.get("role")
        return sorted(pool, key=lambda die: (die[0] != preferred, -die[1]))[: contest.active.size]

    def duel(self, before, after, command):
        totals = self.totals(before.contest, command)
        loser, winner = sorted(totals, key=totals.get)
        assert totals[loser] < totals[winner]
        meeting = (before.round, frozenset(totals))
        assert meeting not in self.duelled
        self.duelled.add(meeting)
        self.losses[loser] += 1
        debts = [(owed.role, owed.chooser, owed.points) for owed in after.owed[len(before.owed) :]]
        assert ((loser, winner, -2) in debts) == any(before.seat(loser).skills.values())

    def spending(self, before, after, command):
        if command.intent == "lower_skill" and not after.asking:
            role, skill = command.slots["role"], command.slots["skill"]
            skills = before.seat(role).skills
            assert skills[skill] > 0 or not any(skills.values())
            self.points[role] -= min(2, skills[skill])
        if (
            command.intent == "settle"
            and len(after.ties) < len(before.ties)
            and before.holders == after.holders
        ):
            self.undecided_points -= 1
            self.points[command.slots["role"]] += 1

    def secret_cards(self, before, after, command):
        given = [
            sum(card.given_to is not None for seat in state.seats for card in seat.cards)
            for state in (before, after)
        ]
        if given[0] == given[1]:
            assert before.phase == "setup" or self.skill_names(before) == self.skill_names(after)
            return
        assert command.intent == "give_card" and given[1] == given[0] + 1
        author, recipient = command.slots["author"], command.slots["role"]
        for card in after.seat(author).cards:
            assert card.given_to != author and (card.to is None or card.given_to in (None, card.to))
        gain = self.worth(after, recipient) - self.worth(before, recipient)
        assert gain in (1, 2, 3) and gain == command.slots.get("points", gain)
        assert gain == 3 or self.skill_names(before) == self.skill_names(after)
        assert gain != 2 or recipient in (before.neighbour(author, 1).role, before.neighbour(author, -1).role)
        self.points[recipient] += gain
        self.points[author] += 1

    def achievements(self, before, after, command):
        ready = [seat.role for seat in after.seats if seat.ready]
        if self.ready_in_round is None and len(ready) == 2:
            self.ready_in_round = after.round
            assert before.phase == "journey" and after.holders["supporter"] == command.slots["role"]
        deserving = {
            "loser": [role for role, count in self.losses.items() if count >= 2],
            "helper": [role for role, challenges in self.helped.items() if len(challenges) >= 3],
            "supporter": ready if self.ready_in_round else [],
            "hope": [command.slots.get("role")] if before.phase == "finale" else [],
        }
        assert self.holders.items() <= after.holders.items()
        for achievement in after.holders.keys() - self.holders.keys():
            self.holders[achievement] = after.holders[achievement]
            assert self.holders[achievement] in deserving[achievement]
            self.points[self.holders[achievement]] += ACHIEVEMENT_POINTS[achievement]
        assert not deserving["loser"] or "loser" in after.holders
        assert not deserving["helper"] or "helper" in (*after.holders, *(tie.prize for tie in after.ties))

    def ledger(self, state):
        assert self.undecided_points == sum(tie.prize == "point" for tie in state.ties)
        for seat in state.seats:
            assert min(seat.skills.values()) >= 0
            assert self.worth(state, seat.role) == STARTING_POINTS + self.points[seat.role]
        for hand in state.contest.hands if state.contest else ():
            assert hand.skill is None or hand.size >= 1

    def rounds(self, before, after, command, won):
        if before.phase == "setup":
            return
        was_cut = command.intent == "cut" and before.scene.warned
        backed_out = command.intent == "extra_round" and before.phase == "finale"
        is_over = (won and before.phase != "finale") or was_cut or backed_out
        assert after.round == before.round + is_over
        seating = [seat.role for seat in before.seats]
        assert after.narrator == seating[(seating.index(before.narrator) + is_over) % len(seating)]
        if after.phase == "finale":
            assert self.ready_in_round < after.round
        if self.ready_in_round and not any(after.beaten) and after.last_round == self.ready_in_round + 1:
            assert (after.round == after.last_round) == (after.phase == "finale") or after.phase == "ended"

    def deck_order(self, before, after):
        if after.round > before.round and before.scene.card:
            self.cards_played.add(before.scene.card)
            if self.cards_played == self.deck.keys():
                self.cards_played.clear()
        assert after.scene.card not in self.cards_played

    @staticmethod
    def worth(state, role):
        rewards = [owed for owed in state.owed if owed.role == role and owed.points > 0]
        unspent = sum(owed.points * (owed.times - len(owed.spent_on)) for owed in rewards)
        return sum(state.seat(role).skills.values()) + unspent

    @staticmethod
    def skill_names(state):
        return [list(seat.skills) for seat in state.seats]
