"""Faults planted in a small game, whose figures can be read off fair.yaml."""

import json
from functools import cache
from pathlib import Path

import pytest
from pytest import approx
from support import compilation, compiled, pack

from nucleum.front.load.packs import sources_of
from nucleum.tools.study.arena import Setting, play
from nucleum.tools.study.findings.explaining import Explainer
from nucleum.tools.study.findings.judging import Judge, Side
from nucleum.tools.study.findings.modifiers import outsized
from nucleum.tools.study.reading import has_a_fans_text

FAIR = str(Path(__file__).with_name("fair.yaml"))
FAULTS = """
    patch:
      wares.S1.gift: gain 20 coin
      wares.S2.gift: gain 10 gem
      errands.E4.needs: count(my ware) >= 12
      errands.E5.needs: my coin >= 500
      omens.O1.counts: 4 * count(my ware)
    add:
      wares.L1.price: 90
      errands.E1.wage: 0
"""
HIDDEN = """
    kinds: {favours: {noun: favour, active: favour}}
    favours: {patronage: {after: {join: if guild is smiths then gain 12 coin}}}
    add: {wares.S6.modifies: {rebate: 12}}
"""
FIRST_SEAT = (
    "patch: {procedures.hold_fair.steps.purses: each player do gain (if me is ann then 17 else 5) coin}"
)


def variant(body):
    return pack(body, "mine", "fair")


@cache
def side(body="", games=40):
    made = compilation(FAIR, variant(body)) if body else compilation(FAIR)
    setting = Setting(json.dumps(sources_of(made.packs)), 2, (), ("greedy", "greedy"))
    return Side(made.ruleset, {seed: play(setting, seed).ledger for seed in range(games)})


def concluded(*sides, are_equals=True):
    return Explainer(Judge(sides, are_equals)).conclusions()


def named(*sides):
    return {each.component: each for each in concluded(*sides).findings}


def test_a_fair_game_raises_no_alarm():
    """Large wares give four times as much as small ones, by design."""
    assert concluded(side()).findings == []


def test_resources_are_priced_from_the_games():
    assert concluded(side()).worths == approx({"coins": 1, "gems": 2}, abs=0.05)


@pytest.mark.parametrize("is_compared", [False, True])
def test_each_sort_of_fault_is_named_and_nothing_else(is_compared):
    findings = named(side(FAULTS), *[side()] * is_compared)
    assert {path: (each.direction, each.measure) for path, each in findings.items()} == {
        "wares.S1": ("strong", "yield"),
        "wares.S2": ("strong", "yield"),
        "omens.O1": ("strong", "yield"),
        "wares.L1": ("weak", "use"),
        "errands.E1": ("weak", "uptake"),
        "errands.E4": ("weak", "met"),
        "errands.E5": ("weak", "met"),
    }


def test_a_finding_says_how_much_and_beside_what():
    """Twenty coins less its price of one; and four for each of three wares."""
    findings = named(side(FAULTS))
    ware = findings["wares.S1"]
    assert (ware.figure.value, ware.tune) == (approx(19), "wares.S1.gift")
    assert ware.estimate.value == approx(19 - ware.peers_figure) and 2 <= ware.peers_figure <= 3
    assert set(ware.peers) <= {"wares.S3", "wares.S4", "wares.S5", "wares.S6"}
    assert "small wares" in ware.reason.lower()
    assert findings["omens.O1"].figure.value == approx(12)
    assert (findings["errands.E4"].sureness, findings["errands.E5"].sureness) == ("certain", "very sure")


def test_a_plural_name_goes_with_its_kind():
    findings = named(side(FAULTS + "      wares.S1.name: the Scissors"))
    assert findings["wares.S1"].headline == "Ware “The Scissors” is too strong"


def test_a_comparison_names_only_what_differs():
    assert named(side(FAULTS), side(FAULTS)) == {}
    assert named(side(), side(FAULTS)) == {}


def test_what_leaves_no_record_shows_in_how_its_taker_fares():
    findings = named(side(HIDDEN, 60))
    assert {path: (each.direction, each.measure) for path, each in findings.items()} == {
        "wares.S6": ("strong", "fare"),
        "guilds.smiths": ("strong", "fare"),
    }


def test_a_favoured_seat_is_named_once_unless_the_bots_differ():
    [finding] = concluded(side(FIRST_SEAT)).findings
    assert (finding.component, finding.direction) == ("players.ann", "strong")
    assert finding.estimate.low < 12 + 3 and finding.estimate.high > 12
    assert concluded(side(FIRST_SEAT), are_equals=False).findings == []


def test_an_open_question_says_how_many_games_settle_it():
    """The first seat starts 12 coins ahead, which is about one standard deviation of a lead."""
    whole = side(FIRST_SEAT)
    few = concluded(Side(whole.ruleset, {seed: whole.ledgers[seed] for seed in range(8)}))
    [question] = [each for each in few.open_questions if each.component == "players.ann"]
    assert not few.findings and question.direction == "strong" and 10 <= question.more_games <= 40


@pytest.mark.parametrize(("path", "worth"), [("wares.S1", 20), ("wares.S2", 10 * 2)])
def test_what_nobody_used_is_judged_by_its_text(path, worth):
    whole = side(FAULTS)
    without = [(seed, each) for seed, each in whole.ledgers.items() if path not in dict(each.takings.keys())]
    finding = named(Side(whole.ruleset, dict(without[:3])))[path]
    assert (finding.direction, finding.measure, finding.sureness) == ("strong", "text", "likely")
    assert finding.figure.value == approx(worth, abs=0.5)


def test_a_new_name_does_not_make_a_component_the_fans():
    ruleset = compiled(pack("add: {contracts.C08.name: Rails}\npatch: {buildings.factory_1.price: 3}"))
    fans = [each.path for each in ruleset.wholes() if has_a_fans_text(each, ruleset)]
    assert fans == ["buildings.factory_1"]


def test_a_modifier_that_dwarfs_the_published_ones_needs_no_games():
    """The base game's add 1 or 2 electricity."""

    def found(amount):
        ruleset = compiled(pack(f"patch: {{technologies.D2.modifies.electricity: {amount}}}"))
        return [(each.component, each.amount) for each in outsized(ruleset, {"technologies.D2"})]

    assert (found(3), found(12)) == ([], [("technologies.D2", 12)])


def test_the_report_opens_with_its_findings_and_tunes_a_number(nucleum):
    """Small wares give 3 or 4 coins."""
    mine = variant("patch: {wares.S1.gift: gain 20 coin}\nadd: {wares.S1.name: <b>Pie}")
    study = ("simulate", FAIR, "mine.yaml", "--games", "16", "--jobs", "1", "-o", "out.html")
    report = json.loads(nucleum(*study, "--json", "--tune", "wares.S1", mine=mine).stdout)
    assert [(each["component"], each["direction"]) for each in report["findings"]] == [("wares.S1", "strong")]
    tuning = report["tuning"]
    assert (tuning["path"], tuning["value"]) == ("wares.S1.gift", 20)
    assert 3 <= tuning["suggested"][0] <= tuning["suggested"][1] == 4
    page = Path("out.html").read_text(encoding="utf-8")
    assert page.index("&lt;b&gt;Pie is too strong") < page.index("Win rate by seat") and "<b>Pie" not in page


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("wares.S1.gifts", 'did you mean "wares.S1.gift"'),
        ("wares.S1.size", "holds no number"),
        ("wares", "a whole section"),
        ("wares.S4.gift:3", "wares.S4.gift:2 (1)"),
    ],
)
def test_a_path_to_no_number_is_refused_before_any_game(nucleum, path, words):
    result = nucleum("simulate", FAIR, "--tune", path)
    assert result.exit_code == 2 and words in result.stderr and "Played" not in result.stderr
