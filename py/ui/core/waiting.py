"""Work that waits for a pack of code to download."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from base.packs import NotHere

Job = Callable[[], object]


@dataclass
class _Wait:
    jobs: list[Job]
    failed: bool = False


class Waiting:
    """A job that imports what is not here is run again once it is, so it must change nothing before then.

    Its owner's later jobs wait behind it. `fetch` gets a pack, and reports whether that worked.
    `guarded` runs a job and deals with its bugs.
    """

    def __init__(
        self, fetch: Callable[[str, Callable[[bool], None]], None], guarded: Callable[[Job], None]
    ) -> None:
        self._fetch, self._guarded = fetch, guarded
        self._waits: dict[str, _Wait] = {}

    def __contains__(self, owner: str) -> bool:
        return owner in self._waits

    def has_failed(self, owner: str) -> bool:
        return owner in self._waits and self._waits[owner].failed

    def attempt(self, owner: str, job: Job) -> None:
        if owner in self._waits:
            self._waits[owner].jobs.append(job)
            return
        try:
            job()
        except NotHere as lack:
            self.hold(owner, lack.pack, job)

    def hold(self, owner: str, pack: str, *jobs: Job) -> None:
        def fetched(worked: bool) -> None:
            wait.failed = not worked
            if worked and self._waits.get(owner) is wait:
                self._resume(owner)

        wait = self._waits.setdefault(owner, _Wait([]))
        wait.jobs += jobs
        self._fetch(pack, fetched)

    def retry(self) -> None:
        for owner in [owner for owner, wait in self._waits.items() if wait.failed]:
            self._resume(owner)

    def drop(self, owner: str) -> None:
        self._waits.pop(owner, None)

    def _resume(self, owner: str) -> None:
        for job in self._waits.pop(owner).jobs:
            self._guarded(partial(self.attempt, owner, job))
