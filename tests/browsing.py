"""Waiting for the table's page."""

from contextlib import contextmanager


@contextmanager
def moving(page):
    stamp = page.locator("[name=stamp]").first.input_value()
    yield
    page.locator(f"header [name=stamp]:not([value='{stamp}'])").first.wait_for(state="attached")
