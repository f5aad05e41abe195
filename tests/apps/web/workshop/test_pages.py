"""The workshop as a person uses it, in Chromium."""

import re
from pathlib import Path
from threading import Event

import pytest
from playwright.sync_api import expect
from support import on_orchard

expect.set_options(timeout=30_000)

MINE = Path("mine/pack.yaml")
OWN = "orders:\n  M1: {fruit: apple, reward: gain 1 coin}\n"
MANY = "orders:\n" + "".join(f"  M{n}: {{fruit: apple, reward: gain {n} coin}}\n" for n in range(1, 61))
SIZES = {"phone": (390, 664), "sideways": (664, 390), "tablet": (820, 1100), "laptop": (1366, 768)}

OUT_OF_REACH = """() => {
  const wide = [document.documentElement, ...document.querySelectorAll(".sheet, #fields, #gallery, #card")];
  const faults = wide.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.id);
  const scope = document.querySelector("#packs[open]") ?? document;
  for (const each of scope.querySelectorAll("a[href]:not(svg a), button, input, select, textarea, summary")) {
    if (!each.checkVisibility()) continue;
    each.scrollIntoView({ block: "center", inline: "nearest" });
    const box = each.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const target = (each.closest("label") ?? each).getBoundingClientRect();
    const isTiny = Math.min(target.width, target.height) < 22;
    if (!each.contains(top) || isTiny) faults.push(each.outerHTML.slice(0, 80));
  }
  return faults;
}"""


def rewrite(body):
    Path("draft").write_text(on_orchard(body, "mine", "grove"), encoding="utf-8")
    Path("draft").replace(MINE)


def field(page, name):
    return page.locator(f"#fields > [data-field={name}]")


def download(page, selector):
    with page.expect_download() as waiting:
        page.click(selector)
    return waiting.value


@pytest.mark.parametrize("size", SIZES)
def test_a_variant_is_made_with_no_editor_and_nothing_is_out_of_reach(page, serve, size):
    def look():
        page.wait_for_load_state()
        assert page.evaluate(OUT_OF_REACH) == []

    page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
    page.goto(serve() + "?kind=orders")
    look()
    page.click("#packs summary")
    look()
    page.keyboard.press("Escape")
    page.click("#new")
    page.fill("#name", "Night Shift")
    look()
    page.click("#start")

    page.click("#save")
    expect(field(page, "reward")).to_contain_text("Fill this in.")
    field(page, "fruit").locator("select").select_option("melon")
    field(page, "reward").locator("textarea").fill("gain 2 ge")
    expect(field(page, "reward").locator(".fault")).to_contain_text('no resource is called "ge"')
    expect(page.locator("#words li")).to_have_text([re.compile("^gem")])
    expect(page.locator("#words li")).to_be_in_viewport(ratio=0.9)
    page.click("#words li")
    expect(page.locator("#preview .tile")).to_contain_text("Gain 2 gem")
    expect(page.locator("#preview .tile")).to_be_in_viewport()
    page.keyboard.press("Escape")
    page.locator("#save").focus()
    look()
    page.click("#save")
    expect(page.locator("#card .sentences")).to_contain_text("gain 2 gem")
    written = Path("night-shift/pack.yaml").read_text()
    assert written.endswith("\norders:\n  NS1:\n    fruit: melon\n    reward: gain 2 gem\n")
    page.click("#scratch summary")
    look()

    page.click("#area-my_pack")
    expect(page.locator("#diff")).to_contain_text("NS1")
    page.click("#header summary")
    look()
    assert download(page, "#zip").suggested_filename == "night-shift.zip"

    page.click("#area-stand_ins")
    page.click("#left-saplings")
    page.click("#start")
    expect(page.locator("#left")).to_contain_text("3 left")
    expect(page.locator("#preview .marked")).to_be_in_viewport()
    look()


def test_an_owner_steps_through_a_maps_parts_while_it_is_redrawn(page, serve):
    page.goto(serve() + "stand-ins")
    page.click("#left-saplings")
    page.click("#start")
    page.click("text=It matches mine")
    expect(page.locator("#left")).to_contain_text("2 left")
    boxes = page.locator("#preview svg:first-child rect")
    before = boxes.count()
    field(page, "beds").locator("> [data-adds]").click()
    expect(boxes).to_have_count(before + 1)
    page.click("text=Save correction")
    expect(page.locator("#left")).to_contain_text("1 left")
    assert "plots.home.trees.oak.beds: 2\n" in Path("my-box/saplings.yaml").read_text()
    page.locator("#preview a[href*='tracks.lane']").first.click()
    expect(field(page, "joins").locator("select")).to_have_count(2)


def test_a_form_outlives_an_editors_save_and_shows_a_clash(page, serve):
    page.goto(serve(OWN) + "edit?path=orders.M1")
    field(page, "reward").locator("textarea").fill("gain 5 coin")
    rewrite(OWN.replace("1 coin", "7 coin").replace("apple", "lemon"))
    expect(page.locator(".clash textarea")).to_have_value("gain 7 coin")
    page.click("#save")
    expect(page.locator("#refusal")).to_contain_text("Not saved")
    assert "7 coin" in MINE.read_text()
    page.click("text=Keep mine")
    page.click("#save")
    expect(page.locator("#saved")).to_be_visible()
    assert "{fruit: lemon, reward: gain 5 coin}" in MINE.read_text()


def test_the_page_follows_an_edit_an_error_and_its_fix(page, serve):
    named = OWN.replace("fruit:", "name: <img src=x>, fruit:")
    page.goto(serve(named) + "?q=M1")
    expect(page.locator("#card")).to_contain_text("<img src=x>")
    rewrite(named.replace("1 coin", "4 coin"))
    expect(page.locator("#card")).to_contain_text("gain 4 coin")
    rewrite(named.replace("1 coin", "5 con"))
    expect(page.locator(".band.faults")).to_contain_text("gain 5 con")
    expect(page.locator("#card")).to_contain_text("gain 4 coin")
    rewrite(named.replace("1 coin", "5 coin"))
    expect(page.locator("#card")).to_contain_text("gain 5 coin")
    expect(page.locator(".band.bad.faults, img")).to_have_count(0)


def test_a_scenario_that_no_longer_fits_does_not_stop_the_preview(page, serve):
    scenario = "scenarios:\n  is_cheap: {steps: [{expect: M1.price is 1}]}\n"
    page.goto(serve(OWN + scenario) + "pack")
    page.click("#run")
    expect(page.locator("#results")).to_contain_text("1 of 1")
    page.click("#author")
    rewrite(OWN.replace("M1", "M2") + scenario)
    expect(page.locator("#gallery")).to_contain_text("M2")
    expect(page.locator("#warnings")).to_contain_text("A scenario no longer fits")
    page.click("#area-my_pack")
    page.click("#run")
    expect(page.locator("#results")).to_contain_text('"M1"')


def test_each_tab_keeps_its_own_language_and_packs(page, serve):
    address, other = serve(OWN), page.context.new_page()
    page.goto(address + "print")
    page.select_option("#language", "pl")
    expect(page.locator("h1")).to_contain_text("Do druku")
    other.goto(address)
    other.select_option("#language", "cs")
    other.click("text=Balíčky")
    other.uncheck("[name=pack][value=mine]")
    other.click("#apply")
    expect(other.locator("#packs summary")).not_to_contain_text("mine")
    page.reload()
    text = download(page, "a:has-text('text.json')")
    assert text.suggested_filename == "pl-text.json" and "orders.M1" in text.path().read_text("utf-8")
    expect(page.locator("#documents .faults")).to_contain_text('has no "pl" text')


def test_packs_that_have_never_compiled_print_nothing(page, serve):
    page.goto(serve(OWN) + "print?pack=orchard.yaml&pack=grove.yaml")
    rewrite("orders: {M1: {fruit: aple}}")
    page.click("#packs summary")
    page.check("[name=pack][value=mine]")
    page.uncheck("[name=pack][value='orchard.yaml']")
    page.click("#apply")
    expect(page.locator("main")).to_contain_text("The packs have errors")
    assert page.request.get(page.url.replace("/print", "/files/text.json")).status == 409


def test_printing_takes_its_options_and_holds_up_no_other_page(page, serve, monkeypatch):
    begun, may_end, printings = Event(), Event(), []

    def documents(composer, printing, problems):
        def make():
            printings.append(printing)
            begun.set()
            may_end.wait(60)
            problems.warn("E0806", "this does not fit", None)
            return b"%PDF"

        return {"tiles.pdf": make}

    monkeypatch.setattr("nucleum.apps.web.workshop.printing.documents", documents)
    address = serve(OWN)
    page.goto(address + "print")
    page.check("#mine")
    page.click("#paper-letter[href*='mine=1']")
    with page.expect_download():
        page.click("a[href*='tiles.pdf'][href*=letter]")
        assert begun.wait(30)
        assert page.request.get(address).ok and page.request.get(address + "games").ok
        may_end.set()
    expect(page.locator("#documents")).to_contain_text("this does not fit")
    assert [(each.paper, "mine" in each.only) for each in printings] == [("letter", True)]


def test_the_scratch_box_keeps_what_was_typed_and_is_never_behind(page, serve):
    page.goto(serve("patch: {orders.O1.reward: gain 8 coin}") + "?kind=orders&show=orders.O1")
    box, output = page.locator("#scratch textarea"), page.locator("#scratch output")
    page.click("#scratch summary")
    typed = "requires: [grove]\n# mine\n" + MANY.partition("  M16")[0].replace("1 coin", "wage coin", 1)
    box.fill(typed)
    expect(output.locator(".tile")).to_have_count(15)
    page.click("#to-scratch")
    expect(box).to_have_value(typed + "  draft:\n    fruit: apple\n    reward: gain 8 coin\n")
    page.click("#scratch summary")
    rewrite("patch: {settings.wage: 77}")
    expect(page.locator("#card")).to_contain_text("gain 1 coin")
    page.click("#scratch summary")
    expect(output).to_contain_text("77 coin")


def test_moving_about_keeps_the_readers_place(page, serve):
    def scrolled():
        return page.locator("#gallery").evaluate("each => each.scrollTop")

    page.goto(serve(MANY) + "?kind=orders")
    page.click("[id='to-orders.M60']")
    expect(page.locator("#card h1")).to_contain_text("M60")
    assert (far := scrolled()) > 0

    page.focus("#own")
    page.keyboard.press("Enter")
    expect(page.locator("#own")).to_have_attribute("aria-current", "page")
    expect(page.locator("#own")).to_be_focused()
    assert scrolled() == 0
    page.go_back()
    expect(page.locator("#card h1")).to_contain_text("M60")
    assert scrolled() == far

    page.locator("#q").press_sequentially("quince")
    expect(page.locator("#card h1")).to_contain_text("quince")
    page.click("#kind-plots")
    expect(page.locator("#gallery .map")).to_be_visible()
    expect(page.locator("#q")).to_have_value("")
    page.go_back()
    expect(page.locator("#q")).to_have_value("quince")
    page.go_back()
    expect(page.locator("#q")).to_have_value("")

    page.click("#packs summary")
    page.check("[name=pack][value=solo]")
    rewrite(MANY.replace("60 coin", "99 coin"))
    expect(page.locator("#card")).to_contain_text("99 coin")
    expect(page.locator("[name=pack][value=solo]")).to_be_visible()
    expect(page.locator("[name=pack][value=solo]")).to_be_checked()


def held(page, address):
    """The requests for it, which get no answer until they are let go."""
    routes = []
    page.route(address, lambda route: routes.append(route))
    return routes


def let_go(page, routes):
    while not routes:
        page.wait_for_timeout(20)
    with page.expect_response(routes[0].request.url) as waiting:
        routes.pop(0).continue_()
    waiting.value.finished()


def test_a_page_takes_no_click_before_its_script_has_run(page, serve):
    script = held(page, "**/fetching.js")
    page.goto(serve(OWN) + "pack", wait_until="commit")
    page.wait_for_selector("#run", state="attached")
    page.evaluate("void requestAnimationFrame(() => document.getElementById('run').click())")
    let_go(page, script)
    expect(page.locator("#results")).to_contain_text("no scenarios")


def test_a_late_preview_does_not_wipe_out_a_refusal(page, serve):
    previews = held(page, "**/edit/preview?*")
    page.goto(serve(OWN) + "edit?new=orders")
    page.click("#save")
    expect(page.locator("#refusal")).to_contain_text("Not saved")
    with page.expect_request("**/edit/preview?*"):  # The next is sent only once the first is dealt with.
        page.fill("#own-id", page.input_value("#own-id"))
        let_go(page, previews)
    expect(page.locator("#refusal")).to_contain_text("Not saved")


def test_a_fault_fades_while_what_was_typed_since_is_checked(page, serve):
    page.goto(serve(OWN) + "edit?path=orders.M1")
    reward = field(page, "reward")
    reward.locator("textarea").fill("gain 2 nonsense")
    expect(reward.locator(".fault")).to_have_css("opacity", "1")
    previews = held(page, "**/edit/preview?*")
    reward.locator("textarea").fill("gain 2 gem")
    expect(reward.locator(".fault")).not_to_have_css("opacity", "1")
    let_go(page, previews)
    expect(reward.locator(".fault")).to_have_count(0)


def test_a_search_that_lags_behind_the_typing_does_not_undo_a_click(page, serve):
    page.goto(serve(OWN) + "?kind=orders")
    searches = held(page, re.compile("[?&]q=q$"))
    page.locator("#q").press_sequentially("quince")
    with page.expect_request(re.compile("kind=plots")):
        page.click("#kind-plots")
    let_go(page, searches)
    expect(page.locator("#gallery .map")).to_be_visible()
    page.go_back()
    expect(page.locator("#q")).to_have_value("quince")


def test_kinds_are_listed_by_what_authors_use_and_under_names_that_tell_them_apart(workshop):
    client = workshop(packs=["base"]).test_client()
    left = re.findall("<b>(Cities.*?)</b>", client.get("/stand-ins").text)
    assert left[0] == "Cities: Urban sites, Mine sites, Turbine spaces" and left[1].startswith("Cities: ")
    page = client.get("/").text
    headings = re.findall('<a id="kind-.*?>(.*?) <small>', page)
    assert headings[:3] == ["Action tiles", "Contracts", "Technologies"]
    assert len(set(headings)) == len(headings) and not re.search(r"\([a-z]", "".join(headings))
    parts = re.findall('<details id="parts-.*?<summary>(.*?) <small>', client.get("/?kind=maps").text)
    assert "Cities" in parts and "(" not in "".join(parts)
    menu = re.findall(r'name="pack" value=.*?<span>(.*?) <small>', page, re.DOTALL)
    assert menu.index("Court of Progress") < menu.index("Chaining tiles")
    assert "Rada postępu <small>court" in client.get("/?lang=pl").text
