"""How often Python looks for garbage."""

import gc

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def collect_seldom() -> None:
    """Each full collection searches the whole rule set, and a bot that copies games sets off many."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
