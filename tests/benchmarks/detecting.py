"""How often `simulate` names planted faults, and how often it names something in a sound game.

python tests/benchmarks/detecting.py FOLDER [POOL=GAMES]...

Two-player games of `quick` are played once and kept in FOLDER, as pools. Studies are drawn from each pool at
random, with replacement. Delete the `.ledgers` files there after changing what a ledger holds.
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

GAMES = {"base": 60, "overpowered": 60, "subtle": 40, "expansions": 60}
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
GIFTED = "contracts.C12 contracts.C44 technologies.B2 action_tiles.T05 buildings.factory_2"
GIFTS = [
    {**dict.fromkeys(GIFTED.split(), 3), "experiments.D": 20},
    {**dict.fromkeys(GIFTED.split(), 6), "experiments.D": 40},
    {**dict.fromkeys(GIFTED.split(), 12), "experiments.D": 60},
    {"turn_order.1": 20},
    {"turn_order.1": 40},
]
"""Faults of known size: points entered in the ledgers of sound games, for whoever used the thing."""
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


def gifted(ledger, gifts):
    scores, holdings = list(ledger.scores), dict(ledger.holdings)
    for (path, points), seat in product(gifts.items(), range(ledger.people)):
        if path.startswith("turn_order"):
            scores[seat] += points * (seat == ledger.order[0])
        elif path.startswith("experiments"):
            scores[seat] += points * ((path, seat) in ledger.takings)
        elif held := holdings.get((path, seat)):
            scores[seat] += points
            holdings[path, seat] = replace(held, own=held.own.copy())
            holdings[path, seat].own["resources.vp"] += points
    return replace(ledger, scores=scores, holdings=holdings)


def studies(pool, ledgers, games, count, own=()):
    """What each names."""
    rng = Random(games)
    for _ in range(count):
        side = Side(compiled(pool)[1], dict(enumerate(rng.choices(ledgers, k=games))))
        findings = Explainer(Judge([side], also_own=own)).conclusions().findings
        yield {(each.component, each.direction) for each in findings}


def table(title, faults, pool, ledgers, own=()):
    print(f"{title}: named in 60 games, and in 200")
    columns = [Counter(chain(*studies(pool, ledgers, games, STUDIES, own))) for games in (60, 200)]
    for fault in dict.fromkeys(chain(faults, *columns)):
        label = " ".join(fault) + ("" if fault in faults else " (not planted)")
        print(f"  {label:52}", *(f"{column[fault] / STUDIES:5.0%}" for column in columns), flush=True)


def of_planted(pool, ledgers):
    faults = [(path, direction) for direction, paths in PLANTED[pool].items() for path in paths.split()]
    table(pool, faults, pool, ledgers)


def of_gifts(ledgers):
    for gifts in GIFTS:
        faults = [(path, "strong") for path in gifts]
        title = f"Gifts of {' and '.join(map(str, dict.fromkeys(gifts.values())))} VP"
        table(title, faults, "base", [gifted(each, gifts) for each in ledgers], [*gifts])


def of_sound_games(ledgers):
    for own, games in product([[], HARMLESS], [60, 200]):
        named = [*studies("base", ledgers, games, SOUND_STUDIES, own)]
        alarms = f"{sum(map(bool, named))} alarms in {len(named)}"
        print(f"Sound, {games} games, {len(own)} held closely: {alarms}", *set(chain(*named)), flush=True)


def main(folder, *sizes):
    Path(folder).mkdir(exist_ok=True)
    wanted = GAMES | {name: int(games) for name, games in (each.split("=") for each in sizes)}
    pools = {name: ledgers_of(name, games, Path(folder)) for name, games in wanted.items()}
    for pool in PLANTED:
        of_planted(pool, pools[pool])
    of_gifts(pools["base"])
    of_sound_games(pools["base"])


if __name__ == "__main__":
    main(*sys.argv[1:])
