"""The one score: how likely each meaning of a line is. docs/conversation.md explains the formula."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from assistant.dialogue.likeness import KIND_OF, SYNONYM
from assistant.dialogue.line import Line
from assistant.dialogue.question import Question
from assistant.dialogue.terms import CLUE
from assistant.language.acts import CARE, Act, Label
from assistant.language.reading import Reading
from assistant.language.statements import Stated

Chances = Mapping[Label, float]

# The odds of the grammar's reading against all that the classifier proposes, by how it was matched.
_MATCHED = 1000.0
_SPOTTED = 50.0
_DOUBTFUL = 1.1
# It keeps this much of them when the classifier finds no command in the line.
_UNSUPPORTED = 0.3
# Or this much, if it took a word for a misspelling of another: "klappe" for "kappe".
_UNSUPPORTED_GUESS = 0.001
# And this much when the same words are plainly something else.
_OUTSPOKEN = 0.0002
# How far a command that leaves words over explains away a call for care.
_PARTLY_EXPLAINED = 0.3

# The tagger is fitted on all that is said at a table. The wake word multiplies its odds by this.
_CALLED = 6.0
# Too little to act on.
_DOUBTED = 0.45

# The weaker the word that stands for an option, and the more words that are left over, the surer the
# classifier must be that it is wanted. So its probability is raised to a power.
# By the least strength: the power with no word left over, and what each such word adds.
_CAUTION = ((SYNONYM, 1, 0.5), (KIND_OF, 1, 1.5), (0.0, 2.5, 1))
# Too little to act on: less than a clue, a clue beside a name, or a negation or an "eller" beside it.
_ONLY_ASK = 0.75
_UNWANTED = 0.2
# Sharpens the lead of one option over another.
_DECISIVENESS = 3

# How far each label takes the option in focus. Doing something kind or calm with a thing is to pick it.
_TAKING = {
    Act.PICK: {"pick": 1.0, "idea.kind": 0.95, "idea.plain": 0.9},
    Act.REPLY: {"pick": 1.0, "reply.along": 1.0, "reply.guess": 1.0, "reply.remark": 0.9, "idea.plain": 0.9},
}


@dataclass(frozen=True)
class Shares:
    """How a line is divided between the options that it may take, and all else that it may be doing."""

    taken: dict[int, float]
    labels: dict[Label, float]
    refused: tuple[int, ...] = ()

    def is_unwanted(self, option: int | None) -> bool:
        return option in self.refused or self.taken.get(-1 if option is None else option, 1.0) < _UNWANTED


def shares_of(line: Line, question: Question, classify: Callable[[list[str]], Chances]) -> Shares:
    """The line is classified once for each option that it mentions, with that one in focus."""
    if not line.options:
        return Shares({}, dict(classify(line.masked())))
    views = {index: classify(line.masked(index)) for index in line.options}
    if line.is_pointed_to:
        plain = classify(line.masked(with_options=False))
        views = {index: _minding_care(view, plain) for index, view in views.items()}
    taking = {index: _TAKING[question.known_options[index].act] for index in views}
    wanted = {
        index: sum(view[Label.named(name)] * share for name, share in taking[index].items())
        for index, view in views.items()
    }
    claims = {index: (wanted[index] * line.options[index].evidence) ** _DECISIVENESS for index in views}
    best = max(claims, key=claims.__getitem__)
    taken = _with_caution(wanted[best], line, best)
    return Shares(
        {index: taken * claim / sum(claims.values()) for index, claim in claims.items()},
        {label: chance for label, chance in views[best].items() if label.names[0] not in taking[best]},
        tuple(index for index in views if _total(views[index], Act.REFUSE) > wanted[index]),
    )


def _with_caution(wanted: float, line: Line, index: int) -> float:
    strength = line.options[index].strength
    power = next(base + each * line.left_over for least, base, each in _CAUTION if strength >= least)
    least = KIND_OF if line.names_an_option else CLUE
    is_in_doubt = (
        strength < least or line.weighs_options or line.has_negation_by(index) or line.names_another(index)
    )
    return float(wanted**power) * (_ONLY_ASK if is_in_doubt else 1.0)


def _minding_care(view: Chances, plain: Chances) -> Chances:
    """The placeholder may hide the very word that matters: "jeg slo foten", with a sock on offer."""
    care = _total(plain, *CARE) ** 2
    return {label: (1 - care) * chance + care * plain[label] for label, chance in view.items()}


def chance_of_reading(reading: Reading, act: Act, line: Line, shares: Shares, is_outspoken: bool) -> float:
    """The rest is the classifier's to divide."""
    others = (each for each in Act if each not in (act, Act.COMMAND, Act.DECREE))
    support = 1 - _total(shares.labels, *others)
    odds = _odds(reading, support) * (_OUTSPOKEN if is_outspoken else 1.0)
    if reading.is_spotted:
        odds *= 1 + _UNSUPPORTED_GUESS - _total(shares.labels, Act.ROOM)
    unexplained = 0.0 if line.is_all_in(reading) else 1 - _PARTLY_EXPLAINED
    care = _total(shares.labels, *(each for each in CARE if each is not act))
    return odds / (odds + 1) * (1 - unexplained * care)


def is_hedged(stated: Stated, line: Line) -> bool:
    """A change that is supposed, ambiguous, corrected or taken back is never made without asking."""
    utterance, (_, end) = line.utterance, stated.span or max(stated.read, default=(0, len(line.words)))
    is_corrected = any(start >= end for start, _ in utterance.spans(utterance.lexicon.corrections))
    is_taken_back = any(last == len(utterance) for _, last in utterance.spans(utterance.lexicon.retractions))
    return is_corrected or is_taken_back or stated.is_contested or line.has_one_of("hedging")


def chance_of_statement(stated: Stated, is_called: bool, is_doubted: bool) -> float:
    weight = stated.probability * (_CALLED if is_called else 1.0)
    return weight / (weight + 1 - stated.probability) * (_DOUBTED if is_doubted else 1.0)


def chance_by_itself(reading: Reading) -> float:
    odds = _odds(reading, support=1.0)
    return odds / (odds + 1)


def _odds(reading: Reading, support: float) -> float:
    odds = (_SPOTTED if reading.is_spotted else _MATCHED) if reading.is_sure else _DOUBTFUL
    return odds * ((_UNSUPPORTED_GUESS if reading.guesses else _UNSUPPORTED) + support)


def _total(chances: Chances, *acts: Act) -> float:
    return sum(chance for label, chance in chances.items() if label.act in acts)
