"""A typed game night, through the real grammar, table and lines."""

from functools import cache

from assistant.games.helter.game import load_helter
from assistant.table.table import Table

PARTY = "Ola er dverg, Kari er alv, Emma er magiker og Sindre er tyv"
FIGHT = (PARTY, "start kamp mot en goblin og et troll")

shipped_game = cache(load_helter)


class Evening:
    def __init__(self, *lines, game=None):
        self.table = Table(game or shipped_game(), seed=1)
        self.reply = None
        self.say(*lines)

    def say(self, *lines):
        """Every line must be understood and allowed."""
        for line in lines:
            self.reply = self.table.hear(line)
            assert self.reply.outcome in ("done", "asked"), (line, self.reply.outcome, self.reply.say)
        return self.reply

    def refused(self, line):
        before = self.table.state
        self.reply = self.table.hear(line)
        assert self.reply.outcome == "refused", (line, self.reply.say)
        assert self.table.state == before
        return self.reply.say

    def __getitem__(self, figure_id):
        return self.table.state.figure(figure_id)

    @property
    def turn(self):
        return self.reply.state["turn"]

    @property
    def section(self):
        return self.reply.state["section"]

    @property
    def question(self):
        return self.table.question
