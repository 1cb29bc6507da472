"""What each word of a line says for, or against, each option."""

from dataclasses import dataclass, field
from itertools import pairwise

from assistant.language.morphology import lemma
from assistant.language.own_words.likeness import KIND_OF, POINTS_TO, is_same, likeness
from assistant.language.own_words.line import Line, Token
from assistant.language.own_words.terms import CLUE, WAY, Question, Term, Terms


@dataclass
class Evidence:
    terms: Terms
    # By position. A word that fits every option says nothing, and is in neither.
    support: dict[int, float] = field(default_factory=dict)
    against: dict[int, float] = field(default_factory=dict)
    # The positions of all words that fit it, and of those that fit its name.
    fitting: set[int] = field(default_factory=set)
    naming: set[int] = field(default_factory=set)

    @property
    def score(self) -> float:
        """Many hints do not add up to a name."""
        named = sum(weight for position, weight in self.support.items() if position in self.naming)
        hints = sorted(weight for position, weight in self.support.items() if position not in self.naming)
        return named + (hints[-1] + 0.1 * len(hints[:-1]) if hints else 0.0)

    @property
    def is_named(self) -> bool:
        return any(self.support.get(position, 0.0) >= KIND_OF for position in self.naming)

    @property
    def is_ruled_out(self) -> bool:
        return sum(self.against.values()) >= WAY and sum(self.against.values()) >= self.score


def evidence_in(line: Line, question: Question) -> list[Evidence]:
    found = [Evidence(terms) for terms in question.options]
    fits = {token: [_fit(line, token, terms) for terms in question.options] for token in line.main}
    owners = {token: _owner(weights) for token, weights in fits.items()}
    negated = _negated(line, owners)
    for token, weights in fits.items():
        signed = [weight if _agrees(term, token in negated, line) else -weight for weight, term in weights]
        best = max(signed)
        is_shared = len(signed) > 1 and min(signed) == best
        for evidence, weight, (_, term) in zip(found, signed, weights, strict=True):
            if term is None:
                continue
            evidence.fitting.add(token.position)
            if not term.is_clue and abs(weight) != POINTS_TO:
                evidence.naming.add(token.position)
            if not is_shared and weight > 0 and weight == best:
                evidence.support[token.position] = weight
            elif not is_shared and weight < 0 and weight == min(signed):
                evidence.against[token.position] = -weight
    return found


def _agrees(term: Term | None, is_negated: bool, line: Line) -> bool:
    if term and term.is_negated is None:
        return not is_negated or any(
            a.is_a("relative") and b.is_a("negation") for a, b in pairwise(line.main)
        )
    return term is None or term.is_negated == is_negated


def _fit(line: Line, token: Token, terms: Terms) -> tuple[float, Term | None]:
    best: tuple[float, Term | None] = (0.0, None)
    following = line.tokens[token.position + 1 : token.position + 2]
    is_pair = any((lemma(token.key), way.key) in terms.pairs for way in following)
    for term in terms.terms:
        if token.has_content or token.is_a("liking"):
            alike = likeness(token.key, term.word, line.talk)
            weight = (CLUE if alike >= KIND_OF else 0.0) if term.is_clue else term.weight * alike
        elif token.is_a("small", "person", "choosers") and not token.is_a("ways", "light"):
            weight = 0.0
        elif is_same(token.key, term.word) if token.is_a("light") else token.key == term.word:
            weight = KIND_OF if is_pair else term.weight
        else:
            weight = 0.0
        if weight > best[0]:
            best = weight, term
    return best


def _owner(weights: list[tuple[float, Term | None]]) -> int | None:
    """The one option that a word names."""
    values = [weight for weight, _ in weights]
    best = max(values)
    return values.index(best) if best >= CLUE and values.count(best) == 1 else None


def _negated(line: Line, owners: dict[Token, int | None]) -> set[Token]:
    """An "ikke" covers the next option named, and any joined to it; or else the rest of its clause."""
    negated: set[Token] = set()
    for clause in {token.clause for token in line.main}:
        tokens = [token for token in line.main if token.clause == clause]
        for index, token in enumerate(tokens):
            is_dislike = token.is_a("disliking") and owners[token] is None
            if (token.is_a("negation", "against") and not _is_a_suggestion(tokens, index)) or is_dislike:
                is_undone = is_dislike and any(
                    each.is_a("negation") for each in tokens[max(index - 2, 0) : index]
                )
                covered = _covered(tokens, index, owners)
                if is_dislike and _is_about_what_went_before(tokens, index):
                    covered = {each for each in covered if each.position < token.position}
                # "Jeg er ikke redd for hvalen".
                negated = negated - covered if is_undone else negated | covered
    return negated


def _is_about_what_went_before(clause: list[Token], index: int) -> bool:
    """ "Bålet er farlig", but not "jeg er redd for bålet"."""
    is_said_of_it = any(token.is_a("stating") for token in clause[:index])
    return is_said_of_it and not any(token.is_a("small") for token in clause[index + 1 : index + 2])


def _is_a_suggestion(clause: list[Token], index: int) -> bool:
    """ "Kan vi ikke svømme?" """
    return index >= 2 and clause[index - 2].is_a("offering") and clause[index - 1].is_a("choosers")


def _covered(clause: list[Token], index: int, owners: dict[Token, int | None]) -> set[Token]:
    covered: set[Token] = set()
    named: int | None = None
    is_joined = False
    for token in clause[index + 1 :]:
        owner = owners[token]
        if token.is_a("turning", "negation") and named is not None:
            break
        if owner is not None and named not in (None, owner) and not is_joined:
            break
        if owner is not None:
            named, is_joined = owner, False
        is_joined = is_joined or token.is_a("joining")
        covered.add(token)
    before = {token for token in clause[:index] if named is None or owners[token] in (None, named)}
    return covered | before
