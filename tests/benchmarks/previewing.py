"""From saving a one-line edit to having the workshop's new page, beside a cold check of the same packs.

python tests/benchmarks/previewing.py [PACK]...
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.request import urlopen

NUCLEUM, ROUNDS = [sys.executable, "-m", "nucleum"], 9
PACK = """format: 1
id: mine
name: Mine
requires: [base]
contracts:
  N1: {{tier: silver, needs: count(my mine) >= 2, reward: gain {} vp}}
"""


def main(folder, others):
    path, previews, checks = Path(folder, "mine.yaml"), [], []
    path.write_text(PACK.format(1))
    command = [*NUCLEUM, "serve", path, *others, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        address = server.stdout.readline().split()[1]
        urlopen(address).read()
        version = json.load(urlopen(f"{address}changes"))["version"]
        for points in range(2, 2 + ROUNDS):
            start = time.perf_counter()
            path.write_text(PACK.format(points))
            version = json.load(urlopen(f"{address}changes?seen={version}"))["version"]
            assert f"gain {points} VP" in urlopen(address).read().decode()
            previews.append(time.perf_counter() - start)
            urlopen(f"{address}changes?seen={version}").read()  # as an open page does
            start = time.perf_counter()
            subprocess.run([*NUCLEUM, "check", path, *others], check=True, capture_output=True)
            checks.append(time.perf_counter() - start)
        server.terminate()
    preview, check = median(previews), median(checks)
    print(f"preview {preview:.2f} s (at worst {max(previews):.2f}), cold check {check:.2f} s", end="")
    print(f": {preview / check:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder, sys.argv[1:])
