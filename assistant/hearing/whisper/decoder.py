"""The decoder, as a growing tree of token prefixes."""

from collections.abc import Sequence
from functools import reduce
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.hearing.whisper.encoder import Encoding
from assistant.hearing.whisper.features import Floats
from assistant.hearing.whisper.runtime import HIDDEN, numbered, open_session, shrinking
from assistant.hearing.whisper.shape import DECODER, EMBEDDINGS, read_shape


class Prefix:
    """A run of tokens, known by its last token and its parent. `Decoder.run` fills in the rest."""

    memory: Floats
    state: Floats
    best: int
    best_score: float

    def __init__(self, parent: "Prefix | None", token: int, source: int = 0) -> None:
        self.parent = parent
        self.token = token
        # Which row of the masks in the `Encoding` this prefix listens through.
        self.source = source
        self.position: int = parent.position + 1 if parent else 0
        self.is_run = False
        # The log-probability that the phrase ends here, once it has been worked out.
        self.ending: float | None = None
        self._children: dict[int, Prefix] = {}

    @staticmethod
    def of(tokens: Sequence[int], source: int) -> "Prefix":
        return Prefix(None, tokens[0], source).followed_by(tokens[1:])

    def then(self, token: int) -> "Prefix":
        if token not in self._children:
            self._children[token] = Prefix(self, token, self.source)
        return self._children[token]

    def followed_by(self, tokens: Sequence[int]) -> "Prefix":
        return reduce(Prefix.then, tokens, self)

    def size(self) -> int:
        return 1 + sum(child.size() for child in self._children.values())

    def keep_only(self, depth: int) -> None:
        """Lets go at once of all that is more than `depth` tokens further on."""
        for child in self._children.values():
            child.keep_only(max(depth - 1, 0))
        if not depth:
            self._children.clear()

    def lineage(self) -> list["Prefix"]:
        """From the first token to this one."""
        line = [self]
        while line[-1].parent:
            line.append(line[-1].parent)
        return line[::-1]


class Decoder:
    def __init__(self, folder: Path, threads: int | None = None) -> None:
        shape = read_shape(folder)
        self._memory_shape = (2 * shape.decoder_layers, shape.d_model)
        self._session = open_session(folder / DECODER, threads)
        self._embeddings = np.asarray(np.load(folder / EMBEDDINGS, mmap_mode="r"))

    def run(self, prefixes: Sequence[Prefix], encoding: Encoding, *, shrinks: bool = False) -> None:
        """One decoder call for these prefixes, and for any of their ancestors that have not been run."""
        everyone = dict.fromkeys(ancestor for prefix in prefixes for ancestor in prefix.lineage())
        past = [prefix for prefix in everyone if prefix.is_run]
        new = [prefix for prefix in everyone if not prefix.is_run]
        if not new:
            return
        inputs = {
            "embedded": self._embeddings[[prefix.token for prefix in new]].astype(np.float32)[None],
            "positions": np.array([[prefix.position for prefix in new]], np.int64),
            "text_mask": _tree_mask(past, new)[None, None],
            "sound_mask": encoding.masks[[prefix.source for prefix in new]][None, None],
        }
        parts, width = self._memory_shape
        remembered = np.empty((parts, len(past), width), np.float32)
        for column, prefix in enumerate(past):
            remembered[:, column] = prefix.memory
        inputs |= numbered("past", remembered) | numbered("sound", encoding.sound)

        memory, state, best, best_score = self._session.run(None, inputs, shrinking() if shrinks else None)
        for row, prefix in enumerate(new):
            prefix.memory, prefix.state = memory[:, row].copy(), state[0, row].copy()
            prefix.best, prefix.best_score = int(best[0, row]), float(best_score[0, row])
            prefix.is_run = True

    def scores(self, prefix: Prefix, tokens: Sequence[int]) -> NDArray[np.float64]:
        """The log-probability of each token after a prefix that has been run."""
        # Worked out from the state, which is a seventieth of the size of a row of all the scores.
        rows = self._embeddings[[prefix.best, *tokens]].astype(np.float32)
        logits = np.einsum("td,d->t", rows, prefix.state).astype(np.float64)
        return np.asarray(np.minimum(logits[1:] - logits[0] + prefix.best_score, 0.0))


def _tree_mask(past: list[Prefix], new: list[Prefix]) -> Floats:
    """Each new prefix sees itself and its ancestors."""
    columns = {prefix: column for column, prefix in enumerate(past + new)}
    mask = np.full((len(new), len(columns)), HIDDEN)
    for row, prefix in enumerate(new):
        mask[row, [columns[ancestor] for ancestor in prefix.lineage()]] = 0
    return mask
