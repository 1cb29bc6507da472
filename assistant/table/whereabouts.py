"""What tells the game at one table from the game at another."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Whereabouts:
    # Where it is saved. None for a game that is not kept, which has only its `run_id`.
    folder: Path | None = None
    run_id: str = field(default_factory=lambda: secrets.token_hex(8))
