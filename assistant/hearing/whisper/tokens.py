"""Whisper's tokens, looked up by their text so that no id is taken for granted."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer

from assistant.errors import FileFault
from assistant.hearing.whisper.shape import TOKENIZER

_OPENING = ("<|startoftranscript|>", "<|no|>", "<|transcribe|>", "<|notimestamps|>")
_NORWEGIAN = re.compile(r" ?[A-Za-zÆØÅæøåÉéèêóòôÄÖäöü]+| ?[0-9]+|[.,!?'-]|\.\.\.")


class Tokens:
    def __init__(self, folder: Path) -> None:
        self._path = folder / TOKENIZER
        try:
            self._tokenizer = Tokenizer.from_file(str(self._path))
        except Exception:  # The library raises nothing more exact.
            raise FileFault(self._path, "filen mangler eller er skadet. Hent modellen på nytt.") from None
        self.piece = lru_cache(maxsize=None)(self._piece)
        self.opening = [self._named(name) for name in _OPENING]
        self.end_of_text = self._named("<|endoftext|>")
        self.comma = self._named(",")
        # Any of these may close a phrase.
        self.endings = [self.end_of_text, *(self._named(mark) for mark in (".", "!", "?", "..."))]

    def encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(tokens)).strip()

    def _piece(self, token: int) -> str:
        """With its leading space, if it begins a word."""
        return str(self._tokenizer.decode([token]))

    def norwegian(self) -> list[int]:
        """The tokens that a Norwegian transcript may use: no other scripts, timestamps or sound effects."""
        texts = self._tokenizer.decode_batch([[token] for token in range(self.end_of_text)])
        return [token for token, text in enumerate(texts) if _NORWEGIAN.fullmatch(text)] + [self.end_of_text]

    def _named(self, name: str) -> int:
        token = self._tokenizer.token_to_id(name)
        if token is None:
            raise FileFault(self._path, f"modellen mangler {name}. Velg en Whisper-modell som kan norsk.")
        return int(token)
