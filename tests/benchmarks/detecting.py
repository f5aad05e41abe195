"""How often `simulate` names planted faults, and how often it names something in a sound game.

python tests/benchmarks/detecting.py FOLDER [POOL=GAMES]...

Two-player games of `quick` are played once and kept in FOLDER: a pool for the base game, and one for each
pack in faults/. A pool is shuffled and cut into studies, again and again until there are enough.
Delete the `.ledgers` files there after changing what a ledger holds.
"""

import json
import pickle
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain, product
from pathlib import Path
from random import Random

from nucleum.diagnostics import Problems
from nucleum.front.load.packs import sources_of
from nucleum.pipeline import compile_packs, read_packs
from nucleum.tools.study.arena import Setting, play
from nucleum.tools.study.findings.explaining import Explainer
from nucleum.tools.study.findings.judging import Judge, Side
from nucleum.tools.study.observing import Observer

GAMES = {"base": 600, "graded": 400, "overpowered": 60, "subtle": 60, "expansions": 40}
LENGTHS = (60, 200)
STUDIES = 10
SOUND_STUDIES = 40
PLANTED = {
    "overpowered": {"strong": "contracts.OP1 contracts.OP2 technologies.A3"},
    "expansions": {
        "strong": """relics.R6 action_tiles.X1 agendas.AG1 parties.capitalists military_technologies.T1B
            military_technologies.T3B special_buildings.SB3 neutral_buildings.N2 buildings.residence_3
            milestones.M8 turbine_effects.C_turbine technologies.C7""",
        "weak": "agendas.AG6",
    },
    "subtle": {
        "strong": "contracts.C10 contracts.C22 technologies.D2 technologies.C3",
        "weak": """contracts.X1 contracts.X2 contracts.X3 contracts.X5 contracts.C23 technologies.A5
            technologies.B2 technologies.C8 action_tiles.X4 buildings.factory_2 buildings.residence_2
            milestones.M5""",
    },
}
"""By the packs in faults/."""
GRADED = {
    "Silver Contracts": "contracts.C05 contracts.C08 contracts.C12",
    "Gold Contracts": "contracts.C18 contracts.C23 contracts.C28",
    "Technologies": "technologies.A3 technologies.C3 technologies.D3",
    "Urban Buildings": "buildings.residence_1 buildings.factory_2 buildings.residence_2",
    "Action tiles": "action_tiles.T06 action_tiles.T09 action_tiles.T08",
}
"""In faults/graded.yaml, from the smallest fault to the largest."""
GIFTED = ["experiments.D", "turn_order.1"]
"""Their faults would show only in the final score, so points are added to that in sound games."""
HARMLESS = ["contracts.C08", "contracts.C21", "technologies.B3", "action_tiles.T05", "milestones.M4"]
"""Judged by the narrow margins, as a fan's components are."""


@cache
def compiled(pool):
    planted = Path(__file__).with_name("faults") / f"{pool}.yaml"
    packs = read_packs([str(planted)] if planted.exists() else pool.split("+"), Problems())
    return packs, compile_packs(packs, Problems())


def ledgers_of(pool, games, folder):
    """Of seeds 1, 2, …"""
    packs, ruleset = compiled(pool)
    saved, kept = folder / f"{pool}.saves", folder / f"{pool}.ledgers"
    saves = saved.read_text(encoding="utf-8").splitlines() if saved.exists() else []
    ledgers = pickle.loads(kept.read_bytes()) if kept.exists() else []
    if unread := saves[len(ledgers) : games]:
        ledgers += map(Observer(ruleset).bookkeeper.ledger, unread)
    setting = Setting(json.dumps(sources_of(packs)), 2, (), ("quick", "quick"))
    for seed in range(len(ledgers) + 1, games + 1):
        outcome = play(setting, seed)
        ledgers.append(outcome.ledger)
        with saved.open("a", encoding="utf-8") as file:
            print(json.dumps(json.loads(outcome.save)), file=file)
    kept.write_bytes(pickle.dumps(ledgers))
    return ledgers[:games]


def gifted(ledger, path, points):
    def has_it(seat):
        return seat == ledger.order[0] if path == "turn_order.1" else (path, seat) in ledger.takings

    return replace(ledger, scores=[score + points * has_it(seat) for seat, score in enumerate(ledger.scores)])


def named(pool, ledgers, own=()):
    side = Side(compiled(pool)[1], dict(enumerate(ledgers)))
    findings = Explainer(Judge([side], also_own=own)).conclusions().findings
    return {(each.component, each.direction) for each in findings}


def studies(pool, ledgers, games, count, own=()):
    """What each names. No study has a game twice, and those cut from one shuffle share none."""
    rng, cuts = Random(games), []
    while len(cuts) < count:
        shuffled = rng.sample(ledgers, len(ledgers))
        cuts += [shuffled[start : start + games] for start in range(0, len(ledgers) - games + 1, games)]
    return [named(pool, each, own) for each in cuts[:count]]


def times_named(pool, ledgers, own=()):
    """For each length of study."""
    return [Counter(chain(*studies(pool, ledgers, games, STUDIES, own))) for games in LENGTHS]


def cell(columns, finding):
    return ", ".join(str(column[finding]) for column in columns)


def of_planted(pool, ledgers):
    faults = {(path, direction) for direction, paths in PLANTED[pool].items() for path in paths.split()}
    found = named(pool, ledgers)
    print(f"{pool}, {len(ledgers)} games: {len(found & faults)} of {len(faults)} named")
    print("  missed:", *sorted(faults - found))
    print("  not planted:", *sorted(found - faults), flush=True)


def of_graded(ledgers):
    print(f"Graded: named in {STUDIES} studies of 60 games, and of 200")
    columns, planted = times_named("graded", ledgers), set()
    for kind, paths in GRADED.items():
        faults = [(path, "strong") for path in paths.split()]
        planted.update(faults)
        print(f"  {kind:20}", *(cell(columns, each) for each in faults), sep=" | ")
    for finding in sorted(set(chain(*columns)) - planted):
        print("  not planted:", *finding, cell(columns, finding), flush=True)


def of_gifts(ledgers):
    for path, points in product(GIFTED, (20, 40, 60)):
        columns = times_named("base", [gifted(each, path, points) for each in ledgers], [path])
        print(f"{path} +{points} VP:", cell(columns, (path, "strong")), flush=True)


def of_sound_games(ledgers):
    for games in LENGTHS:
        alarms = [each for each in studies("base", ledgers, games, SOUND_STUDIES, HARMLESS) if each]
        blamed = Counter(chain(*alarms))
        print(f"Sound, {games} games: {len(alarms)} alarms in {SOUND_STUDIES}", dict(blamed), flush=True)


def main(folder, *sizes):
    Path(folder).mkdir(exist_ok=True)
    wanted = GAMES | {name: int(games) for name, games in (each.split("=") for each in sizes)}
    pools = {name: ledgers_of(name, games, Path(folder)) for name, games in wanted.items()}
    for pool in PLANTED:
        of_planted(pool, pools[pool])
    of_graded(pools["graded"])
    of_gifts(pools["base"])
    of_sound_games(pools["base"])


if __name__ == "__main__":
    main(*sys.argv[1:])
