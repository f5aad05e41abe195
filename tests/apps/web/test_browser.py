"""The pages as a person uses them, in Chromium."""

import subprocess
import sys
from contextlib import contextmanager

import pytest
from browsing import moving
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


@pytest.fixture
def serving(tmp_path):
    @contextmanager
    def serve(*packs, port=0):
        command = [sys.executable, "-m", "nucleum", "serve", *packs, "--port", str(port)]
        with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
            try:
                yield server.stdout.readline().split()[1]
            finally:
                server.kill()

    return serve


def start(page, address, **fields):
    page.goto(address + "games")
    for name, value in fields.items():
        page.fill(f"[name={name}]", str(value))
    page.click("button.main")
    expect(page.locator("#choices button").first).to_be_focused(timeout=120_000)
    page.wait_for_load_state()


@pytest.mark.slow
def test_a_game_is_played_by_keyboard_and_outlives_its_server(page, serving):
    with serving("base") as address:
        start(page, address, seed=1)
        second = page.locator("#choices button").nth(1).inner_text()
        with moving(page):
            page.keyboard.press("ArrowDown")
            page.keyboard.press("Enter")
        expect(page.locator("#choices")).not_to_contain_text(second)
        page.locator("#maps .node[aria-label^=Dresden]").focus()
        expect(page.locator("#rule")).to_contain_text("Dresden")
    page.locator("#choices button").first.click()
    expect(page.locator("#offline")).to_be_visible()
    with serving("base", port=address.strip("/").rpartition(":")[2]):
        page.on("dialog", lambda dialog: dialog.accept())
        with moving(page):
            page.click("#undo")
        page.reload()
        expect(page.locator("#choices")).to_contain_text(second)
