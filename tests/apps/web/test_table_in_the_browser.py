"""The table as a person uses it, in Chromium, at the sizes of a phone, a tablet and a laptop."""

import json
from random import Random

import pytest
from browsing import SIZES, dismiss, moving, play, resize
from playwright.sync_api import expect

from nucleum.apps.web.builds import LOCK
from nucleum_runtime.probe import Probe

expect.set_options(timeout=30_000)

# What cannot be seen or touched, once it has been scrolled to within its own pane.
OUT_OF_REACH = """() => {
  const faults = [], page = document.scrollingElement;
  const isOnTop = (each) => {
    const box = each.getBoundingClientRect();
    return each.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
  };
  const choices = [...document.querySelectorAll("#choices button")];
  if (choices.filter(isOnTop).length < Math.min(2, choices.length)) faults.push("too few choices at a time");
  const needed = `#prompt, #advice, header button, .seat, #tabs button, #choices button, #stepper a,
    #scores tr:last-child td`;
  for (const each of document.querySelectorAll(needed)) {
    if (!each.checkVisibility() && each.matches("[data-opens=map], #map *")) continue;
    each.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (!isOnTop(each)) faults.push(`covered: ${each.innerText}`);
    if (each.matches("#choices *") && each.offsetHeight < 32) faults.push(`too small: ${each.innerText}`);
  }
  for (const each of document.querySelectorAll("#choices em")) {
    const label = each.closest("button").querySelector(".label").getBoundingClientRect();
    if (each.getBoundingClientRect().left < label.right - 1) faults.push(`hides a label: ${each.innerText}`);
  }
  for (const pane of document.querySelectorAll(".pane")) {
    const isShown = (pane.querySelector("#maps") ?? pane).checkVisibility();
    if (isShown && pane.offsetHeight < 150) faults.push(`squeezed: ${pane.id}`);
    if (pane.scrollWidth > pane.clientWidth + 1) faults.push(`too wide: ${pane.id}`);
  }
  const whole = "header, .pinned, .seat > b, #stepper nav > b, .face .title";
  for (const each of document.querySelectorAll(whole)) {
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`cut: ${each.innerText}`);
  }
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page overflows");
  return faults;
}"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click_a_choice(page, rng):
    """Where it lies, if it shows there. It tells in which part of the page that was."""
    dismiss(page)
    assert page.evaluate(OUT_OF_REACH) == [], page.locator("#prompt").inner_text()
    lit = page.locator("#displays .lit:visible, #maps .lit:is(.slot, .offer):visible")
    targets = lit if lit.count() else page.locator("#choices button")
    target = targets.nth(rng.randrange(targets.count()))
    part = target.evaluate("each => each.closest('#maps, #displays, #choices').id")
    with moving(page):
        target.click()
    return part


def assert_the_score_shows(page, game):
    dismiss(page)
    expect(page.locator("#scores tr:last-child td")).to_have_text([*map(str, game.scores())])
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(OUT_OF_REACH) == [], size


@pytest.mark.parametrize("size", SIZES)
def test_a_whole_game_is_played_by_clicking_with_all_in_reach(page, table, size, request):
    if request.config.getoption("rounds") < 3:
        pytest.skip("it takes a minute, and runs with --rounds 3")
    match, rng, clicked_on = table.open(page, size=size), Random(3), set()
    while not match.game.over:
        clicked_on.add(click_a_choice(page, rng))
    assert clicked_on == {"maps", "displays", "choices"}
    assert_the_score_shows(page, match.game)


def test_a_turn_the_score_and_the_pieces_counts_are_uncovered_at_every_size(page, table):
    table.open(page, "Lay which tile?")
    for size in SIZES:
        resize(page, size)
        click_a_choice(page, Random(size))
    assert_the_score_shows(page, table.open(page, until=lambda game: game.over).game)
    assert page.locator("#maps .counts .badge").count() and not page.locator("#maps .counts ~ .piece").count()


def test_every_board_fits_every_size_with_four_players(page, table):
    table.open(page, "Put your Milestone marker", players=4)
    for size in SIZES:
        resize(page, size)
        for opener in page.locator("#tabs button:visible").all():
            opener.click()
            assert page.evaluate(OUT_OF_REACH) == [], (size, opener.inner_text())


def test_an_experiment_shows_what_comes_with_it(page, table):
    table.open(page, "Choose your Experiment")
    card = page.locator(".pane.open .cards > figure").first
    assert card.locator(".face.split").count() >= 4
    runs = card.locator(".face:has-text('A8') .run")
    expect(runs).to_have_text(["×", "5/7/9[]:", "4/10/21"])
    assert max(run.bounding_box()["height"] for run in runs.all()) < 24
    with moving(page):
        card.locator(".lit").click()
    page.click(".seat:has-text('Baron')")
    expect(page.locator("#seat-1-row mark")).to_have_text("Stopblock")


@pytest.mark.slow
def test_experiments_are_in_order_and_the_hinted_one_comes_into_view(page, table):
    table.show(page, table.start(players=1), "phone")
    expect(page.locator("#choices button")).to_have_text([f"Experiment {letter}" for letter in "ABCDEF"])
    expect(page.locator(".pane.open .cards > figure > .face")).to_have_text([*"ABCDEF"])
    page.click("#tabs [data-opens=log]")
    page.click("#hint")
    card = page.locator(".cards > figure:has(> .advised)")
    expect(card.locator("> .advised")).to_be_in_viewport(ratio=0.9)
    expect(card.locator(".face.split").first).to_be_in_viewport(ratio=0.9)


@pytest.mark.slow
def test_the_auction_shows_your_bid_and_those_of_all_who_have_not_passed(page, table):
    match = table.start(players=3, auction=1)
    names, first = match.game.names(), match.game.player
    table.show(page, match, "phone")
    for choice in ("bid", "raise"):
        with moving(page):
            page.click(f"#choices [value={choice}]")
    expect(page.locator("#prompt")).to_contain_text("Your bid is 2 VP")
    for choice in ("done", "pass"):
        with moving(page):
            page.click(f"#choices [value={choice}]")
    expect(page.locator("#prompt")).to_contain_text("The highest bid is 2 VP, and yours is 0 VP")
    bids = {" ".join(each.split()) for each in page.locator(".pinned > span").all_inner_texts()}
    assert bids == {f"{names[first]} 2", f"{names[(first + 2) % 3]} 0"}
    assert page.evaluate(OUT_OF_REACH) == []
    with moving(page):
        page.click("#choices [value=pass]")
    expect(page.locator(".pinned")).to_have_count(0)


def test_a_marker_is_placed_on_the_real_spaces_of_its_own_track(page, table):
    match = table.open(page, "Put your Milestone marker")
    resize(page, "phone")
    assert page.evaluate(OUT_OF_REACH) == []
    track = page.locator("[id$=-markers]")
    assert track.locator(".space").all_inner_texts()[14:17] == ["14", "16", "18"]
    assert page.locator(".lit").count() == track.locator(".lit").count() == len(match.game.choices())
    space = track.locator(f".space:has(> .mark:text-is('{match.game.choices()[-1]}'))")
    with moving(page):
        space.click()
    expect(space.locator(".counter[aria-label]").first).to_be_attached()


def test_a_marker_outlines_no_income_track_even_where_the_numbers_coincide(page, table):
    def coincides(game):
        if "Put your Milestone marker" not in game.prompt():
            return False
        return int(game.choices()[-1]) in Probe(game).value("standings", game.player).values()

    match = table.open(page, players=2, until=coincides)
    assert page.locator(".lit").count() == len(match.game.choices())
    expect(page.locator(".pane.open [id$=-markers] .lit").first).to_be_attached()


def test_both_ways_round_are_offered_on_the_map(page, table):
    match = table.open(page, "Which end faces")
    space = page.locator("#maps .slot.subject").get_attribute("aria-label")
    city = page.locator("#prompt").inner_text().rpartition("faces ")[2].rstrip("†?")
    assert space.startswith(city)
    expect(page.locator("#maps .offer")).to_have_count(2)
    second = match.game.choices()[1]
    with moving(page):
        page.mouse.click(*middle(page.locator("#maps .offer .edge").last))
    assert json.loads(match.game.save())["choices"][-1] == second


def test_a_way_round_shows_the_action_that_it_wakes_on_a_rivals_tile(page, table):
    match = table.begin(players=2)
    game = match.game
    while "A_1" not in tiles_to_lay(game):
        play(game, "recharge")
        finish_turn(game)
    owner = game.names()[game.player]
    play(game, "railway", "A_1")
    line = next(each[:-2] for each in game.choices() if each.endswith(".2"))
    play(game, f"{line}.1", "A_1.1")  # Its wild end, which matches any colour, faces the free space.
    finish_turn(game)
    play(game, "railway", tiles_to_lay(game)[0], f"{line}.2")
    table.show(page, match, "phone")
    for way in page.locator("#choices button").all():
        expect(way.locator(".sequel").last).to_have_text(f"Actions for {owner}: [wild] Subsidize")
    expect(page.locator("#maps .offer .woken")).to_have_count(2)
    assert page.evaluate(OUT_OF_REACH) == []


def test_a_way_round_shows_the_action_that_it_wakes_for_the_baron(page, table):
    match = table.begin(players=1)
    game = match.game
    while not (space := behind_a_tile(game)):
        play(game, "recharge")
        finish_turn(game)
    play(game, "railway", "A_1", space)
    table.show(page, match)
    expect(page.locator("#choices [value='A_1.2']")).to_contain_text("Actions for Yellow Baron: ")


def tiles_to_lay(game):
    play(copy := game.clone(), "railway")
    return copy.choices()


def behind_a_tile(game):
    """The second space of a line whose first is taken."""
    play(copy := game.clone(), "railway", "A_1")
    free = copy.choices()
    return next((each for each in free if each.endswith(".2") and f"{each[:-1]}1" not in free), None)


def finish_turn(game):
    while "recharge" not in game.choices():
        play(game, "done" if "done" in game.choices() else game.choices()[0])


def test_played_tiles_lie_in_the_order_played_and_their_actions_fit_a_phone(page, table):
    match = table.begin(players=1)
    for tile in ("A_3", "A_1"):
        play(match.game, "play_tile", tile)
        finish_turn(match.game)
    play(match.game, "play_tile", "A_2")
    table.show(page, match, "phone")
    expect(page.locator("#seat-0-played .title")).to_have_text(["A 3", "A 1", "A 2"])
    expect(page.locator(".pinned")).to_contain_text("advance Thaler income by 1 step")
    assert page.evaluate(OUT_OF_REACH) == []
    with moving(page):
        page.click("#choices [value=action]")
    expect(page.locator("#choices [value='A_2.2'] .outcome")).to_contain_text("Thaler income +1")


def test_a_tap_between_two_small_spaces_closes_in_and_the_next_chooses(browser, table):
    with browser.new_context(has_touch=True) as context:
        page, match = context.new_page(), table.begin(players=1)
        play(match.game, "railway", "A_1")
        free = match.game.choices()
        second = next(each for each in free if each.endswith(".2"))
        spaces = [page.locator(f"[data-choice='{each}'] > .edge") for each in (f"{second[:-1]}1", second)]
        table.show(page, match, "phone")
        (x, y), (other_x, other_y) = map(middle, spaces)
        assert max(abs(x - other_x), abs(y - other_y)) > spaces[0].bounding_box()["width"]
        page.touchscreen.tap((x + other_x) / 2, (y + other_y) / 2)
        page.wait_for_function(
            "each => each.getBoundingClientRect().width >= 28", arg=spaces[1].element_handle()
        )
        assert match.game.choices() == free
        with moving(page):
            spaces[1].locator("..").tap()
        assert json.loads(match.game.save())["choices"][-1] == second


def test_every_name_on_the_map_can_be_read_on_a_phone(page, table):
    table.show(page, table.begin(players=1), "phone")
    names, headings = page.locator("#maps .names text"), page.locator("#maps .heading")
    cities = [each.get_attribute("aria-label") for each in page.locator("#maps .node").all()]
    assert names.all_text_contents() == cities
    for name in names.all():
        expect(name).to_be_in_viewport(ratio=0.8)
        assert name.bounding_box()["height"] >= 9
    expect(headings.first).to_be_hidden()
    page.click("#zoom", click_count=2)
    expect(names.first).to_be_hidden()
    assert headings.first.bounding_box()["height"] >= 9


def test_the_players_own_view_of_the_map_outlasts_a_look_at_a_board(page, table):
    match = table.begin(players=1)
    play(match.game, "railway", "A_1")
    table.show(page, match, "phone")
    page.click("#zoom", click_count=2)
    view = page.get_attribute("#maps svg", "viewBox")
    for pane in ("seat-0", "map"):
        page.click(f"#tabs [data-opens={pane}]")
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.get_attribute("#maps svg", "viewBox") == view


@pytest.mark.slow
def test_a_hinted_site_is_shown_with_its_whole_city(page, table):
    table.open(page, size="phone", until=lambda game: "urban site" in game.label(game.choices()[0]))
    dismiss(page)
    page.click("#hint")
    city = page.locator("#choices .advised .label").inner_text().partition(",")[0]
    expect(page.locator(f"#maps .node[aria-label='{city}'] .heading")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(f"#maps .node[aria-label='{city}'] > .edge")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("size", ["phone", pytest.param("sideways", marks=pytest.mark.slow)])
def test_a_turn_begins_at_the_hand_with_word_of_the_barons_turn(page, table, size):
    match = table.begin(players=1)
    play(match.game, "play_tile", "A_1", "action", "A_1.1")
    table.show(page, match, size)
    expect(page.locator(".pane.open")).to_have_attribute("aria-label", "Market")
    tabs = page.locator("#tabs").bounding_box()
    while "recharge" not in match.game.choices():
        with moving(page):
            page.locator("#choices button").last.click()
    expect(page.locator("#seat-0-hand")).to_be_in_viewport()
    expect(page.locator("#stepper")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#stepper")).to_contain_text("Yellow Baron")
    assert page.locator("#tabs").bounding_box() == tabs and page.evaluate(OUT_OF_REACH) == []
    for choice in ("play_tile", "A_2"):
        with moving(page):
            page.click(f"#choices [value={choice}]")
    expect(page.locator("#stepper")).to_be_hidden()
    expect(page.locator("#seat-0 > .figures")).to_contain_text("Tiles played 2")


def test_an_income_is_offered_without_its_whole_track_in_words(page, table):
    table.open(page, "Advance which income", "phone")
    expect(page.locator("#choices .label")).to_have_text(["Thaler income", "VP income", "Worker income"])


def test_a_long_list_of_choices_shows_that_it_goes_on(page, table):
    arrow = "shown => getComputedStyle(document.getElementById('choices'), '::after').opacity > 0 === shown"
    match = table.begin(players=1)
    play(match.game, "railway", "A_1")
    table.show(page, match)
    page.wait_for_function(arrow, arg=True)
    page.locator("#choices").evaluate("list => list.scrollTo(0, list.scrollHeight)")
    page.wait_for_function(arrow, arg=False)


def test_a_click_shows_as_pending_until_it_is_answered(page, table):
    table.show(page, table.begin(players=1))
    with moving(page), LOCK:
        page.click("#choices [value=railway]")
        expect(page.locator("body.pending #choices .pending")).to_have_attribute("value", "railway")
    expect(page.locator(".pending")).to_have_count(0)


def test_a_hint_is_marked_in_the_list_and_on_the_map_and_fits_every_size(page, table):
    match = table.begin(players=1)
    play(match.game, "railway", "A_1")
    before, advised = match.game.save(), page.locator("#choices .advised")
    table.show(page, match, "phone")
    with moving(page):
        page.select_option("#language", "pl")
    page.click("text=Podpowiedź")
    expect(page.locator("#advice")).to_contain_text(advised.locator(".label").inner_text())
    expect(advised).to_be_in_viewport(ratio=0.9)
    choice = advised.get_attribute("value")
    expect(page.locator("#maps .advised")).to_have_attribute("data-choice", choice)
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(OUT_OF_REACH) == [], size
    page.keyboard.press("Enter")
    expect(page.locator(".pending")).to_have_count(0)
    assert match.game.save() == before
    with moving(page):
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
    assert json.loads(match.game.save())["choices"][-1] == choice
    expect(page.locator("#advice, .advised")).to_have_count(0)


def test_the_middle_of_an_outlined_city_chooses_it(page, table):
    table.open(page, "which Power Plant?")
    expect(page.locator("#maps .node.lit").first).to_be_visible()
    with moving(page):
        page.mouse.click(*middle(page.locator("#maps .node.lit > .edge").first))


def test_a_piece_on_the_map_is_offered_with_its_place(page, table):
    table.open(page, "Energize which building?", "phone")
    first = page.locator("#choices button").first
    piece = page.locator(f"#maps .lit[data-choice='{first.get_attribute('value')}']")
    site = piece.get_attribute("data-rule").partition("\n\n")[2].splitlines()[0]
    assert "urban site" in site and first.locator(".where").inner_text() == site
    assert page.evaluate(OUT_OF_REACH) == []


def test_a_plant_promises_no_nucleum_bonus_and_a_reward_tells_its_level(page, table):
    table.open(page, "from which Power Plant?")
    expect(page.locator("#choices .label small")).to_have_count(0)
    table.open(page, "take this level 1 reward")
    expect(page.locator("#choices")).to_contain_text("Gain 1 VP")


def test_enter_after_undo_makes_a_choice(page, table):
    table.open(page, "Play which tile?")
    page.on("dialog", lambda dialog: dialog.accept())
    with moving(page):
        page.click("#undo")
    with moving(page):
        page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_contain_text("Play which tile?")


def test_a_notice_covers_nothing(page, table):
    match = table.open(page, size="phone")
    match.game.play(match.game.choices()[0])
    page.locator("#choices button").first.click()
    expect(page.locator(".notice:visible")).to_contain_text("outdated page")
    assert page.evaluate(OUT_OF_REACH) == []


def test_kings_day_is_announced_once_and_the_barons_turns_are_stepped_through(page, table):
    table.open(page, size="phone", until=lambda game: game.view(0)["variables"]["kings_days_held"])
    expect(page.locator(".headline[open]")).to_contain_text("King's Day")
    expect(page.locator(".headline[open] .lines")).to_contain_text("VP")
    page.click("text=Continue")
    page.reload()
    expect(page.locator(".headline[open]")).to_have_count(0)

    page.click("#tabs [data-opens=log]")
    why = page.locator("#log .why summary").last
    why.scroll_into_view_if_needed()
    before = why.bounding_box()
    why.click()
    assert why.bounding_box() == before

    pieces = page.locator("#maps .piece").count()
    page.locator("#log h3 a").first.click()
    expect(page.locator(".stepping")).to_be_visible()
    assert page.locator("#maps .piece").count() < pieces and page.evaluate(OUT_OF_REACH) == []
    lines = page.locator("#stepper .lines").inner_text()
    page.click("#later")
    expect(page.locator("#stepper .lines")).not_to_have_text(lines, use_inner_text=True)
    page.click("#now")
    expect(page.locator("#maps .piece")).to_have_count(pieces)

    page.click("#tabs [data-opens=log]")
    page.locator("#log .turn:has(.why) h3 a").first.click()
    expect(page.locator(".stepping")).to_be_visible()
    while not page.locator("#stepper .why").count():
        later = page.get_attribute("#later", "href")
        page.click("#later")
        expect(page.locator("#later")).not_to_have_attribute("href", later)
    page.locator("#stepper .why summary").last.click()
    expect(page.locator("#stepper .why[open] p").first).to_be_in_viewport(ratio=0.5)


def test_the_map_is_pinched_and_dragged_by_touch_without_choosing(page, table):
    match = table.open(page, "Lay Action tile", size="phone")
    before, touch = match.game.save(), page.context.new_cdp_session(page)

    def gesture(*frames):
        for number, points in enumerate([*frames, []]):
            kind = "touchEnd" if not points else "touchMove" if number else "touchStart"
            fingers = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        page.evaluate("new Promise(requestAnimationFrame)")
        return [*map(float, page.locator("#maps svg").get_attribute("viewBox").split())]

    width = float(page.locator("#maps svg").get_attribute("viewBox").split()[2])
    x, y = middle(page.locator("#maps svg"))
    pinched = gesture(*([(x - apart, y), (x + apart, y)] for apart in (30, 50, 90)))
    assert pinched[2] < width / 2
    dragged = gesture(*([(x + along, y)] for along in (0, 30, 60)))
    assert dragged[0] < pinched[0] and dragged[2] == pinched[2]
    assert match.game.save() == before
