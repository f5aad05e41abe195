import pytest
from companion_table import page_of


@pytest.fixture
def opened(page, tmp_path):
    """Opens the companion of some packs from a file, on a small phone's screen."""

    def open(*packs, lang="en"):
        path = tmp_path / f"companion-{lang}.html"
        path.write_text(page_of(*packs, lang=lang), encoding="utf-8")
        page.set_viewport_size({"width": 320, "height": 568})
        page.goto(path.as_uri())
        return page

    return open
