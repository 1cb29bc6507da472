import re

from assistant.files.art import pictures
from assistant.files.places import STATIC
from assistant.games.helter.cards import GIFT_KINDS
from assistant.games.helter.content import load_content as load_helter
from assistant.games.moren.content import load_content as load_moren
from assistant.story.adventure import PICTURES


def test_everything_in_the_games_has_a_picture_of_its_own():
    helter = load_helter()
    needed = {*helter.classes, *helter.bestiary, *PICTURES, *(role.id for role in load_moren().roles)}
    needed |= {f"gift-{gift}" for gift in GIFT_KINDS}
    assert needed - pictures().keys() == set()
    assert len({pictures()[name].read_bytes() for name in needed}) == len(needed)


def test_every_picture_that_the_page_names_is_there():
    source = "".join(path.read_text("utf-8") for path in STATIC.rglob("*") if path.suffix in (".js", ".html"))
    named = set(re.findall(r'(?:picture\("|tile\("|badge\("|fallback: "|art/)([\w-]+)[".]', source))
    assert {"undo", "monster"} < named
    assert named - pictures().keys() == set()
