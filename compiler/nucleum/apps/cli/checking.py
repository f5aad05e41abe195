"""`nucleum check`."""

from nucleum.apps.cli.session import Session
from nucleum.front import cache
from nucleum.front.load.packs import Pack, load, sources_of

_EVERYTHING_INSTALLED = ("nucleum", "nucleum_runtime", "nucleum_rules", "nucleum_schema")


def check(session: Session) -> None:
    """The files are always read. They are not compiled again if just these were found faultless before."""
    packs = load(session.names, session.problems) or []
    verdict = _verdict_key(packs)
    if list(session.problems) or cache.read(verdict) is None:
        _compile(session, packs)
        if not list(session.problems):
            cache.write(verdict, b"")
    session.conclude("No faults found.")


def _compile(session: Session, packs: list[Pack]) -> None:
    from nucleum.front.validate import validate_files

    validate_files(packs, session.problems)
    if ruleset := session.compile(packs):
        if not all(pack.is_shipped for pack in packs):
            from nucleum.tools.trial import try_out

            try_out(ruleset, session.problems)
        session.scenario_rulesets(shipped_too=False)


def _verdict_key(packs: list[Pack]) -> str:
    roles = [(pack.named, pack.is_shipped) for pack in packs]
    return "faultless-" + cache.digest(cache.code_digest(*_EVERYTHING_INSTALLED), roles, sources_of(packs))
