import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support import GREEDY, ORCHARD, on_orchard

LUCK = """patch:
  procedures.harvest.steps.wages: for each player do as it do { draw n from 1 to 3; gain n coin }
"""
STUDY = ("simulate", ORCHARD, "mine.yaml", "--players", "2", "--json")


def rows(report, id):
    return {row["id"]: row for chart in report["charts"] if chart["id"] == id for row in chart["rows"]}


def test_the_report_tells_what_the_games_were(nucleum):
    """The first player always takes the melon."""
    named = GREEDY + "add: {fruits.apple.name: <script>Apple}"
    report = json.loads(nucleum(*STUDY, "--games", "12", "--jobs", "1", "-o", "out.html", mine=named).stdout)
    assert report["games"] == 12
    assert [row["ours"]["value"] for row in rows(report, "wins_by_seat").values()] == [1, 0]
    assert [row["ours"]["value"] for row in rows(report, "score_by_seat").values()] == [11, 5]
    page = Path("out.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;Apple" in page and "<script>Apple" not in page


def test_results_depend_on_the_seed_alone(nucleum):
    from distributed import LocalCluster

    def study(*more):
        return nucleum(*STUDY, "--games", "9", *more, mine=GREEDY + LUCK).stdout

    with LocalCluster(n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as cluster:
        assert study("--scheduler", cluster.scheduler_address) == study("--jobs", "1") == study("--jobs", "3")
    assert json.loads(study("--seed", "50"))["charts"] != json.loads(study())["charts"]


def test_a_comparison_tells_a_difference_from_noise(nucleum):
    Path("theirs.yaml").write_text(GREEDY + LUCK)
    ours = GREEDY + LUCK + "  fruits.melon.weight: 14"
    result = nucleum(*STUDY, "--games", "20", "--against", ORCHARD, "theirs.yaml", mine=ours)
    scores = rows(json.loads(result.stdout), "score_by_seat")
    assert [(row["difference"]["value"], row["beyond_noise"]) for row in scores.values()] == [
        (pytest.approx(5), True),
        (0, False),
    ]


@pytest.mark.parametrize(
    ("trouble", "words"), [("while true do pass", "without end"), ("while true do may pass", "has not ended")]
)
def test_a_bad_game_is_reported_with_its_seed_and_a_save(nucleum, trouble, words):
    step = f"may pass; draw n from 1 to 3; if n is 1 then {trouble}"
    mine = on_orchard(f"patch:\n  procedures.harvest.steps.wages: {step}")
    result = nucleum(*STUDY, "--games", "6", "--jobs", "1", mine=mine)
    report = json.loads(result.stdout)
    assert result.exit_code == 1 and report["games"] and report["games"] + len(report["faults"]) == 6
    for fault in report["faults"]:
        assert words in fault["message"]
        assert json.loads(Path(fault["save"]).read_text(encoding="utf-8"))["game"]["seed"] == fault["seed"]


def test_ctrl_c_keeps_the_finished_games(tmp_path):
    (tmp_path / "mine.yaml").write_text(GREEDY)
    command = [sys.executable, "-m", "nucleum", *STUDY, "--games", "20000", "--jobs", "1"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as study:
        assert b"Played 2000 of 20000" in study.stderr.readline()
        study.send_signal(signal.SIGINT)
        report = json.loads(study.communicate()[0])
    assert report["interrupted"] and 2000 <= report["games"] < 20000
