import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from nucleum.apps.cli import main
from nucleum.tools.collecting import collect_seldom

collect_seldom()

pytest.register_assert_rewrite("support")


def pytest_addoption(parser):
    parser.addoption(
        "--update-snapshots", action="store_true", help="rewrite the snapshots of components' text"
    )
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")
    parser.addoption("--rounds", type=int, default=2, help="how many seeds each property is tested with")
    parser.addoption("--games", type=int, default=3, help="how many random games each round plays")


def pytest_configure(config):
    """The tests keep their cache beside pytest's, and leave the user's alone."""
    os.environ.setdefault("NUCLEUM_CACHE", str(config.rootpath / ".pytest_cache" / "nucleum"))


def pytest_collection_modifyitems(config, items):
    if not config.getoption("slow"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_generate_tests(metafunc):
    if "round" in metafunc.fixturenames:
        metafunc.parametrize("round", range(metafunc.config.getoption("rounds")))


@pytest.fixture
def nucleum(tmp_path, monkeypatch):
    """Runs the command in an empty folder. `mine` is first saved there as mine.yaml."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, mine=None):
        if mine:
            Path("mine.yaml").write_text(mine, encoding="utf-8")
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("this test needs Chromium or Chrome, and neither is on the PATH")
    with sync_playwright() as playwright:
        quiet = [
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
        ]
        yield playwright.chromium.launch(executable_path=program, args=quiet)


@pytest.fixture
def page(browser):
    """A fault in a page's script fails the test."""
    faults = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        yield page
    assert faults == []
