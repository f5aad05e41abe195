"""The page as a player meets it, on a small phone."""

import json

import pytest
from support import EVERYTHING, ORCHARD, pack

FAN = pack(
    """
    action_tiles:
      PICNIC: {set: advanced, ends: [{color: white, do: picnic()}, {color: green, do: develop()}]}
    verbs: {picnic: pay 1 thaler; gain 1 vp}
    baron_rules: {picnics: {instead: {picnic: baron_picnic()}}}
    procedures:
      baron_picnic:
        name: The Baron's picnic
        steps:
          spot: pay 2 thaler; choose spot from city in my network by picnic_spot
          feast: gain count(my urban_building in spot) vp
    priorities:
      picnic_spot: {of: city, prefer: {plant: it.has_plant, far: it.number}}
    score_categories: {picnic_score: {rank: 95, name: Picnics}}
    add:
      procedures.setup.steps.basket: {after: map, do: move first(spare nucleum) to side_board}
      procedures.score_player.steps.picnics: score(picnic_score, 3 * count(my turbine))
    text: {en: {procedures.setup.steps.basket: Fetch the basket.}}
    """,
    requires="solo",
)


def has_more(page):
    """The page hears of a scroll, such as that to a field, only at its next frame."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page.is_visible("#more")


def read_on(page):
    while has_more(page):
        page.click("#more")


def answer(page, *answers):
    for each in answers:
        read_on(page)
        page.click(f'#actions [data-answer="{each}"]')


def counters(page):
    return [int(text) for text in page.locator("[data-counter]").all_inner_texts()]


def begin_turn(page):
    page.click('[data-page="baron"]')
    page.click('[data-button="turn"]')


def correct(page, **values):
    page.click("[data-counters]")
    for name, value in values.items():
        page.fill(f'[name="{name}"]', str(value))
    answer(page, "done")


def fill_in(page, *values):
    """A worksheet's lines from the top; a line may bring on more."""
    for number, value in enumerate(values):
        field = page.locator(".worksheet input").nth(number)
        if isinstance(value, bool):
            field.set_checked(value)
        else:
            field.fill(str(value))
    assert fits(page)
    answer(page, "done")


def column(page, seat):
    cells = page.locator(f"tbody td:nth-of-type({seat}), tfoot td:nth-of-type({seat})").all_inner_texts()
    names = [row.get_attribute("data-category") for row in page.locator("[data-category]").all()]
    return {name: int(cell.replace("−", "-")) for name, cell in zip(names, cells, strict=True) if cell != "0"}


def fits(page):
    wide = (
        "[document.body, document.querySelector('main')].some((each) => each.scrollWidth > each.clientWidth)"
    )
    return not page.evaluate(wide)


def test_the_score_is_that_of_the_solo_books_example(opened):
    page = opened("solo")
    page.click('[data-page="baron"]')
    correct(page, vp=85, thaler=8, worker=3)
    page.click('[data-page="scoring"]')

    fill_in(page, 2, 3, 7, 2, 16)  # Two markers: 3 * 3 on space 7, and 2 * 5 on space 16.
    fill_in(page, 1)  # A marker on space 0.
    fill_in(page, 4)  # Abilities.
    fill_in(page, 3, 5, 9)  # Uranium, Workers and Thaler: 1 + 2 + 1.
    fill_in(page, 1, 6, True)  # A building in Praha.
    fill_in(page, 13, 15, 12)  # Income: 3 + 10.

    # The book gives the buildings' 32 VP as a whole.
    fill_in(page, 3, 5, True, 6, True, 10, False)
    fill_in(page, 1, 3, 3, 2)
    fill_in(page, 127)

    his = {"play_score": 85, "building_score": 32, "leftover_score": 11, "milestone_score": 2 + 12 + 18 + 16}
    assert column(page, 2) == his | {"total": 176}
    assert column(page, 1) == {
        "play_score": 127,
        "milestone_score": 19,
        "zero_space_score": -3,
        "goal_score": 4,
        "leftover_score": 4,
        "building_score": 12,
        "income_score": 13,
        "total": 176,
    }
    assert "Won by: Baron" in page.inner_text("main")  # A tie is a loss.


def test_setup_has_only_the_steps_that_apply_with_their_numbers(opened):
    page = opened("solo")

    def steps(players):
        page.click(f'[data-name="players"] [data-value="{players}"]')
        return page.inner_text(".checklist")

    for_four = steps(4)
    assert "(25)" in for_four and "Rubble" not in for_four and "Baron" not in for_four
    assert page.locator('[data-page="baron"], [name="challenge_4"], [data-name="barons"]').count() == 0

    assert "(10)" in steps(1) and "Rubble" in steps(1) and "stopblock" in steps(1)
    page.click('[data-name="barons"] [data-value="2"]')
    page.click("summary")
    page.check('[name="challenge_4"]')
    assert "(15)" in steps(1) and "second building" in steps(1)

    page.locator(".checklist input").nth(2).check()
    page.reload()
    assert page.locator(".checklist input").nth(2).is_checked() and fits(page)


def test_back_and_a_reload_keep_the_roll_and_the_counters(opened):
    page = opened("solo", lang="pl")
    begin_turn(page)
    answer(page, "false")
    rolled = page.inner_text(".roll b")
    assert rolled[-1] in "1234" and fits(page)

    page.click("#back")
    answer(page, "true")
    assert counters(page) == [7, 6, 0, 1]
    page.reload()
    assert counters(page) == [7, 6, 0, 1] and fits(page)
    page.click("#back")
    assert counters(page) == [3, 3, 0, 0]
    answer(page, "false")
    assert page.inner_text(".roll b") == rolled


def test_what_his_counters_settle_is_not_asked(opened):
    page = opened("solo")
    begin_turn(page)
    correct(page, thaler=0, worker=1)
    answer(page, "false", "false")
    page.click('[title="Urbanize"]')
    page.click('[title="Gain 1 Achievement"]')
    assert fits(page)
    answer(page, "done")
    assert "Not possible this time." in page.inner_text("main")
    assert page.locator("[data-question]").count() == 0 and counters(page) == [0, 1, 1, 0]


def test_your_own_moves_can_give_him_something(opened):
    page = opened("solo")
    page.click('[data-page="baron"]')
    for button in ("turbine", "matched"):
        page.click(".others summary")
        page.click(f'[data-button="{button}"]')
    page.click('[title="Advance Thaler income by 2 steps"]')
    answer(page, "done")
    assert counters(page) == [3 + 2, 3, 1 + 2, 0]


def test_answers_are_not_offered_while_the_question_is_out_of_sight(opened):
    page = opened("solo", lang="pl")
    begin_turn(page)
    answer(page, "true")  # The tasks of a Recharge fill the screen.
    assert not page.is_visible("#actions")
    page.click("#more")
    assert page.is_visible("#actions")


def test_a_game_is_carried_to_another_device_and_a_bad_file_changes_nothing(opened, tmp_path):
    page = opened("solo")
    begin_turn(page)
    answer(page, "true")
    page.click("#menu")
    with page.expect_download() as download:
        page.click("[download]")
    saved = download.value.path().read_text(encoding="utf-8")

    def take_up(text):
        page.click("#menu")
        page.set_input_files(
            '[type="file"]', {"name": "a.json", "mimeType": "text/plain", "buffer": text.encode()}
        )
        page.wait_for_selector('[type="file"]', state="detached")

    page.evaluate("localStorage.clear()")
    page = opened("solo", lang="pl")
    take_up(saved)
    assert counters(page) == [7, 6, 0, 1] and "królewskie punktowanie" in page.inner_text(".question")

    data = json.loads(saved)
    for bad in (saved[:-9], json.dumps(data | {"packs": ["court"]}), json.dumps(data | {"game": {}})):
        take_up(bad)
        assert "Nic się nie zmieniło" in page.inner_text(".message") and counters(page) == [7, 6, 0, 1]


def test_a_fans_step_action_preferences_and_category_need_no_further_work(opened):
    page = opened(FAN)
    assert "Fetch the basket." in page.inner_text(".checklist")

    begin_turn(page)
    answer(page, "false", "false")
    page.click('[title^="Pay 1 Thaler, then gain"]')
    answer(page, "done", "several")
    assert "Power Plant" in page.inner_text(".asked") and "1/2" in page.inner_text(".question")
    answer(page, "one")
    fill_in(page, 2)
    assert counters(page) == [1, 3, 2, 0]

    page.click('[data-page="scoring"]')
    while page.locator("[data-question]").count():
        fill_in(page, *([2] if "Picnics" in page.inner_text(".question h2") else []))
    assert column(page, 1) == {"picnic_score": 6, "total": 6}


def test_a_game_that_declares_no_page_still_opens(opened):
    assert "New game" in opened(ORCHARD).inner_text("main")


def test_the_auction_is_not_offered_to_one_player(opened):
    page = opened(*EVERYTHING)
    for players, offered in ((1, 0), (2, 2)):
        page.click(f'[data-name="players"] [data-value="{players}"]')
        assert page.locator('[name="auction"], [name="even_more_expert"]').count() == offered


def test_a_bid_is_asked_for_only_if_an_auction_was_held(opened):
    page = opened(*EVERYTHING)
    page.click('[data-name="players"] [data-value="2"]')
    page.click("summary")

    def scoring():
        page.click('[data-page="scoring"]')
        shown = page.inner_text("main")
        while page.locator("[data-question]").count():
            answer(page, "done")
            shown += page.inner_text("main")
        return shown

    assert "owes VP" not in scoring()
    page.get_by_role("button", name="Score again").click()
    page.click('[data-page="setup"]')
    page.check('[name="even_more_expert"]')
    assert "owes VP" in scoring()


def test_the_politicians_that_he_starts_with_leave_his_reserve(opened):
    page = opened(*EVERYTHING)
    page.click("summary")
    page.check('[name="baron_joins_neutrals"]')
    page.get_by_role("spinbutton", name="Parties that he joins").fill("3")
    assert "correct this one" not in page.inner_text(".checklist") and fits(page)
    page.reload()
    page.click('[data-page="baron"]')
    page.click("[data-counters]")
    assert page.input_value('[name="reserve"]') == str(20 - 3 - 3)


def test_a_chaining_tile_is_not_laid_as_a_railway(opened):
    page = opened(*EVERYTHING)
    begin_turn(page)
    answer(page, "false")
    page.get_by_label("It is a Chaining tile").click()
    assert "A regular turn" in page.inner_text(".question")


def notices(page):
    return [each.get_attribute("data-notice") for each in page.locator("[data-notice]").all()]


def press(page, button, seat=2):
    read_on(page)
    if button != "turn":
        page.click(".others summary")
    page.click(f'[data-button="{button}"][data-seat$="{seat}"]')


def recharge(page, seat=2):
    press(page, "turn", seat)
    answer(page, "true", "false")


def last_turn(page, seat=2):
    press(page, "turn", seat)
    for _ in range(2):
        assert "could he energize" in page.inner_text(".asked")
        answer(page, "none")


def test_his_third_recharge_brings_a_last_turn_and_then_the_scoring(opened):
    page = opened("solo")
    page.click('[data-page="scoring"]')
    fill_in(page)  # A try in mid-game.
    page.click('[data-page="baron"]')
    for expected in ([], [], ["last_round"]):
        recharge(page)
        assert notices(page) == expected
    last_turn(page)
    assert notices(page) == ["over"] and page.locator('[data-button="turn"]').count() == 0
    page.click('[data-opens="scoring"]')
    assert "Milestone markers on the track" in page.inner_text(".question")


def test_an_end_that_you_trigger_lets_both_barons_finish_the_round(opened):
    page = opened("solo")
    page.click('[data-name="barons"] [data-value="2"]')
    page.click('[data-page="baron"]')
    press(page, "end_condition")
    page.get_by_label("Technologies").click()
    assert notices(page) == []
    page.get_by_label("VP flag").click()
    assert notices(page) == ["ending"]

    recharge(page, seat=2)
    assert notices(page) == ["ending"]
    recharge(page, seat=3)
    assert notices(page) == ["last_round"]
    last_turn(page, seat=2)
    assert notices(page) == ["last_round"]
    last_turn(page, seat=3)
    assert notices(page) == ["over"]
    assert counters(page) == [7, 6, 0, 1] * 2  # The VP for those conditions are yours.


@pytest.mark.parametrize(("seat", "expected"), [(2, "ending"), (3, "last_round")])
def test_an_end_that_you_trigger_in_his_turn_counts_in_that_round(opened, seat, expected):
    page = opened("solo")
    page.click('[data-name="barons"] [data-value="2"]')
    page.click('[data-page="baron"]')
    for each in range(2, seat + 1):
        recharge(page, each)
    press(page, "end_in_his_turn", seat)
    page.get_by_label("Technologies").click()
    assert notices(page) == []
    page.get_by_label("VP flag").click()
    assert notices(page) == [expected]


def test_the_next_turn_is_not_offered_while_the_end_of_this_one_is_out_of_sight(opened):
    page = opened(*EVERYTHING)
    begin_turn(page)
    answer(page, "false", "false")
    page.click('[title="Gain 1 Achievement"]')
    answer(page, "done")
    assert not page.is_visible("#actions")
    page.click("#more")
    assert page.is_visible("#actions")


def test_what_he_does_instead_of_a_fans_action_goes_by_its_name(opened):
    lobby = """
    verbs: {lobby: {name: Lobby, option_of: main_action, do: pay 2 thaler; gain 3 achievement}}
    action_tiles: {L1: {set: basic, ends: [{color: white, do: lobby()}, {color: green, do: develop()}]}}
    baron_rules: {lobbying: {instead: {lobby: if any(my turbine) then gain 4 vp}}}
    """
    page = opened(pack(lobby, requires="solo"))
    begin_turn(page)
    answer(page, "false", "false")
    page.click('[title="Lobby"]')
    answer(page, "done")
    assert page.inner_text(".question h2") == "Lobby" and "both actions" not in page.inner_text(".question")
    answer(page, "true")
    assert counters(page) == [3, 3, 4, 0]


def test_a_kings_day_says_whose_parties_are_meant_and_shows_every_line(opened):
    page = opened(*EVERYTHING)
    page.click('[data-page="baron"]')
    press(page, "kings_day")
    answer(page, "true")
    read_on(page)
    assert page.inner_text(".question h2").startswith("Baron · ")
    last_line = page.get_by_label("In the Dominant Party").bounding_box()
    assert last_line["y"] + last_line["height"] / 2 <= page.locator("#actions").bounding_box()["y"]
    fill_in(page, 1, True)
    assert counters(page)[2] == 6 + 4 + 4
