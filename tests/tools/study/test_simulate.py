import json
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from processes import eventually, read_until, running
from support import GREEDY, ORCHARD, on_orchard

from nucleum.tools.study.running import local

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


@pytest.mark.slow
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


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.slow
def test_being_asked_to_stop_keeps_the_finished_games(tmp_path, stop):
    (tmp_path / "mine.yaml").write_text(GREEDY)
    command = [sys.executable, "-m", "nucleum", *STUDY, "--games", "5000", "--jobs", "1"]
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A background job would ignore it.
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, preexec_fn=heeding, **pipes) as study:
        assert b"Played 500 of 5000" in study.stderr.readline()
        study.send_signal(stop)
        report = json.loads(study.communicate(timeout=60)[0])
    assert report["interrupted"] and 500 <= report["games"] < 5000


def test_a_killed_study_leaves_no_worker():
    def is_gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    with running("simulate", ORCHARD, "--games", "5000", "--jobs", "2") as study:
        read_until(study, "Played 500 of")
        workers = psutil.Process(study.pid).children(recursive=True)
    assert len(workers) >= 2
    eventually(lambda: all(map(is_gone, workers)))


def test_a_scheduler_with_no_workers_is_told_of(nucleum):
    from distributed import LocalCluster

    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        result = nucleum(*STUDY, "--scheduler", cluster.scheduler_address, "--wait", "0", mine=GREEDY)
    assert result.exit_code == 1 and "Waiting up to 0 s" in result.stderr
    assert "E1301" in result.stderr and "has no workers; start one" in result.stderr


def test_windows_is_given_no_more_workers_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr("nucleum.tools.study.running.sys", SimpleNamespace(platform="win32"))
    with local(200) as workers:
        assert workers.executor._max_workers == 61
