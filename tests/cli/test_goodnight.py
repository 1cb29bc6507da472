"""A next time is promised only when the game is kept."""

import pytest

from tests.typed_play import typed_play  # noqa: F401


@pytest.mark.parametrize(
    ("is_saved", "options", "is_promised"),
    [(True, [], True), (True, ["--dry-run"], False), (False, [], False)],
)
def test_goodnight(typed_play, tmp_path, is_saved, options, is_promised):  # noqa: F811
    save = ["--save", tmp_path / "spill"] if is_saved else []
    lines = ["god natt"] if is_saved else ["Ola er dverg", "god natt"]
    typed_play("Ola er dverg", options=save)
    said = typed_play(*lines, options=[*save, *options]).last
    assert said.endswith("God natt!") and ("neste gang" in said) == is_promised
