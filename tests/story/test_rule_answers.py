import pytest

from assistant.errors import FileFault
from assistant.story.rule_answers import load_rule_answers


@pytest.mark.parametrize(
    ("second", "cause"),
    [("topic: b, phrases: [Pil]", "hører allerede til «a»"), ("topic: a, phrases: [bue]", "to ganger")],
)
def test_a_topic_or_a_phrase_has_one_answer(tmp_path, second, cause):
    path = tmp_path / "rule-answers.yaml"
    path.write_text(f"answers:\n- {{topic: a, phrases: [pil], answer: Ja.}}\n- {{{second}, answer: Nei.}}\n")
    with pytest.raises(FileFault, match=cause) as raised:
        load_rule_answers(path)
    assert raised.value.line == 3
