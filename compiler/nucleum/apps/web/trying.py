"""Trials of the packs being worked on, run beside the server so that no page waits for one."""

from concurrent.futures import Future, ThreadPoolExecutor

from nucleum.diagnostics import Problem, Problems
from nucleum.model import Ruleset
from nucleum.tools.trial import try_out


class Trials:
    """A trial only reads its rule set, and has a game of its own, so it needs no lock."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="trial")
        self._latest: Future[list[Problem]] | None = None

    def begin(self, ruleset: Ruleset) -> None:
        """What any earlier one finds is no longer wanted."""
        if self._latest:
            self._latest.cancel()
        self._latest = self._worker.submit(_warnings, ruleset)

    def finished(self) -> list[Problem] | None:
        """What the latest has found, once. None until then."""
        if self._latest is None or not self._latest.done():
            return None
        latest, self._latest = self._latest, None
        return latest.result()


def _warnings(ruleset: Ruleset) -> list[Problem]:
    problems = Problems()
    try_out(ruleset, problems)
    return list(problems)
