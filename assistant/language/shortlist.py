"""Rules out the templates that need a word nobody said, which is nearly all of them."""

from assistant.language.lists import FREE_TEXT_LENGTHS
from assistant.language.template import Choice, ListSlot, Literal, Series, Template, TextOnly
from assistant.language.tokenized import TokenizedText


class Shortlist:
    def __init__(self, utterance: TokenizedText) -> None:
        self._lists = utterance.lists
        self._said = frozenset(key for readings in utterance.readings for key in readings)
        self._options: dict[Choice, list[Template]] = {}

    def options(self, choice: Choice) -> list[Template]:
        """Those of `choice.longer_options` that might match somewhere."""
        if choice not in self._options:
            self._options[choice] = [option for option in choice.longer_options if self.allows(option)]
        return self._options[choice]

    def allows(self, template: Template) -> bool:
        match template:
            case Literal():
                return template.key in self._said
            case Series():
                return template.plain_words <= self._said and all(map(self.allows, template.other_parts))
            case Choice():
                return (
                    template.is_optional
                    or not self._said.isdisjoint(template.single_words)
                    or bool(self.options(template))
                )
            case TextOnly():
                return self.allows(template.inner)
            case ListSlot() if template.source not in FREE_TEXT_LENGTHS:
                return not self._said.isdisjoint(self._lists[template.source].by_first_word)
            case _:
                return True
