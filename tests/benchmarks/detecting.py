"""How often `simulate` names planted faults, and how often it names something in a sound game.

python tests/benchmarks/detecting.py FOLDER [POOL=GAMES]...

Two-player games of `quick` are played once and kept in FOLDER, as pools. Each pack in faults/ is judged on
its whole pool. Other studies are drawn from the base game's at random, with replacement.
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

GAMES = {"base": 60, "overpowered": 60, "subtle": 40, "expansions": 7}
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
    dict.fromkeys(GIFTED.split(), small) | {"experiments.D": large, "turn_order.1": large}
    for small, large in [(3, 20), (6, 40), (12, 60)]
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


def named(pool, ledgers, own=()):
    side = Side(compiled(pool)[1], dict(enumerate(ledgers)))
    findings = Explainer(Judge([side], also_own=own)).conclusions().findings
    return {(each.component, each.direction) for each in findings}


def studies(ledgers, games, count, own):
    """What each names."""
    rng = Random(games)
    return [named("base", rng.choices(ledgers, k=games), own) for _ in range(count)]


def of_planted(pool, ledgers):
    faults = {(path, direction) for direction, paths in PLANTED[pool].items() for path in paths.split()}
    found = named(pool, ledgers)
    print(f"{pool}, {len(ledgers)} games: {len(found & faults)} of {len(faults)} named")
    print("  missed:", *sorted(faults - found))
    print("  not planted:", *sorted(found - faults), flush=True)


def of_gifts(ledgers, gifts):
    print(f"Gifts: named in {STUDIES} studies of 60 games, and of 200")
    ledgers = [gifted(each, gifts) for each in ledgers]
    columns = [Counter(chain(*studies(ledgers, games, STUDIES, [*gifts]))) for games in (60, 200)]
    for path, direction in dict.fromkeys(chain(product(gifts, ["strong"]), *columns)):
        label = f"{path} +{gifts.get(path, 0)} VP, {direction}"
        print(f"  {label:44}", *(f"{column[path, direction]:3}" for column in columns), flush=True)


def of_sound_games(ledgers):
    for games in (60, 200):
        alarms = [each for each in studies(ledgers, games, SOUND_STUDIES, HARMLESS) if each]
        blamed = set(chain(*alarms))
        print(f"Sound, {games} games: {len(alarms)} alarms in {SOUND_STUDIES}", *blamed, flush=True)


def main(folder, *sizes):
    Path(folder).mkdir(exist_ok=True)
    wanted = GAMES | {name: int(games) for name, games in (each.split("=") for each in sizes)}
    pools = {name: ledgers_of(name, games, Path(folder)) for name, games in wanted.items()}
    for pool in PLANTED:
        of_planted(pool, pools[pool])
    for gifts in GIFTS:
        of_gifts(pools["base"], gifts)
    of_sound_games(pools["base"])


if __name__ == "__main__":
    main(*sys.argv[1:])
