"""NB-Whisper cannot be fetched here, so an OpenAI model is given its tokeniser's settings."""

import json

import pytest

from assistant.hearing.whisper.shape import TOKENIZER
from assistant.hearing.whisper.tokens import Tokens

SENTENCE = " Goblinen angriper dvergen med en magisk pil"


@pytest.fixture
def like_nb_whisper(tiny, tmp_path):
    settings = json.loads((tiny.built / TOKENIZER).read_bytes())
    settings["model"]["dropout"] = 0.2
    settings["pre_tokenizer"]["add_prefix_space"] = True
    (tmp_path / TOKENIZER).write_text(json.dumps(settings), encoding="utf-8")
    return Tokens(tmp_path)


def test_a_training_tokeniser_splits_as_the_plain_one_does(tiny, like_nb_whisper):
    plain = Tokens(tiny.built)
    for text in (SENTENCE, "riper"):
        assert {tuple(like_nb_whisper.encode(text)) for _ in range(20)} == {tuple(plain.encode(text))}


def test_the_mark_for_silence_can_be_written_and_ends_a_transcript(tiny, like_nb_whisper):
    added = json.loads((tiny.built / TOKENIZER).read_bytes())["added_tokens"]
    (silence,) = (token["id"] for token in added if token["content"] == "<|nocaptions|>")
    assert silence in set(like_nb_whisper.writable()) & set(like_nb_whisper.stops)
