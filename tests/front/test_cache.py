"""The cache saves time, and never changes a result."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import ORCHARD, on_orchard

import nucleum as compiler
from nucleum.front import cache

FAULTY = on_orchard("verbs:\n  treat: gain 2 koin")


def start(home, *packs, **environment):
    environment = os.environ | {"NUCLEUM_CACHE": str(home)} | environment
    command = [sys.executable, "-m", "nucleum", "check", "--json", ORCHARD, *map(str, packs)]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def told(process):
    return process.communicate()[0].decode()


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("NUCLEUM_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.slow
def test_racing_warm_damaged_and_unwritable_caches_give_one_result(home, tmp_path):
    (mine := tmp_path / "mine.yaml").write_text(FAULTY)
    first, second = map(told, [start(home, mine), start(home, mine)])
    assert first == second == told(start(home, mine))
    assert '"code": "E0203"' in first
    assert '"column": 17' in first
    entries = sorted(home.iterdir())
    assert [entry.name.split("-")[0] for entry in entries] == ["nodes", "tables", "trees", "valid"]
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-9])
    assert told(start(home, mine)) == first
    assert told(start(mine / "not a folder", mine)) == first


def test_a_changed_compiler_does_not_trust_an_old_verdict(home, tmp_path):
    copy = shutil.copytree(Path(compiler.__file__).parent, tmp_path / "changed" / "nucleum")
    assert told(start(home, PYTHONPATH=str(copy.parent))).strip() == "[]"
    with (copy / "limits.py").open("a") as limits:
        limits.write("THINGS = 3\n")
    assert "E0206" in told(start(home, PYTHONPATH=str(copy.parent)))


def test_a_faultless_check_is_repeated_only_when_a_file_changes(nucleum, home, monkeypatch):
    assert nucleum("check", ORCHARD, "mine.yaml", mine=on_orchard("")).exit_code == 0
    with monkeypatch.context() as patch:
        patch.delattr("nucleum.pipeline.compile_packs")
        assert nucleum("check", ORCHARD, "mine.yaml").output == "No faults found.\n"
    assert "E0203" in nucleum("check", ORCHARD, "mine.yaml", mine=FAULTY).output


def test_a_warning_is_given_every_time(nucleum, home):
    for _ in range(2):
        assert (
            "E1103" in nucleum("check", ORCHARD, "mine.yaml", mine=on_orchard("verbs: {idle: pass}")).output
        )


def test_no_damage_to_an_entry_goes_unnoticed(home):
    cache.write("key", b"some value")
    (entry,) = home.iterdir()
    whole = entry.read_bytes()
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 16]) + whole[at + 1 :]):
            entry.write_bytes(damaged)
            assert cache.read("key") in (None, b"some value")
    entry.with_stem("other").write_bytes(whole)
    assert cache.read("other") is None


def test_the_oldest_entries_make_room_and_other_files_stay(home, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 2500)
    home.mkdir()
    (home / "notes.txt").write_bytes(bytes(5000))
    for age, key in enumerate("abc"):
        cache.write(key, os.urandom(1000))
        os.utime(next(home.glob(f"{key}.*")), (age, age))
    assert [cache.read(key) is not None for key in "abc"] == [False, True, True]
    assert (home / "notes.txt").exists()


def test_a_full_memo_keeps_what_was_used_last(home, monkeypatch):
    monkeypatch.setattr(cache, "BYTES_IN_A_MEMO", 300)
    memo = cache.Memo("test")
    for question in "abc":
        memo.keep(question, question * 100)
    memo.recall("a")
    memo.save()
    assert [cache.Memo("test").recall(question) for question in "abc"] == ["a" * 100, None, "c" * 100]
