"""A typed table, and short cuts to the places in a game where tests begin."""

from functools import cache

from assistant.games.plug import TABLE
from assistant.table.journal import MemoryJournal
from assistant.table.table import Table

SEATING = ("Anne er Størsten", "Per er Tvilling en", "Kari er Tvilling to", "Ola er Minsten")
ENTRY = (*SEATING, "start spillet", "vi velger den første inngangen")
INSIDE = (*ENTRY, "Størsten bruker slåss", "Størsten fikk tolv til sammen", "Størsten øker tåle ting")
NEXT_ROUND = ("advarsel", "kutt scenen")
FINALE = (*INSIDE, "Anne er klar", "Per er klar", "Per øker lur beibi", *NEXT_ROUND)


@cache
def _journal_after(game, lines, seed):
    """Most tests begin alike, so each beginning is played only once."""
    if not lines:
        return MemoryJournal()
    session = Evening(game, *lines[:-1], seed=seed)
    session.say(lines[-1])
    return session.journal


class Evening:
    def __init__(self, game, *lines, seed=1):
        self.journal = MemoryJournal()
        for moment in reversed(list(_journal_after(game, lines, seed).newest_first())):
            self.journal.append(moment)
        self.table = Table(game, journal=self.journal, seed=seed)

    def say(self, *lines):
        """Every line must be obeyed. Returns the last reply."""
        reply = None
        for line in lines:
            reply = self.table.hear(line)
            assert reply.outcome in ("done", "asked"), f"{line!r} was {reply.outcome}: {reply.say}"
        return reply

    def refuse(self, line):
        before = self.state
        reply = self.table.hear(line)
        assert reply.outcome == "refused", f"{line!r} was {reply.outcome}: {reply.say}"
        assert self.state == before
        return reply.say

    @property
    def state(self):
        return self.table.state

    @property
    def owed(self):
        return [(owed.role, owed.points) for owed in self.state.owed]

    def skills(self, role):
        return self.state.seat(role).skills

    def view(self, viewer=TABLE):
        return self.table.view(viewer)
