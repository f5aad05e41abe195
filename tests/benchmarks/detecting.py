"""How often `simulate` names the faults planted in faults/, and how often it names something in a sound game.

python tests/benchmarks/detecting.py FOLDER [POOL=GAMES]...

Two-player games of `quick` are played once and kept in FOLDER, as pools. Studies are drawn from each pool
at random: without replacement if it has enough games, and otherwise with.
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

GAMES = {"base": 220, "strong": 100, "subtle": 100, "gibraltar+court": 60}
STUDIES = 10
SOUND_STUDIES = 40
PLANTED = {
    ("strong", "base"): {
        "strong": """contracts.X1 contracts.X2 contracts.C21 contracts.C33 technologies.C5 technologies.B2
            technologies.A2 action_tiles.X3 action_tiles.X4 buildings.factory_2 buildings.residence_3
            milestones.M7 milestones.M8 relics.R6 relics.R7""",
    },
    ("subtle", "base"): {
        "strong": "contracts.C10 contracts.C22 technologies.D2",
        "weak": """contracts.X1 contracts.X3 contracts.C23 technologies.A5 action_tiles.X4
            buildings.factory_2 milestones.M5""",
    },
}
ENTERED = [
    *(("base", path, points) for path in ("experiments.D", "turn_order.1") for points in (20, 40, 60)),
    *(("gibraltar+court", "agendas.AG6", times) for times in (0.25, 2, 4)),
]
"""Faults entered in the ledgers of sound games: a gift of points at the end, or a formula multiplied."""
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


def entered(ledger, path, size):
    if path in ledger.formulas:
        return replace(ledger, formulas=ledger.formulas | {path: size * ledger.formulas[path]})
    lucky = (
        [seat for taken, seat in ledger.takings if taken == path]
        if path != "turn_order.1"
        else ledger.order[:1]
    )
    return replace(
        ledger, scores=[score + size * (seat in lucky) for seat, score in enumerate(ledger.scores)]
    )


def studies(pools, games, count, own=()):
    """What each names. Both sides of a comparison have the same seeds."""
    rng, seeds = Random(games), range(min(len(ledgers) for _, ledgers in pools))
    for _ in range(count):
        drawn = rng.sample(seeds, games) if games <= len(seeds) else rng.choices(seeds, k=games)
        sides = [Side(compiled(name)[1], dict(enumerate(pool[n] for n in drawn))) for name, pool in pools]
        findings = Explainer(Judge(sides, also_own=own)).conclusions().findings
        yield {(each.component, each.direction) for each in findings}


def counts(pools, own=()):
    """How often each thing is named, in 60 games and in 200."""
    return [Counter(chain(*studies(pools, games, STUDIES, own))) for games in (60, 200)]


def row(label, fault, columns):
    print(f"  {label:48}", *(f"{column[fault] / STUDIES:5.0%}" for column in columns), flush=True)


def main(folder, *sizes):
    Path(folder).mkdir(exist_ok=True)
    wanted = GAMES | {name: int(games) for name, games in (each.split("=") for each in sizes)}
    pools = {name: (name, ledgers_of(name, games, Path(folder))) for name, games in wanted.items()}
    for (faulty, sound), planted in PLANTED.items():
        print(f"{faulty}: named in 60 and 200 games; and in as many against {sound}")
        columns = counts([pools[faulty]]) + counts([pools[faulty], pools[sound]])
        faults = [(path, direction) for direction, paths in planted.items() for path in paths.split()]
        for fault in dict.fromkeys(chain(faults, *columns)):
            row(" ".join(fault) + ("" if fault in faults else " (not planted)"), fault, columns)
    print("Entered in the ledgers: named in 60 and 200 games")
    for name, path, size in ENTERED:
        pool = name, [entered(each, path, size) for each in pools[name][1]]
        row(f"{path} {size}", (path, "strong" if size > 1 else "weak"), counts([pool], [path]))
    print("Sound games")
    for own, games in product([[], HARMLESS], [60, 200]):
        named = [*studies([pools["base"]], games, SOUND_STUDIES, own)]
        print(
            f"  {games} games, {len(own)} held closely: {sum(map(bool, named))} alarms in {len(named)}",
            *set(chain(*named)),
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
