"""The pages as a person uses them, in Chromium."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support import pack

expect.set_options(timeout=30_000)

CONTRACT = """
    contracts:
      N1:
        name: <img src=x onerror=alert(1)>
        tier: silver
        needs: count(my mine) >= 2
        reward: gain 3 vp
"""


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


@contextmanager
def moving(page):
    stamp = page.locator("[name=stamp]").first.input_value()
    yield
    page.locator(f"header [name=stamp]:not([value='{stamp}'])").first.wait_for(state="attached")


def start(page, address, **fields):
    page.goto(address + "games")
    for name, value in fields.items():
        page.fill(f"[name={name}]", str(value))
    page.click("button.main")
    page.wait_for_selector("#choices")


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


def test_the_workshop_follows_an_edit_an_error_and_its_fix(page, serving, tmp_path):
    def save(text):
        Path(tmp_path, "draft").write_text(pack(text))
        Path(tmp_path, "draft").replace(tmp_path / "mine.yaml")

    save(CONTRACT)
    with serving("mine.yaml") as address:
        page.goto(address)
        card = page.locator("#card")
        for words in (
            "<img src=x",
            "gain 3 VP",
            "zyskaj 3 PZ",
            "získejte 3 VB",
            "tier: silver",
            "variant/pack.yaml:8",
        ):
            expect(card).to_contain_text(words)
        save(CONTRACT.replace("3 vp", "4 vp"))
        expect(card).to_contain_text("gain 4 VP")
        save(CONTRACT.replace("3 vp", "5 taler"))
        expect(page.locator(".problems")).to_contain_text("10 |     reward: gain 5 taler")
        page.locator("#q").press_sequentially("c08")
        expect(card.locator("h1")).to_have_text("contracts.C08")
        page.click("text=From your packs")
        expect(card).to_contain_text("gain 4 VP")
        save(CONTRACT.replace("3 vp", "5 thaler"))
        expect(card).to_contain_text("gain 5 Thaler")
        expect(page.locator("#live .problems")).to_have_count(0)

        page.click("text=Copy to the scratch box")
        expect(page.locator("#scratch .tile")).to_contain_text("5 Thaler")
        page.locator("#scratch textarea").press("Backspace")
        page.keyboard.type(", 2 wor")
        expect(page.locator("#scratch .problems")).to_contain_text('"wor"')
        page.keyboard.type("ker")
        expect(page.locator("#scratch output")).to_contain_text("2 robotników")
        assert not page.locator("img").count()
