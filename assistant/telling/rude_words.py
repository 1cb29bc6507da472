"""Words that must never become a name. Any word will do as one, and it may have been misheard."""

import re

# Rude also inside a compound.
_STEMS = (
    "drit", "fitte", "fuck", "føkk", "helvet", "horung", "horeung", "idiot", "jævel", "jævl", "knull",
    "neger", "nigg", "pokker", "porno", "rasshøl", "rasshol", "ræv", "satan", "svarting", "voldt",
)  # fmt: skip
# Rude only alone or with an ending: "Kukka" and "Horatio" are names, and a "bæsjemonster" is a fine enemy.
_WORDS = (
    "asshole", "bitch", "bæsj", "cunt", "dust", "faen", "fan", "fanden", "homo", "hore", "kuk", "kødd",
    "ludder", "mongo", "nazi", "nazist", "pakkis", "penis", "pikk", "piss", "promp", "pule", "pupp",
    "runke", "rumpe", "sex", "shit", "soper", "tiss", "tispe", "tosk",
)  # fmt: skip
_BARE_WORDS = "|".join(word.removesuffix("e") for word in _WORDS)
_RUDE = re.compile(rf"{'|'.join(_STEMS)}|\b({_BARE_WORDS})(a|e|en|er|ene|s|e?hode|e?hue|e?tryne)?\b")
# "Prompe Per" is a compound that the transcript has split.
_SILLY_PREFIX = re.compile(r"^(prompe|bæsje)[ -](?=\w)")


def is_rude(name: str) -> bool:
    return any(_RUDE.search(_SILLY_PREFIX.sub(kept, name.casefold())) for kept in (r"\1", ""))
