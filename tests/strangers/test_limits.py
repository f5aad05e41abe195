"""Packs made to take all time or memory. Each runs in a process that is allowed little of either."""

import resource
import subprocess
import sys

import pytest
from support import ORCHARD, on_orchard


def starting(effect, more=""):
    return f"variables: {{n: number}}\n{more}\npatch:\n  game.start: '{effect}'"


def chain(section, first, link, length):
    links = (f"  w{n}: {link.replace('@', f'w{n - 1}')}" for n in range(1, length + 1))
    return "\n".join([f"{section}:\n  w0: {first}", *links])


GREEDY_PACKS = {
    "nested repeats": (starting("repeat 9999 do repeat 9999 do repeat 9999 do add 1 to n"), "too long"),
    "nested loops": (starting("for each thing do " * 10 + "add 1 to n"), "too long"),
    "a tower of loops": (starting("for each thing do " * 30 + "add 1 to n"), "12 loops"),
    "a costly endless loop": (starting("while true do set n to sum(1 to 9000, it + n) / 99999"), "too long"),
    "a long count": (starting("repeat 999999999 do add 1 to n"), "variant/pack.yaml:8"),
    "squaring": (starting("set n to 2; repeat 99 do set n to n * n"), "too large"),
    "doubling verbs": (starting("w39()", chain("verbs", "add 1 to n", "@(); @()", 39)), "100,000 parts"),
    "doubling functions": (starting("set n to w39", chain("functions", "n", "@ + @", 39)), "100,000 parts"),
    "a long chain": (starting("set n to w3000", chain("functions", "n", "@ + 1", 3000)), "E0"),
    "a long row": (starting("may add 1 to n; " * 2000 + "pass"), "200 deep"),
    "deep brackets": (starting("set n to " + "-(" * 5000 + "1" + ")" * 5000), "deep"),
    "copies": ("fruits: {kiwi: {weight: 1, copies: 99999999}}", "E0"),
    "aliases": (
        "x0: &x0 [a, a]\n" + "".join(f"x{n + 1}: &x{n + 1} [*x{n}, *x{n}]\n" for n in range(35)),
        "200,000",
    ),
    "deep YAML": ("x: " + "[" * 100_000 + "]" * 100_000, "depth"),
    "a large file": ("# padding\n" * 500_000, "4,000,000 bytes"),
}


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


@pytest.mark.parametrize("name", GREEDY_PACKS)
@pytest.mark.slow
def test_a_pack_past_a_limit_is_refused(name, tmp_path):
    body, words = GREEDY_PACKS[name]
    (tmp_path / "mine.yaml").write_text(on_orchard(body))
    command = [sys.executable, "-m", "nucleum", "play", ORCHARD, "mine.yaml"]
    result = subprocess.run(
        command, cwd=tmp_path, input="", capture_output=True, text=True, preexec_fn=capped
    )
    assert result.returncode == 1 and words in result.stderr, result.stderr[-500:]
    assert "E0999" not in result.stderr and len(result.stderr) < 20_000
