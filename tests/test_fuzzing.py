import pytest

from benchmarks.durability.fuzzing import TARGETS, try_case


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.__name__)
def test_mangled_input_is_taken_or_refused_with_a_message(target):
    taken = [try_case(target, seed) for seed in range(15)]
    # Or the cases would never get past the first check.
    assert any(taken)
