"""The compiler's time and memory, each as a whole process beside its baseline.

python tests/benchmarks/compiling.py [check]
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL

import psutil
import yaml

from nucleum.diagnostics import Problems
from nucleum.front.load.packs import files_of, load, shipped

EVERYTHING = ["gibraltar", "court", "solo"]
READ = "import sys, yaml\nfor name in sys.argv[1:]: yaml.safe_load(open(name, 'rb'))"
FAN = """
format: 1
id: fan
name: Fan
requires: [base]
contracts:
  F1: {tier: silver, needs: count(my mine) >= 3, reward: gain 13 vp}
"""
COMPILE = """
import sys
from nucleum import pipeline
from nucleum.backends import editions, python, text
problems = pipeline.Problems()
ruleset = pipeline.compile_packs(pipeline.read_packs(sys.argv[1:], problems), problems)
editions.wording(text.Writer(ruleset, "en"), python.generate(ruleset))
"""


def cost(*arguments):
    """Seconds on the clock, and the peak megabytes of the process and its children together."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen([sys.executable, *map(str, arguments)], stdout=DEVNULL, stderr=DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children()]))
        time.sleep(0.01)
    assert process.returncode == 0, arguments[:4]
    return time.perf_counter() - start, peak / 2**20


def compare(commands, rounds):
    costs = [{name: cost(*command) for name, command in commands.items()} for _ in range(rounds)]
    for name in commands:
        seconds, megabytes = min(each[name] for each in costs)
        print(f"{name:34} {seconds:6.2f} s {megabytes:5.0f} MB")


def repeated(times, path):
    """A pack that holds the base game's Contracts, Action tiles and Technologies so many times over."""
    pack = {"format": 1, "id": "many", "name": "Many", "requires": ["base"]}
    for file in (file for file in files_of(shipped()["base"]) if file.suffix == ".yaml"):
        for section, entries in yaml.load(file.read_bytes(), yaml.CBaseLoader).items():
            if section in ("contracts", "action_tiles", "technologies"):
                copies = {f"{id}x{n}": entry for id, entry in entries.items() for n in range(times)}
                pack.setdefault(section, {}).update(copies)
    path.write_text(yaml.safe_dump(pack), encoding="utf-8")
    return path


def cpu_seconds(cache, *arguments):
    start, environment = os.times(), os.environ | {"NUCLEUM_CACHE": str(cache)}
    subprocess.run([sys.executable, *map(str, arguments)], env=environment, stdout=DEVNULL, check=True)
    end = os.times()
    return end.children_user + end.children_system - start.children_user - start.children_system


def checking(folder):
    """Each round starts with an empty cache, and the fan's pack is one that it has not seen."""
    files = [file for pack in load(EVERYTHING, Problems()) for file in files_of(pack.path)]
    check, fan = ["-m", "nucleum", "check", *EVERYTHING], folder / "fan.yaml"
    fan.write_text(FAN, encoding="utf-8")
    commands = {
        "yaml.safe_load": ["-c", READ, *(file for file in files if file.suffix == ".yaml")],
        "check, the first time": check,
        "check, again": check,
        "check, with a fan's new pack": [*check, fan],
    }
    rounds = [
        {name: cpu_seconds(folder / f"cache-{round}", *command) for name, command in commands.items()}
        for round in range(3)
    ]
    best = {name: min(each[name] for each in rounds) for name in commands}
    for name, seconds in best.items():
        print(f"{name:34} {seconds:6.2f} s of CPU {seconds / best['yaml.safe_load']:5.2f}×")


def main(folder):
    checking(folder)
    if sys.argv[1:] == ["check"]:
        return
    packs = {n: repeated(n, folder / f"{n}.yaml") for n in (1, 19)}
    compare({f"compile, tiles × {n + 1}": ["-c", COMPILE, pack] for n, pack in packs.items()}, 3)
    compare({"build in three languages": ["-m", "nucleum", "build", *EVERYTHING, "-o", folder / "out"]}, 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
