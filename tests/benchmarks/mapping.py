"""What a build in one language costs as the map grows, in seconds of CPU, the typesetter's included.

python tests/benchmarks/mapping.py [COMMAND]

COMMAND is another `nucleum` to run beside this one, such as that of the last release.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from maps import map_pack


def seconds(command, pack):
    before = os.times()
    with tempfile.TemporaryDirectory() as out:
        subprocess.run([*command, "build", pack, "--lang", "en", "-o", out], check=True, capture_output=True)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main(folder, others):
    commands = {"this": [sys.executable, "-m", "nucleum"]}
    if others:
        commands["other"] = others
    for count in (20, 200):
        (pack := folder / f"{count}.yaml").write_text(map_pack(count), encoding="utf-8")
        costs = [f"{name} {seconds(command, pack):5.1f} s" for name, command in commands.items()]
        print(f"{count:4} cities:", *costs, sep="  ", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1:])
