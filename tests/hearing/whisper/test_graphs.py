"""Our graphs, proved against transformers."""

import numpy as np
import pytest

from assistant.audio.samples import HEARING_RATE
from assistant.hearing.whisper.decoder import Decoder, Prefix
from assistant.hearing.whisper.encoder import LISTENING, Encoder, spectrogram
from assistant.hearing.whisper.features import log_mel
from assistant.hearing.whisper.tokens import Tokens
from tests.spoken import scene

TEXTS = (" Alven angriper trollet", " Alven helbreder dvergen", " Magisk pil")


@pytest.fixture(scope="module")
def speech():
    return scene(0.3, "alven angriper trollet", 0.2)


@pytest.fixture(scope="module")
def oracle(tiny, speech):
    """The log-probability of each token of the texts, in full precision and with all 30 seconds."""
    import torch
    from transformers import WhisperForConditionalGeneration

    model, tokens = WhisperForConditionalGeneration.from_pretrained(tiny.fetch()), Tokens(tiny.built)
    mel = spectrogram(speech, model.config.max_source_positions, model.config.num_mel_bins)
    allowed, scores = tokens.writable(), []
    with torch.no_grad():
        encoded = model.model.encoder(torch.tensor(mel)[None])
        for text in map(tokens.encode, TEXTS):
            logits = model(
                encoder_outputs=encoded, decoder_input_ids=torch.tensor([tokens.opening + text])
            ).logits
            rows = logits[0, len(tokens.opening) - 1 : -1]
            scores += (rows[range(len(text)), text] - rows[:, allowed].logsumexp(-1)).tolist()
    return np.array(scores)


def our_scores(tiny, samples, *, as_tree=True):
    encoder, decoder, tokens = Encoder(tiny.built), Decoder(tiny.built), Tokens(tiny.built)
    encoding = encoder.encode(samples)
    root = Prefix(None, tokens.opening[0], source=LISTENING).followed_by(tokens.opening[1:])
    texts = [tokens.encode(text) for text in TEXTS]
    if as_tree:
        decoder.run([root.followed_by(text) for text in texts], encoding)
    scores = []
    for text in texts:
        for index, token in enumerate(text):
            prefix = root.followed_by(text[:index])
            decoder.run([prefix], encoding)
            scores.append(decoder.scores(prefix, [token])[0])
    return np.array(scores)


@pytest.mark.parametrize("bins", [80, 128])
def test_the_spectrogram_is_whispers(speech, bins):
    from transformers import WhisperFeatureExtractor

    theirs = WhisperFeatureExtractor(feature_size=bins)(speech, sampling_rate=HEARING_RATE).input_features[0]
    ours = log_mel(np.pad(speech, (0, 30 * HEARING_RATE - len(speech))), bins)
    assert np.abs(ours - theirs).max() < 1e-3


@pytest.mark.parametrize("as_tree", [True, False], ids=["one masked call", "token by token"])
def test_scores_are_close_to_those_of_the_whole_model(tiny, speech, oracle, as_tree):
    error = np.abs(our_scores(tiny, speech, as_tree=as_tree) - oracle).mean()
    error_with_other_speech = np.abs(our_scores(tiny, scene(0.3, "magisk pil", 0.2)) - oracle).mean()
    assert error < 0.6 < error_with_other_speech / 2
