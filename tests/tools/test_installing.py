import itertools
import stat
import threading
from pathlib import Path

import pytest
from processes import read_until, running
from support import ORCHARD, on_orchard

from nucleum.diagnostics import Problems
from nucleum.tools.installing import MANIFEST, install

HELD_AMID_RENAMES = """
    import pathlib
    rename = pathlib.Path.rename
    def rename_and_wait(source, target):
        rename(source, target)
        if target.name == "text.json":
            input("renamed\\n")
    pathlib.Path.rename = rename_and_wait
"""


def edition(mark):
    return {"en/a": mark.encode(), "en/b": mark.encode(), f"{mark}/images/c": b"c"}


def installed(files, folder):
    install(files, folder, problems := Problems())
    return [problem.code for problem in problems]


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_killed_build_is_built_over(nucleum):
    build = "build", ORCHARD, "mine.yaml", "--lang", "en"
    Path("mine.yaml").write_text(on_orchard("patch: {settings.wage: 31}"))
    with running(*build, prelude=HELD_AMID_RENAMES) as killed:
        read_until(killed, "renamed")
    assert b"31" in Path("out/en/text.json").read_bytes()
    result = nucleum(*build, mine=on_orchard("patch: {settings.wage: 47}"))
    assert result.exit_code == 0, result.stderr
    assert b"47" in Path("out/en/text.json").read_bytes()
    assert {path.name for path in Path("out").iterdir()} == {MANIFEST, "en", "nucleum_game"}


def test_two_kills_in_a_row_at_any_renames_leave_nothing_in_the_way(tmp_path, monkeypatch):
    def killed_after(count, files, folder):
        def stop(renames):
            for source, target in renames[:count]:
                source.rename(target)
            raise SystemExit

        with monkeypatch.context() as patch, pytest.raises(SystemExit):
            patch.setattr("nucleum.tools.installing._rename_all", stop)
            patch.setattr("shutil.rmtree", lambda *_, **__: None)
            assert installed(files, folder) == []

    for first, second in itertools.product(range(9), repeat=2):
        folder = tmp_path / f"{first}-{second}"
        installed(edition("one"), folder)
        killed_after(first, edition("two"), folder)
        killed_after(second, edition("three"), folder)
        assert installed(edition("four"), folder) == []
        assert contents(folder) == edition("four")


def test_builds_of_one_folder_take_turns(tmp_path):
    codes = []

    def build(mark):
        for _ in range(10):
            codes.extend(installed(edition(mark), tmp_path))

    threads = [threading.Thread(target=build, args=[mark]) for mark in ("one", "two")]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert codes == [] and contents(tmp_path) in (edition("one"), edition("two"))


def test_files_are_made_in_an_ordinary_folder(tmp_path, monkeypatch):
    """On Windows, they keep the permissions of the folder where they were made."""
    modes, rename = set(), Path.rename

    def watch(source, target):
        modes.add(stat.S_IMODE(source.parent.stat().st_mode))
        rename(source, target)

    monkeypatch.setattr(Path, "rename", watch)
    installed(edition("one"), tmp_path / "out")
    (tmp_path / "ordinary").mkdir()
    assert modes == {stat.S_IMODE((tmp_path / "ordinary").stat().st_mode)}
