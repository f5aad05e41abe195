"""The list of games and the form for a new one, in Chromium."""

import pytest
from browsing import resize
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def test_the_lobby_tells_of_each_game_and_of_options_that_do_not_apply(page, table):
    table.open(page, "Lay which tile?", size="phone")
    page.goto(table.lobby)
    expect(page.locator("[name='option.barons']")).to_be_visible()
    expect(page.locator("[name='option.auction']")).to_be_hidden()
    expect(page.locator(".unsuited:visible")).to_contain_text("at least 2")
    page.fill("[name=players]", "2")
    expect(page.locator("[name='option.auction']")).to_be_visible()
    expect(page.locator("[name='option.barons']")).to_be_hidden()
    expect(page.locator(".unsuited:visible")).to_contain_text("at most 1")
    newest = page.locator("#saves li").first
    newest.scroll_into_view_if_needed()
    for words in ("court", "Yellow Baron", "To decide: Red"):
        expect(newest).to_contain_text(words)
    assert page.evaluate("document.scrollingElement.scrollWidth <= innerWidth")
    page.select_option("#language", "pl")
    expect(page.locator("[name=bot]")).to_contain_text("losowy")
    expect(page.locator(".setup h1")).to_contain_text("Baron")


@pytest.mark.slow
def test_the_lobby_offers_the_packs_by_name(page, table):
    resize(page, "phone")
    page.goto(table.lobby)
    page.click("text=Choose other packs")
    page.get_by_label("Baron von Automat").uncheck()
    page.click("text=Apply")
    expect(page.locator(".setup h1")).not_to_contain_text("Baron")
    expect(page.locator(".setup h1")).to_contain_text("Court of Progress")
    expect(page.locator("[name=players]")).to_have_value("2")
