from support import composer

from nucleum.backends.print.books.reference import reference
from nucleum.backends.print.pages.formats import as_html


def test_the_page_is_searched_without_accents_and_fits_a_phone(page):
    made = composer("base", lang="pl")
    page.set_viewport_size({"width": 360, "height": 700})
    page.set_content(as_html(reference(made), made))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    contract, tile = (page.locator(f'[id="{id}"]') for id in ("contracts.C08", "action_tiles.T01"))

    page.fill("#search", "c08")
    assert contract.is_visible() and not tile.is_visible()
    page.fill("#search", "PLYTKI akcji")
    assert tile.is_visible() and not contract.is_visible()
    page.fill("#search", "xyzzy")
    assert page.locator("#no-match").is_visible()
    page.fill("#search", "")
    assert contract.is_visible() and tile.is_visible()
