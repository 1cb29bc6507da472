"""A booklet read aloud. It is started with the booklet, by `read` or from the home screen."""

from assistant.files import places
from assistant.games.descriptor import Descriptor

GAME = Descriptor(
    name="reader",
    title="Høytlesing",
    about="Et hefte, lest høyt del for del",
    cover=places.ART / "speaking.svg",
    page=places.STATIC / "reader",
    load=None,
)
