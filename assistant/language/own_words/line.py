"""A line cut into clauses, with the part that each word plays in it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from assistant.language.morphology import lemma
from assistant.language.talk_words import TalkWords
from assistant.language.tokenized import TokenizedText

# The lists whose words say nothing of what is meant.
_EMPTY = (
    "small",
    "choosers",
    "wanting",
    "stating",
    "asking",
    "thinking",
    "hedges",
    "yes",
    "no",
    "reasons",
    "because",
)


@dataclass(frozen=True)
class Token:
    position: int
    key: str
    # The names of the talk lists that it is in, and "person", "filler", "negation" and "veto".
    parts: frozenset[str]
    clause: int = 0
    is_reason: bool = False

    def is_a(self, *parts: str) -> bool:
        return not self.parts.isdisjoint(parts)

    @property
    def as_verb(self) -> frozenset[str]:
        """The infinitives that it may be a form of. The dictionary takes "knuser" for a noun."""
        return frozenset({self.key, lemma(self.key), self.key.removesuffix("r")})

    @property
    def has_content(self) -> bool:
        return not self.is_a(*_EMPTY, "light", "ways", "person", "filler", "negation", "against", "liking")


class Line:
    def __init__(self, utterance: TokenizedText, talk: TalkWords) -> None:
        self.utterance = utterance
        self.talk = talk
        self.tokens = tuple(self._in_clauses([self._token(index) for index in range(len(utterance))]))

    @cached_property
    def main(self) -> tuple[Token, ...]:
        """Without the reason given: "vi svømmer, for det gjorde jeg i går"."""
        return tuple(token for token in self.tokens if not token.is_reason)

    @cached_property
    def content(self) -> tuple[Token, ...]:
        return tuple(token for token in self.main if token.has_content)

    @cached_property
    def opening(self) -> tuple[Token, ...]:
        """From the first word that is more than a noise or a "ja"."""
        for index, token in enumerate(self.main):
            if token.is_a("choosers", "listeners") or not token.is_a("filler", "yes", "no", "hedges"):
                return self.main[index:]
        return ()

    @property
    def main_text(self) -> str:
        return " ".join(self.utterance.words[token.position].written for token in self.main)

    @property
    def conclusion(self) -> str | None:
        """What follows the reasoning: "raketten bråker, så jeg vil ha ballongen"."""
        for token, following in reversed(list(pairwise(self.main))):
            if token.is_a("concluding") and following.is_a("choosers") and token.position > 1:
                return self.utterance.words[following.position].onwards
        return None

    @property
    def gives_a_reason(self) -> bool:
        return any(token.is_a("because", "reasons") for token in self.tokens[len(self.main) :][:1])

    def says(self, name: str) -> bool:
        """Whether it holds one of the phrases of this name."""
        said = f" {' '.join(token.key for token in self.main)} "
        return any(f" {phrase} " in said for phrase in self.talk.phrases.get(name, ()))

    def has(self, *parts: str) -> bool:
        return any(token.is_a(*parts) for token in self.main)

    def is_talk(self, known: Collection[int] = ()) -> bool:
        """Whether it is about the room, or another day. `known` are the positions of the story's words."""
        others = (token for token in self.main if token.position not in known)
        return self.says("elsewhere") or any(
            token.is_a("household", "family")
            or (token.is_a("veto") and not (token.is_a("hedges") or self.says("no_veto")))
            for token in others
        )

    @property
    def is_question(self) -> bool:
        """Not a wish such as "kan vi svømme", or "hva med brua"."""
        if self.says("looking_up"):
            return False
        if len(self.opening) < 2:
            return bool(self.opening) and self.opening[0].is_a("asking")
        first, second = self.opening[:2]
        if first.is_a("asking"):
            return not second.is_a("proposing")
        return first.is_a("stating") or (first.is_a("wanting") and second.is_a("listeners"))

    @property
    def is_wish(self) -> bool:
        """Someone at the table says what they do or want: "vi svømmer", "Emma vil ha fjæra"."""
        verb = self.verb
        return verb is not None and not verb.is_a("stating") and not self.is_past

    @property
    def is_past(self) -> bool:
        verb = self._after_the_subject
        if verb is None or not (verb.has_content or verb.is_a("light")) or verb.is_a("wanting"):
            return False
        return not verb.key.endswith("r") and lemma(verb.key) != verb.key

    @cached_property
    def verb(self) -> Token | None:
        """What the chooser does, past any "vil" and "har lyst til å"."""
        first = self._after_the_subject
        if first is None:
            return None
        rest = [token for token in self.main if token.position >= first.position]
        is_wanting = any(token.is_a("wanting", "thinking") for token in rest[:3])
        for token in rest:
            if token.has_content or token.is_a("light") or (token.is_a("stating") and not is_wanting):
                return token
        return first

    @cached_property
    def _after_the_subject(self) -> Token | None:
        for index, token in enumerate(self.opening[:3]):
            if token.is_a("choosers", "person"):
                before = self.opening[index - 1] if index else None
                if before and (before.has_content or before.is_a("light")) and before.key.endswith("r"):
                    return before
                rest = self.opening[index + 1 :]
                return next((t for t in rest if not t.is_a("filler", "person", "choosers", "negation")), None)
            if token.has_content and not token.key.endswith("r"):
                break
        return None

    def _token(self, position: int) -> Token:
        utterance, key = self.utterance, self.utterance.words[position].key
        variants = [phrase[0] for phrase in utterance.lexicon.variants.get(key, ()) if len(phrase) == 1]
        is_standard = any(key in words for words in self.talk.lists.values())
        forms = {key} if is_standard else {key, *variants}
        parts = {name for name, words in self.talk.lists.items() if not forms.isdisjoint(words)}
        if key in utterance.lists.people:
            return Token(position, key, frozenset({"person"}))
        if not parts and lemma(key) in self.talk["household"]:
            parts.add("household")
        for part, spans in self._lexicon_spans.items():
            if any(start <= position < end for start, end in spans):
                parts.add(part)
        return Token(position, key, frozenset(parts))

    @cached_property
    def _lexicon_spans(self) -> dict[str, list[tuple[int, int]]]:
        utterance, lexicon = self.utterance, self.utterance.lexicon

        def as_said(start: int, end: int) -> bool:
            key = utterance.words[start].key
            return end - start > 1 or key in lexicon.words or key in lexicon.variants

        kinds = {"filler": lexicon.fillers, "negation": lexicon.negations, "veto": lexicon.vetoes}
        return {
            part: [span for span in utterance.spans(phrases) if as_said(*span)]
            for part, phrases in kinds.items()
        }

    def _in_clauses(self, tokens: list[Token]) -> Iterator[Token]:
        clause, is_reason, has_begun = 0, False, False
        for index, token in enumerate(tokens):
            before, after = tokens[index - 1], tokens[index + 1 : index + 2]
            gives_reason = _opens_an_aside(tokens, index)
            is_new_subject = token.is_a("choosers") and not before.is_a("wanting", "thinking", "stating")
            is_new_subject = is_new_subject and any(t.is_a("wanting") or t.key.endswith("r") for t in after)
            opens = self.utterance.words[index].after_pause or token.key == "men" or is_new_subject
            if has_begun and (opens or gives_reason):
                clause += 1
                is_reason = is_reason or gives_reason
            has_begun = has_begun or token.has_content or token.is_a("ways")
            yield replace(token, clause=clause, is_reason=is_reason)


def _opens_an_aside(tokens: list[Token], index: int) -> bool:
    """A reason ("for da blir vi våte"), or more about a thing that is named ("paraply som mormor har")."""
    token, rest = tokens[index], tokens[index + 1 :]
    if token.is_a("relative"):
        return index > 0 and tokens[index - 1].has_content and not tokens[index - 1].key.endswith("r")
    if token.is_a("concluding") and len(rest) > 2 and rest[0].is_a("choosers") and rest[1].is_a("negation"):
        return True
    has_own_verb = any(each.is_a("stating", "wanting") or each.key.endswith("r") for each in rest[1:4])
    is_a_clause = (
        bool(rest) and (rest[0].is_a("choosers", "pointing", "filler") or has_own_verb) and len(rest) > 1
    )
    return token.is_a("because") or (token.is_a("reasons") and is_a_clause and rest[0].key != "å")
