from functools import cache

import pytest
from support import EVERYTHING, LANGUAGES, composer

from nucleum.backends.print.books.reference import reference
from nucleum.backends.print.pages.formats import as_html


@cache
def html(lang):
    made = composer(*EVERYTHING, lang=lang)
    return as_html(reference(made), made)


@pytest.fixture
def opened(page, tmp_path):
    """The reference as a file on a small phone."""

    def open_(lang="en"):
        (path := tmp_path / "reference.html").write_text(html(lang), encoding="utf-8")
        page.set_viewport_size({"width": 320, "height": 600})
        page.goto(path.as_uri())
        return page

    return open_


def at(page, id):
    return page.locator(f'[id="{id}"]')


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_page_fits_a_phone_and_each_chapter_is_found_by_its_title(opened, lang):
    page = opened(lang)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    partly_hidden = page.evaluate("""() => [...document.querySelectorAll("article")].filter((chapter) => {
        const box = document.querySelector("#search");
        box.value = chapter.querySelector("h2 a").textContent;
        box.dispatchEvent(new Event("input"));
        return chapter.hidden || chapter.querySelector("[hidden]");
    }).map((chapter) => chapter.id)""")
    assert partly_hidden == []


@pytest.mark.parametrize(
    ("lang", "searches"),
    [
        (
            "en",
            {
                "Baron Energize": "priorities.baron_energize_building",
                "King’s Day": "procedures.kings_day",
                "kings day": "procedures.kings_day",
                "C72?": "contracts.C72",
                " “c72”, ": "contracts.C72",
            },
        ),
        (
            "pl",
            {"PLYTKI akcji t01": "action_tiles.T01", "Baron zasilanie": "priorities.baron_energize_building"},
        ),
    ],
)
def test_words_are_found_as_people_type_them(opened, lang, searches):
    page = opened(lang)
    for query, id in searches.items():
        page.fill("#search", query)
        assert at(page, id).is_visible(), query
        assert not at(page, "contracts.C08").is_visible(), query
    page.fill("#search", "xyzzy")
    assert page.locator("#no-match").is_visible()
    page.fill("#search", "")
    assert at(page, "contracts.C08").is_visible()


def test_back_and_a_reload_return_to_the_search(opened):
    page = opened()
    for _ in range(2):  # The second time, the link leads where the page has been already.
        page.fill("#search", "king's day")
        page.locator("#headings a", has_text="King's Day").first.click()
        assert page.url.endswith("#procedures.kings_day") and page.input_value("#search") == ""
        assert 0 < at(page, "procedures.kings_day").bounding_box()["y"] < 200
        page.go_back()
        assert page.input_value("#search") == "king's day" and not at(page, "contracts.C08").is_visible()
        page.reload()
        assert page.input_value("#search") == "king's day" and not at(page, "contracts.C08").is_visible()
        page.go_forward()
        assert at(page, "contracts.C08").is_visible()


def test_a_short_word_is_not_found_inside_another(opened):
    page = opened()
    page.fill("#search", "tie")
    assert at(page, "procedures.kings_day").is_visible()
    page.fill("#search", "ket")  # As in "market".
    assert page.locator("#no-match").is_visible()


def test_the_section_number_that_an_aid_gives_finds_that_section(opened):
    page = opened()
    number = at(page, "procedures.baron_energize").locator(".number").inner_text()
    for query in (number, f"§ {number}"):
        page.fill("#search", query)
        shown = page.locator("main section:visible")
        assert [each.get_attribute("id") for each in shown.all()] == ["procedures.baron_energize"]


def test_of_a_long_list_only_the_steps_with_the_word_stay_under_their_own_numbers(opened):
    page = opened()
    steps = at(page, "procedures.setup").locator(".body > ol > li")
    (number,) = (n for n, text in enumerate(steps.all_inner_texts(), 1) if "stopblock" in text)
    page.fill("#search", "stopblock")
    assert [each.get_attribute("value") for each in steps.all() if each.is_visible()] == [str(number)]
    page.fill("#search", "")
    assert steps.first.is_visible()
