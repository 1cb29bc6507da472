"""How far a long job has come, for a terminal or a page to show."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Step:
    # For people, in Bokmål.
    label: str
    done: int
    total: int
    unit: Literal["B", "setning"] = "B"


Progress = Callable[[Step], None]
"""May be called from any thread."""


class ProgressBar:
    """On standard error, also when that is not a terminal: a long silence looks like a hang."""

    def __init__(self) -> None:
        self._bar: Any = None
        self._shown: Step | None = None

    def __call__(self, step: Step) -> None:
        from tqdm import tqdm

        if step == self._shown:
            return
        if not self._shown or self._shown.label != step.label:
            self.close()
            self._bar = tqdm(
                desc=step.label,
                total=step.total,
                initial=step.done,
                unit=step.unit,
                unit_scale=step.unit == "B",
                mininterval=0.1 if sys.stderr.isatty() else 5,
            )
        self._shown = step
        self._bar.update(step.done - self._bar.n)
        if step.done >= step.total:
            self.close()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
