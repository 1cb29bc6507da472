"""Long work, each on a thread of its own, with its progress kept for the page to show."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace

from assistant.errors import for_people
from assistant.files.progress import Progress, Step

Work = Callable[[Callable[[str], None], Progress], object]
"""Is given a function to tell what it is doing, and one to tell how far it has come."""


@dataclass(frozen=True)
class Job:
    title: str
    is_running: bool = True
    # None while it is not known how much is left.
    percent: int | None = None
    message: str = ""
    fault: str = ""


class Jobs:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._jobs: dict[str, Job] = {}
        self._lock = threading.Lock()

    def all(self) -> dict[str, Job]:
        return dict(self._jobs)

    def is_running(self, key: str) -> bool:
        return key in self._jobs and self._jobs[key].is_running

    def forget(self, key: str) -> None:
        """For a job that has ended, and whose fault no longer matters."""
        with self._lock:
            self._jobs.pop(key, None)
        self._changed()

    def start(self, key: str, title: str, work: Work, then: Callable[[], object] = tuple) -> None:
        """Does nothing if this job is running already. `then` is called if it goes well."""
        with self._lock:
            if self.is_running(key):
                return
            self._jobs[key] = Job(title)
        self._changed()
        threading.Thread(target=self._run, args=(key, work, then), name=title, daemon=True).start()

    def _run(self, key: str, work: Work, then: Callable[[], object]) -> None:
        def report(job: Job) -> None:
            if job != self._jobs[key]:
                self._jobs[key] = job
                self._changed()

        def tell(message: str) -> None:
            report(replace(self._jobs[key], message=message, percent=None))

        def progress(step: Step) -> None:
            percent = 100 * step.done // step.total if step.total else None
            report(replace(self._jobs[key], message=step.label, percent=percent))

        try:
            work(tell, progress)
        # Whatever it is, the page must not go on showing a job that has died.
        except Exception as error:
            report(replace(self._jobs[key], is_running=False, fault=for_people(error)))
        else:
            report(replace(self._jobs[key], is_running=False, percent=100))
            then()
