"""`{du/dere}` in a line or a written answer: the first form is for one player, and the second for several."""

import re

# A form may hold a line's fields, such as {who}.
_FORM = r"((?:[^{}/]|\{[^{}/]*\})*)"
_FORMS = re.compile(rf"\{{{_FORM}/{_FORM}\}}")


def addressed(written: str, to_one: bool) -> str:
    """For what an author wrote. Names and other words from the players go in afterwards."""
    return _FORMS.sub(r"\1" if to_one else r"\2", written)
