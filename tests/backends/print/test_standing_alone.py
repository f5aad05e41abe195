"""What a player with a real box needs from the aids and the reference, with nothing else to hand."""

import re
from functools import cache

import pytest
from support import EVERYTHING, assert_one_error, composer, pack, printed

from nucleum.backends.print.books.aids import aid_documents
from nucleum.backends.print.books.box import box_changes
from nucleum.backends.print.books.pointers import items_in
from nucleum.backends.print.books.reference import reference

VARIANT = pack(
    """
    remove: [contracts.C08]
    contracts: {X1: {tier: gold, needs: true, reward: gain 1 vp}}
    procedures:
      lobby: {name: Lobby, steps: {fee: pay 3 thaler, gain: gain 2 vp}}
    add:
      decisions.main_action.options.lobby: lobby()
      priorities.baron_energize_plant.prefer.coal: {before: nucleum, is: it.coal_only}
    patch:
      contracts.C09.reward: gain 19 vp
      procedures.contract_action.steps.slot: choose slot from my contract_slot; pay 7 thaler
      settings.second_tile_price: 11
    text:
      en:
        packs.variant.setup: Put {second_tile_price thaler} in the hat.
        priorities.baron_energize_plant.prefer.coal: One that burns only Coal.
    """,
    requires="solo",
)


@cache
def book(*packs):
    return reference(composer(*packs))


@cache
def aids(*packs):
    return {aid.id: aid for aid in aid_documents(composer(*packs), book(*packs))["aids"].aids}


def sections_of(aid):
    return {each.id: each for each in [*aid.sections, *(stage.branch for stage in aid.flow if stage.branch)]}


def words_of(sections):
    blocks = [getattr(block, "text", "") for section in sections for block in section.blocks]
    rows = [row for section in sections for block in section.blocks for row in getattr(block, "rows", ())]
    blocks += [cell.text for row in rows for cell in row.cells]
    return " ".join(
        blocks + [f"{item.lead} {item.text}" for section in sections for item in items_in(section)]
    )


def chapter(id, *packs):
    return next(each for each in book(*packs).chapters if each.id == id)


@pytest.mark.parametrize("where", ["aid", "chapter"])
def test_all_of_the_barons_rules_are_in_one_place(where):
    aid = aids(*EVERYTHING)["aids.baron_sheet"]
    on_aid = words_of(sections_of(aid).values()) + " ".join(n.text for each in aid.flow for n in each.notes)
    text = on_aid if where == "aid" else words_of(chapter("chapters.solo", *EVERYTHING).sections)
    rules = [
        "from the top",
        "serves for the whole turn",
        "ignores the discounts",
        "red border",
        "step of VP income",
        "match one of his",
        "one of his Turbines",
        "Special Shipping tile",
        "tile to its right",
        "Gibraltar matches every colour",
        "12 VP",
        "4 VP for each Party",
        "rightmost tile of the market",
        "gains 3 VP when he does",
        "has Recharged at least as often",
    ]
    assert [rule for rule in rules if rule not in text] == []


def test_his_aid_gives_each_rule_before_it_is_needed():
    aid = aids(*EVERYTHING)["aids.baron_sheet"]
    _, roll, railway, *_ = aid.flow
    assert [note.lead for note in roll.notes] == ["The Baron and Chaining tiles:"]
    assert "tile to its right" not in words_of(aid.sections)

    assert railway.question == "The Baron lays a railway: is all of this so?"
    assert [line.split()[0] for line in railway.text.splitlines()[2:]] == ["(I)", "(II)", "(III)", "(IV)"]

    urbanize = words_of([sections_of(aid)["procedures.baron_urbanize"]])
    assert urbanize.index("Urbanize Offer") < urbanize.index("for a special tile")


@pytest.mark.parametrize("where", ["aid", "chapter"])
def test_preferences_are_inside_the_step_that_uses_them(where):
    in_book = {section.id: section for section in chapter("chapters.solo", VARIANT).sections}
    sections = sections_of(aids(VARIANT)["aids.baron_sheet"]) if where == "aid" else in_book
    assert [id for id in sections if id.startswith("priorities.")] == ["priorities.baron_action_order"]
    step = next(
        item for item in items_in(sections["procedures.baron_energize"]) if "picks the plant" in item.text
    )
    (ranking,) = step.inner
    assert [each.text for each in ranking.inner[:3]] == [
        "One in his network.",
        "One that burns only Coal.",
        "One with a Nucleum.",
    ]


@pytest.mark.slow
def test_a_step_points_to_the_page_of_what_it_calls_and_an_aid_to_its_section():
    pages = printed("reference.pdf", composer("solo"))
    (page,) = re.findall(
        r"as often, hold a King.s Day\. A game has 3 at most\. → King.s Day, p\. (\d+)", " ".join(pages)
    )
    number = next(
        each.number for each in chapter("chapters.turn", "solo").sections if each.title == "King's Day"
    )
    assert re.search(rf"{number} ?King.s Day", pages[int(page) - 1])
    recharge = sections_of(aids("solo")["aids.baron_sheet"])["procedures.baron_recharge"]
    assert [pointer.number for item in items_in(recharge) for pointer in item.see] == [number]


def test_the_checklist_sets_up_a_real_box():
    text = words_of(aids(*EVERYTHING)["aids.setup_checklist"].sections)
    wanted = [
        "Take out: 4 Contracts (C06, C13, C24, C26)",
        "13 Setup cards (S1–S13)",
        "C71–C76",
        "Take out: 7 Action tiles",
        "Use the new version of: 5 Action tiles",
        "4 Boats for each player",
        "two overlays",
        "VP flag at space 95",
        "Stand a Power Plant",
        "Urbanize markers (4)",
        "Shuffle the Logic cards",
        "Count each Baron as a player",
    ]
    assert [words for words in wanted if words not in text] == []
    assert "Politicians for each" not in text
    assert box_changes(composer("base")) == []


def test_tiles_to_swap_are_counted_even_if_their_names_are_stand_ins():
    (court,) = (each for each in box_changes(composer("court", stand_ins=False)) if "Court" in each.lead)
    assert [line.text for line in court.inner if line.lead == "Use the new version of:"] == [
        "5 Action tiles."
    ]


def test_a_fans_changes_to_the_box_are_derived():
    lines = [f"{line.lead} {line.text}".strip() for line in box_changes(composer(VARIANT))[-1].inner]
    assert lines[:2] == ["Take out: 1 Contract (C08).", "Put in: 1 Contract (X1)."]
    assert "C09" in lines[2] and "19 VP" in lines[2]
    assert lines[3:] == ["Put 11 Thaler in the hat."]


def test_the_card_to_glance_at_follows_the_rules():
    tables = [block for section in aids(VARIANT)["aids.glance_card"].sections for block in section.blocks]
    rows = {row.cells[0].text: row.cells for table in tables for row in table.rows}
    costs = {name: " ".join(sign.value for sign in cells[1].strip) for name, cells in rows.items()}
    assert (costs["Laying a railway"], costs["Industrialize"], costs["Recharge"]) == (
        "1 worker",
        "1–3 worker",
        "",
    )
    assert (costs["Lobby"], costs["Contract"]) == ("3 thaler", "7 thaler")
    assert "11 Thaler" in rows["Develop"][2].text
    assert "reward" not in rows["Contract"][2].text  # Its line was written for a step that is gone.


def test_a_decision_without_a_line_of_its_own_is_told_with_its_options():
    body = """
    decisions: {bribe: {name: Bribe, options: {cash: gain 2 thaler, fame: gain 1 vp}}}
    add: {decisions.main_action.options.bribe: bribe()}
    text: {en: {decisions.bribe.about: Take one of these.}}
    """
    text = words_of(aids(pack(body))["aids.glance_card"].sections)
    assert "Take one of these. Gain 2 Thaler. Gain 1 VP." in text


@pytest.mark.parametrize(
    "body",
    [
        "chapters: {mine: {rank: 1, part_of: «slo»}}",
        "aids: {mine: {rank: 1, shows: [«kinds.contracts.fields.prize»]}}",
        "layouts: {mine_sites: {holds: [«mins»]}}",
    ],
)
def test_what_is_not_there_cannot_be_shown(body):
    assert_one_error(pack(body), "E0801")
