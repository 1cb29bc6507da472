"""Whisper's tokens, looked up by their text so that no id is taken for granted."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tokenizers import Tokenizer
from tokenizers.pre_tokenizers import ByteLevel

from assistant.errors import FileFault
from assistant.hearing.whisper.shape import TOKENIZER
from assistant.language.languages import NORWEGIAN

_WRITABLE = re.compile(r"[ ']?[A-Za-zÆØÅæøåÉéèêóòôÄÖäöü]+| ?[0-9]+|[.,!?'-]|\.\.\.")
# NB-Whisper marks silence with the first. Newer models call it by the second name.
_SILENCE = ("<|nocaptions|>", "<|nospeech|>")


class Tokens:
    def __init__(self, folder: Path, language: str = NORWEGIAN) -> None:
        self.language = language
        self._path = folder / TOKENIZER
        try:
            self._tokenizer = Tokenizer.from_file(str(self._path))
        except Exception:  # The library raises nothing more exact.
            raise FileFault(self._path, "filen mangler eller er skadet. Hent modellen på nytt.") from None
        # A model may ship the tokeniser that it was trained with, which splits words at random.
        self._tokenizer.model.dropout = None
        self._tokenizer.pre_tokenizer = ByteLevel(add_prefix_space=False)
        self.piece = cache(self._piece)
        opening = ("<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>")
        self.opening = [self._named(name) for name in opening]
        self._end_of_text = self._named("<|endoftext|>")
        silence = (self._tokenizer.token_to_id(name) for name in _SILENCE)
        # These end a transcript, and a phrase may also end with a mark.
        self.stops = [self._end_of_text, *(token for token in silence if token is not None)]
        self.endings = [*self.stops, *(self._named(mark) for mark in (".", "!", "?", "..."))]

    def encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(tokens)).strip()

    def _piece(self, token: int) -> str:
        """With its leading space, if it begins a word."""
        return str(self._tokenizer.decode([token]))

    def is_mark(self, token: int) -> bool:
        """A comma or a hyphen, which is written but not said."""
        return self.piece(token) in (",", "-")

    def writable(self) -> list[int]:
        """The tokens that a transcript may use: no other scripts, timestamps or sound effects."""
        texts = self._tokenizer.decode_batch([[token] for token in range(self._end_of_text)])
        return [token for token, text in enumerate(texts) if _WRITABLE.fullmatch(text)] + self.stops

    def _named(self, name: str) -> int:
        token = self._tokenizer.token_to_id(name)
        if token is None:
            raise FileFault(self._path, f"modellen mangler {name}. Velg en Whisper-modell som kan norsk.")
        return int(token)
