"""The languages that can be listened to. The games are Norwegian; English is for measuring."""

from assistant.language.numbers import spell

NORWEGIAN = "no"

_ENGLISH_NUMBERS = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)

NUMBER_WORDS = {NORWEGIAN: [spell(number) for number in range(101)], "en": _ENGLISH_NUMBERS.split()}
"""For each language, the words that a recogniser may write as digits, from zero up."""
