"""Self-corrections, where the last word wins: "på trollet, nei vent, på goblinen"."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.language.lexicon import Phrase
from assistant.language.tokenized import Mention, Span, TokenizedText
from assistant.language.words import Word

Words = tuple[Word, ...]

_LONGEST_CONTRAST = 5
_WORDS_AROUND_A_FRAGMENT = 3
_CHOOSING = frozenset({("ta",), ("tar",), ("velg",), ("velger",)})
_ONESELF = frozenset({("meg",), ("seg",)})
_WITH = frozenset({("med",)})
_NOT = frozenset({("ikke",)})
_ARTICLES = frozenset({("den",), ("det",)})
_MEANT = (("mener", "jeg"), ("mente", "jeg"))
_EMPHASIS = ((), ("var", "det"), ("er", "det"), ("ble", "det"), ("blir", "det"), ("likevel",))


def first_correction(utterance: TokenizedText) -> Span | None:
    """Where the speaker breaks off. "Nei, nei vent, jeg mener" is one break."""
    markers = utterance.spans(utterance.lexicon.corrections)
    if not markers:
        return None
    start, end = markers[0]
    for next_start, next_end in markers:
        if next_start <= end or utterance.is_filler(end, next_start):
            end = max(end, next_end)
    return start, end


def without_contrast(utterance: TokenizedText) -> Words | None:
    """ "Ikke trollet, men goblinen" and "goblinen, ikke trollet" both mean the goblin."""
    words = tuple(utterance.words)
    for start, end in utterance.spans(_NOT):
        before, after = _mentions(utterance, 0, start), _mentions(utterance, end, len(words))
        if not before and _opens_with_one_of_two_rivals(utterance, after, end):
            return words[:start] + _unpaused(words[after[0].end :])
        for but_start, but_end in utterance.spans(frozenset({("men",)})):
            if 0 < but_start - end <= _LONGEST_CONTRAST and any(_mentions(utterance, end, but_start)):
                return words[:start] + _unpaused(words[but_end:])
        if len(after) == 1 and after[0].start - end <= 1 and utterance.is_filler(after[0].end, len(words)):
            rivals = [mention for mention in before if mention.kinds == after[0].kinds]
            # Only straight after its rival: in "Ola helbreder ikke Kari" the negation is of the verb.
            if rivals and utterance.is_filler(rivals[-1].end, start):
                return words[:start]
    return None


def without_slip(utterance: TokenizedText) -> Words | None:
    """The correction may be marked after it is made: "på goblinen, trollet mener jeg"."""
    if len(utterance.mentions) < 2:
        return None
    slip, meant = utterance.mentions[-2:]
    if not (slip.kinds == meant.kinds and utterance.is_filler(slip.end, meant.start)):
        return None
    if not any(utterance.follow(phrase, meant.end) for phrase in _MEANT):
        return None
    words = tuple(utterance.words)
    return words[: slip.start] + _unpaused(words[meant.start :])


def repairs(utterance: TokenizedText, correction: Span) -> Iterator[Words]:
    """The sentences that the speaker may have meant, most likely first, keeping some of the beginning."""
    words = tuple(utterance.words)
    start, end = correction
    old, new = _mentions(utterance, 0, start), _mentions(utterance, end, len(words))
    after = _unpaused(words[end:])
    if utterance.is_filler(end, len(words)):
        return
    if len(new) == 2 and new[0].kinds == new[1].kinds and utterance.has(_NOT, end, new[0].start):
        # "Nei, ikke trollet, goblinen" names the slip once more.
        end, new = new[0].end, new[1:]
        after = _unpaused(words[end:])
    if len(new) == 1 and _is_fragment(utterance, end, new[0]):
        fragment = _unpaused(words[new[0].start : new[0].end])
        for mention in sorted(old, key=lambda mention: (-len(mention.kinds & new[0].kinds), -mention.start)):
            if mention.kinds & new[0].kinds:
                yield words[: mention.start] + fragment + words[mention.end : start]
        for cut in range(start, 0, -1):
            yield words[:cut] + after
    elif utterance.starts_with(_WITH, end) and (replaced := _last_start(utterance, _WITH, start)):
        yield words[:replaced] + after
    elif not new and old and utterance.starts_with(_ONESELF, end):
        yield words[: old[-1].start] + after
        yield words[:start] + after
    elif old and utterance.is_filler(0, old[0].start) and not _has_own_subject(utterance, end, new):
        yield words[: old[0].end] + after


def _opens_with_one_of_two_rivals(utterance: TokenizedText, mentions: list[Mention], start: int) -> bool:
    if len(mentions) != 2 or mentions[0].kinds != mentions[1].kinds:
        return False
    return mentions[0].start - start <= 1 and utterance.words[mentions[0].end].after_pause


def _is_fragment(utterance: TokenizedText, start: int, mention: Mention) -> bool:
    """A name or a number with no verb of its own: "på goblinen", "det var en sekser"."""
    lexicon = utterance.lexicon
    lead_in = [
        position
        for position in range(start, mention.start)
        if not utterance.is_filler(position, position + 1) and not _is_adjective(utterance, position, start)
    ]
    small_words = lexicon.not_names | lexicon.subjects | lexicon.question_openers
    return (
        _is_only_emphasis(utterance, mention.end)
        and len(lead_in) <= _WORDS_AROUND_A_FRAGMENT
        and all(utterance.starts_with(small_words | _CHOOSING, position) for position in lead_in)
    )


def _is_adjective(utterance: TokenizedText, position: int, start: int) -> bool:
    """The "store" of "det store trollet"."""
    return (
        position > start
        and utterance.words[position].key.endswith("e")
        and (utterance.starts_with(_ARTICLES, position - 1) or _is_adjective(utterance, position - 1, start))
        and position not in utterance.weighty
    )


def _is_only_emphasis(utterance: TokenizedText, start: int) -> bool:
    """Nothing more is said from `start`, except perhaps the "var det" of "nei, goblinen var det"."""
    ends = (utterance.follow(phrase, start) for phrase in _EMPHASIS)
    return any(end and utterance.is_filler(end[0], len(utterance)) for end in ends)


def _has_own_subject(utterance: TokenizedText, start: int, mentions: list[Mention]) -> bool:
    return any(
        utterance.starts_with(utterance.lexicon.subjects, position)
        or any(mention.start == position for mention in mentions)
        for position in utterance.past_fillers[start]
    )


def _last_start(utterance: TokenizedText, phrases: frozenset[Phrase], before: int) -> int | None:
    return max((start for start, _ in utterance.spans(phrases) if start < before), default=None)


def _mentions(utterance: TokenizedText, start: int, end: int) -> list[Mention]:
    return [mention for mention in utterance.mentions if start <= mention.start and mention.end <= end]


def _unpaused(words: Words) -> Words:
    return tuple(replace(word, after_pause=False) if not index else word for index, word in enumerate(words))
