"""Small stories drawn at random, with every kind of step."""

from random import Random

from assistant.story.adventure import Adventure
from assistant.story.challenges import CAN_OPEN, HAS_PLAYED_THIS, Darkness, Fight, Foe, Lock, Riddle, Roll
from assistant.story.core.conditions import ALONE, ALWAYS, FIRST_VISIT, Clause, Condition
from assistant.story.core.story import BACK, UNDO, Call, Choice, Count, Go, Grant, Note, Say, Section, Set
from assistant.story.core.text import Blank, Either, Vary, text_of
from assistant.telling.marks import Direction, mark

FACTS = (ALONE, CAN_OPEN, HAS_PLAYED_THIS)
THINGS = {"tau": "et tau", "rød nøkkel": "en rød nøkkel"}
FLAGS = ("våt", "salt og pepper")
# Most of them look like something in the format.
WORDS = (
    *("Det regner.", "Hva nå?", "Slutt", "Får: en kake", "Notat: hysj", "# Hei", "a -> b", "ja/nei", "{x}"),
    *("enten|eller", "Hvis våt: tørk deg", "Trollet: Bø!", "(Til spillederen: hysj)", "> sitat", "Valg"),
)
CHALLENGES = (
    Roll(4),
    Lock("døra", True),
    Lock("skrinet", False),
    Darkness("hula"),
    Riddle(("egg",), ("Det er rundt.",), ("ball",)),
    Fight((Foe("goblin"), Foe("goblin"), Foe("troll", 3))),
)


class Generator:
    def __init__(self, seed):
        self.dice = Random(seed)
        self.ids = [f"del-{number}" for number in range(self.dice.randint(2, 6))]

    def adventure(self):
        # The parser refuses a name that nothing sets.
        setting = [*(Set(name) for name in (*THINGS, *FLAGS)), Count("mynter"), Set("vær", ("sol",))]
        sections = [*map(self.section, self.ids), Section("lager", "Lager", tuple(setting), is_spare=True)]
        return Adventure(title="Prøve", sections={each.id: each for each in sections}, things=THINGS)

    def section(self, name):
        labels = self.dice.sample(("hoppe", "svømme", "klatre"), self.dice.choice((0, 0, 1, 2, 3)))
        challenge = self.dice.choice(CHALLENGES) if self.chance(0.25) else None
        return Section(
            name,
            name.replace("-", " ").capitalize(),
            tuple(self.step() for _ in range(self.dice.randint(0, 4))),
            tuple(Choice(label, self.target(), when=self.guard()) for label in labels),
            challenge,
            onward=self.target() if challenge or self.chance(0.6) else None,
            otherwise=self.target() if challenge else None,
            on_success=(self.text(),) if challenge and self.chance(0.5) else (),
        )

    def step(self):
        pick = self.dice.choice
        return pick(
            [
                lambda: Say(self.text(), self.guard()),
                lambda: Say(self.text()),
                lambda: Note("Hysj."),
                lambda: Set(pick([*THINGS, *FLAGS]), (pick((0, 1, 1)),), self.guard()),
                lambda: Set("vær", pick([("sol",), ("sol", "regn: mye")]), self.guard()),
                lambda: Set("mynter", pick([(2,), (-1, 3)]), self.guard()),
                lambda: Count("mynter", pick((1, 1, 2, -1)), self.guard()),
                lambda: Grant("hvile", self.guard()),
                lambda: Call(pick(self.ids), self.guard()),
                lambda: Go(pick([None, self.target()]), self.condition()),
            ]
        )()

    def text(self, depth=0):
        pieces = [self.piece(depth) for _ in range(self.dice.randint(1, 2))]
        return text_of(*[each for piece in pieces for each in (" ", piece)][1:])

    def piece(self, depth):
        if depth == 2 or self.chance(0.6):
            sound = mark(Direction.SOUND, "torden") if self.chance(0.1) else ""
            return sound + self.dice.choice(WORDS)
        one, other = self.text(depth + 1), self.dice.choice([self.text(depth + 1), ()])
        either = Either(self.condition(), one, other)
        return self.dice.choice([Blank("helt"), Blank("mynter"), Vary((one, other)), either])

    def guard(self):
        return self.condition() if self.chance(0.5) else ALWAYS

    def condition(self):
        sizes = [self.dice.choice((1, 1, 2, 3)) for _ in range(self.dice.choice((1, 1, 2)))]
        return Condition(tuple(tuple(self.clause() for _ in range(size)) for size in sizes))

    def clause(self):
        plain = [Clause(name) for name in (*THINGS, *FLAGS, *FACTS, FIRST_VISIT)]
        compared = [Clause("mynter", at_least=3), Clause("mynter", equals=-1), Clause("vær", equals="sol")]
        clause = self.dice.choice([*plain, *compared])
        return clause if self.chance(0.6) else ~clause

    def target(self):
        return self.dice.choice([*self.ids, *self.ids, BACK, UNDO])

    def chance(self, share):
        return self.dice.random() < share
