"""Which option a line picks: by name in any form, by what was said of it, by place, or by leaving one out."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from assistant.language.asked import Option
from assistant.language.numbers import NUMBERS, ORDINALS
from assistant.language.own_words.evidence import Evidence, evidence_in
from assistant.language.own_words.line import Line, Token
from assistant.language.own_words.terms import WAY, Question

# Strays are words that neither an option nor the story accounts for.
_STRAYS_AMID_TALK = 1
_STRAYS_IN_AN_ANSWER = 3
_MOST_STRAYS = 5
_CLEAR_LEAD = 0.4


@dataclass(frozen=True)
class Pick:
    # Several when the line fits them all.
    options: tuple[Option, ...]
    is_sure: bool = False
    # True when it is named, and the line holds nothing else.
    is_plain: bool = False
    # True when it is not named, but only described.
    is_described: bool = False


def pick(line: Line, question: Question) -> Pick | None:
    asked = question.asked
    if not question.options or (asked.needs_cue and not question.has_background(line)):
        return None
    evidence = evidence_in(line, question)
    known = {position for each in evidence for position in each.fitting}
    known |= {token.position for token in line.main if question.is_topic(token)}
    left = [each for each in evidence if not each.is_ruled_out]
    ranked = sorted((each for each in left if each.score >= WAY), key=lambda each: -each.score)
    if line.is_talk(known) or line.is_past:
        return None
    is_narrowed = len(left) < len(evidence)
    if not (is_narrowed or any(each.is_named for each in ranked)) and (
        placed := _by_place(line, question, known)
    ):
        return placed
    if asked.by_place_only:
        return None
    if ranked:
        return _among(ranked, line, question, known)
    if line.is_question:
        return None
    return _by_leaving_out(evidence, line, question, known) if is_narrowed else _by_yes_or_no(line, question)


def _among(ranked: Sequence[Evidence], line: Line, question: Question, known: set[int]) -> Pick | None:
    best = max(ranked, key=lambda each: (_does_the_deed(line, each), each.score))
    strays = [token for token in line.content if token.position not in known]
    is_echo = _is_echo(line, best)
    is_guess = len(question.options) == 1 and line.says("guessing")
    if len(strays) > _MOST_STRAYS or (line.is_question and not (is_echo or is_guess)):
        return None
    rivals = [each for each in ranked if each is best or _is_rival(line, each, best)]
    if len(rivals) > 1:
        return (
            Pick(tuple(each.terms.option for each in rivals)) if len(strays) <= _STRAYS_IN_AN_ANSWER else None
        )
    option, is_remark = (best.terms.option,), _is_remark(line, best, question) and not is_echo
    if not best.is_named:
        if is_remark or len(strays) > 1:
            return None
        is_sure = not (strays or _does_something_else(line, best, question))
        return Pick(option, is_sure or _refers(line), is_described=True)
    if is_remark:
        return Pick(option) if len(strays) <= 1 else None
    opens_with_it = bool(line.opening) and line.opening[0].position in best.fitting
    is_an_answer = line.is_wish or opens_with_it or is_echo or line.has("liking", "thinking", "hedges")
    is_an_answer = is_an_answer or question.has_background(line)
    allowed = _STRAYS_IN_AN_ANSWER if is_an_answer else 1
    if question.asked.is_amid_talk:
        allowed = _STRAYS_AMID_TALK + line.is_wish if is_an_answer else 0
    if len(strays) > allowed + 1 and not line.is_wish:
        return None
    is_sure = len(strays) <= allowed and not _does_something_else(line, best, question)
    return Pick(option, is_sure, is_plain=is_sure and not strays)


def _is_echo(line: Line, evidence: Evidence) -> bool:
    """It says what the story asked to hear: "har du sett krona til dronninga"."""
    first_words = " ".join(evidence.terms.option.name.lower().split()[:2])
    return line.main_text.lower().startswith(first_words) or (
        bool(line.opening) and line.opening[0].key == first_words.split()[0]
    )


def _does_the_deed(line: Line, evidence: Evidence) -> bool:
    return any(
        evidence.terms.is_its_verb(token, line.talk)
        for token in line.main
        if token.position in evidence.support
    )


def _is_rival(line: Line, other: Evidence, best: Evidence) -> bool:
    """The deed decides: "krabbe under elefanten" is no way to wash it."""
    if _does_the_deed(line, best) and not _does_the_deed(line, other) and not line.has("joining"):
        return False
    has_own_name = other.is_named and not other.support.keys() <= best.support.keys()
    return has_own_name or (other.is_named >= best.is_named and best.score - other.score < _CLEAR_LEAD)


def _refers(line: Line) -> bool:
    """ "Den som bråker", "dit det plasker"."""
    return any(token.is_a("relative", "there") for token in line.main[:-1])


def _is_remark(line: Line, evidence: Evidence, question: Question) -> bool:
    """ "Eplet er rødt" says something about it, while "det er eplet" and "den er i kiosken" pick it."""
    if line.is_wish or line.has("liking") or _refers(line) or line.says("looking_up"):
        return False
    clauses = {line.tokens[position].clause for position in evidence.support}
    for index, token in enumerate(line.main):
        if token.is_a("stating") and token.clause in clauses and token.position not in evidence.fitting:
            subject = line.main[index - 1] if index else token
            is_in_the_story = subject.is_a("pointing") or question.is_in_the_story(subject)
            return not (is_in_the_story and min(evidence.support) > token.position)
    return False


def _does_something_else(line: Line, evidence: Evidence, question: Question) -> bool:
    """The right thing with the wrong deed, or the right deed on the wrong thing."""
    terms, verb, talk = evidence.terms, line.verb, line.talk
    first = min(evidence.support)
    own_words = {term.word for term in terms.terms if not term.is_clue}
    if any(t.is_a("avoiding") and t.key not in own_words for t in line.tokens[max(first - 2, 0) : first]):
        return True
    if _does_the_deed(line, evidence):
        named = [token for token in line.content if token.position in evidence.naming]
        return terms.has_object and len(named) == 1 and _has_other_object(line, named[0], evidence, question)
    if verb is None or not verb.has_content or verb.position in evidence.fitting or verb.position >= first:
        return False
    deed = verb.as_verb
    if deed & talk["going"] or any(deed & token.as_verb for token in question.last_question.tokens):
        return any(other.verb in deed for other in question.options if other is not terms) and bool(
            terms.verb
        )
    return bool(deed & (talk["spoiling"] | talk["daring"]) or (deed & talk["kind"] and terms.verb))


def _has_other_object(line: Line, verb: Token, evidence: Evidence, question: Question) -> bool:
    after = [token for token in line.main if token.position > verb.position and token.clause == verb.clause]
    thing = next((token for token in after if not token.is_a("articles", "filler", "choosers")), None)
    if (
        thing is None
        or not thing.has_content
        or thing.position in evidence.fitting
        or question.is_topic(thing)
    ):
        return False
    # "En lang en" is the thing itself.
    return not (thing is not after[-1] and after[-1].is_a("articles"))


def _by_place(line: Line, question: Question, known: set[int]) -> Pick | None:
    options = question.in_order
    places = {token: place for token in line.main if (place := _place(line, token, len(options))) is not None}
    others = [token for token in line.content if token not in places and not token.is_a("placed")]
    if len(set(places.values())) != 1 or len(options) < 2 or line.is_question:
        return None
    place = next(iter(places.values()))
    if any(token.position not in known for token in others) or not 0 <= place < len(options):
        return None
    if line.has("negation") and question.asked.is_amid_talk:
        return None
    if line.has("negation"):
        rest = tuple(terms.option for terms in options if terms is not options[place])
        return Pick(rest, is_sure=len(rest) == 1)
    return Pick((options[place].option,), is_sure=True)


def _place(line: Line, token: Token, count: int) -> int | None:
    if token.key in ORDINALS:
        return ORDINALS.index(token.key)
    if token.key in NUMBERS and token.position and line.tokens[token.position - 1].is_a("numbering"):
        return NUMBERS[token.key] - 1
    if token.is_a("last"):
        return count - 1
    if token.is_a("middle") and count % 2:
        return count // 2
    return 0 if token.is_a("first") else None


def _by_leaving_out(
    evidence: Sequence[Evidence], line: Line, question: Question, known: set[int]
) -> Pick | None:
    strays = [t for t in line.content if t.position not in known and not t.is_a("disliking", "declining")]
    left = [each for each in evidence if not each.is_ruled_out]
    is_by_name = all(max(each.against.values()) > WAY for each in evidence if each.is_ruled_out)
    if not (left and is_by_name) or len(strays) > 1 or question.asked.is_amid_talk:
        return None
    # Nobody says "båten ikke", so it was misheard.
    if any(token.position in known and after.is_a("negation") for token, after in pairwise(line.main[-2:])):
        return None
    # "Båten er ikke stor" and "jeg kan ikke svømme" may be mere remarks.
    is_declined = line.has("disliking", "declining") or not (line.has("stating") or line.says("unable"))
    return Pick(
        tuple(each.terms.option for each in left), is_sure=is_declined and not strays and len(left) == 1
    )


def _by_yes_or_no(line: Line, question: Question) -> Pick | None:
    is_no = line.has("no", "negation")
    is_yes = line.has("yes") or any(token.is_a("willing") for token in line.main[-2:])
    if line.content or line.has("thinking", "hedges") or not (is_yes or is_no):
        return None
    side = "no" if is_no else "yes"
    options = [t for t in question.options if t.option.name.split()[0].strip(",").lower() in line.talk[side]]
    asking = question.last_question
    if not options and asking.opening and asking.opening[0].is_a("wanting") and not asking.has("either"):
        offered = question.named_in(asking) if len(question.options) > 1 else question.options
        if len(offered) == 1:
            options = [terms for terms in question.options if (terms is offered[0]) != is_no]
    return Pick(tuple(terms.option for terms in options), is_sure=len(options) == 1) if options else None
