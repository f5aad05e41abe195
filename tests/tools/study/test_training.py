"""`nucleum train`, on a game small enough to know the right weights."""

from importlib.resources import files
from pathlib import Path

import pytest
import yaml
from support import ORCHARD, attempt, compiled, edition, generated, on_orchard, pack, told

from nucleum.backends.text import Writer
from nucleum.tools.bots import bot_names, new_bot
from nucleum.tools.bots.hints import hint
from nucleum.tools.training.terms import candidates

# A seed is worth 3 coins at the end, and the evaluation knows nothing of it.
SEEDS = on_orchard(
    """
    resources: {seed: {}}
    events: {day: {}}
    bots: {greedy: {effort: 20, until: day}}
    evaluation: {coins: 10 * my coin}
    decisions:
      work:
        options:
          sell: draw price from 1 to 2; gain price coin
          sow: gain 1 seed
    patch:
      procedures.harvest.steps.picking: >
        repeat 12 do each player do { announce day(); work() };
        announce day(); each player do gain (3 * my seed) coin
    """,
    id="seeds",
)
TRAIN = ("train", ORCHARD, "mine.yaml", "--players", "2", "--jobs", "1")


def fitted(weights, id="fitted", requires="seeds", more=""):
    return on_orchard(
        f"bots: {{expert: {{effort: 20, until: day, {more} weights: {weights}}}}}", id, requires
    )


def choices_of(bot, *packs):
    game, made = edition(*packs).new_game(1, 0), []
    player = new_bot(bot, generated(*packs), "")
    while not game.over:
        made.append(player(game))
        game.play(made[-1])
    return made


def weights_in(folder):
    return Path(folder, "expert-bot.yaml").read_text(encoding="utf-8")


def test_a_new_resource_gets_a_worth_with_nothing_declared(nucleum):
    done = nucleum(*TRAIN, "--games", "160", "-o", "bot", mine=SEEDS)
    assert "fitted on 160 games" in done.stdout and "Round 1" in done.stderr
    weights = yaml.safe_load(weights_in("bot"))["bots"]["expert"]["weights"]
    assert weights["my seed"][-1] / (10 * weights["evaluation.coins"][-1]) == pytest.approx(3, abs=0.7)
    trained = Path("bot/pack.yaml").read_text() + weights_in("bot")
    assert choices_of("greedy", SEEDS, trained)[:11] == ["sell"] * 11
    assert set(choices_of("expert", SEEDS, trained)) == {"sow"}


@pytest.mark.slow
def test_the_result_depends_on_the_seed_alone_however_it_is_stopped_and_shared_out(nucleum):
    from distributed import LocalCluster

    nucleum(*TRAIN, "--games", "45", "-o", "whole", mine=SEEDS)
    nucleum(*TRAIN, "--games", "25", "-o", "resumed")
    kept = {path: path.stat().st_mtime_ns for path in Path("resumed/.games").iterdir()}
    nucleum(*TRAIN, "--games", "45", "-o", "resumed", "--jobs", "2")
    assert kept == {path: path.stat().st_mtime_ns for path in kept}
    with LocalCluster(n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as cluster:
        nucleum(*TRAIN, "--games", "45", "-o", "far", "--scheduler", cluster.scheduler_address)
    assert weights_in("whole") == weights_in("resumed") == weights_in("far")


def test_a_short_training_says_so_and_its_command_can_be_typed_again(nucleum):
    done = nucleum(*TRAIN, "--games", "3", "-o", "bot", mine=SEEDS)
    assert "mostly luck" in done.stdout
    assert " mine.yaml --games 3 " in weights_in("bot").splitlines()[0]


def test_a_folder_with_another_pack_is_left_alone(nucleum):
    Path("other").mkdir()
    Path("other/pack.yaml").write_text("mine")
    refused = nucleum(*TRAIN, "-o", "other", mine=SEEDS)
    assert "did not write" in refused.stderr and Path("other/pack.yaml").read_text() == "mine"


def test_terms_are_derived_for_a_fans_resources_kinds_and_their_state():
    derived = candidates(compiled(SEEDS))
    for term in ("my seed", "count(my peeled fruit)", "sum(my fruit, it.weight)", "count(fruit in basket)"):
        assert term in derived


def test_weights_follow_the_clock():
    """With 2 coins at the start, it is 0 after no seed, and 1 after four."""
    packs = SEEDS, fitted("{my seed: [20, -20], evaluation.coins: 0.1}", more="clock: {my seed: 0.25},")
    assert choices_of("expert", *packs) == ["sow"] * 2 + ["sell"] * 10


def test_a_bot_out_of_patience_goes_by_the_declared_evaluation():
    packs = SEEDS, fitted("{my seed: 5}", more="patience: 3,")
    assert choices_of("expert", *packs) == ["sow"] * 3 + ["sell"] * 9


def test_a_term_that_has_lost_its_sense_is_left_out_with_a_warning():
    ruleset, problems = attempt(SEEDS, fitted("{my sead: 5, my seed: 1}"))
    assert [term.key for term in ruleset.study.bots["expert"].fit.terms] == ["my seed", "evaluation.coins"]
    assert "E1302" in told(problems) and '"seed"' in told(problems)


def test_of_two_packs_that_do_not_know_each_other_each_weighs_its_own_words():
    one = fitted("{my seed: 1, my pip: 2}", "one") + "resources: {pip: {}}\n"
    two = fitted("{my seed: 3, my nut: 4}", "two") + "resources: {nut: {}}\n"
    weights = {term.key: term.weights for term in compiled(SEEDS, one, two).study.bots["expert"].fit.terms}
    assert weights == {"my seed": (3,), "my nut": (4,), "my pip": (2,), "evaluation.coins": (0.1,)}


def test_a_fitted_bot_is_not_the_default():
    assert bot_names(compiled("base")) == ["planner", "quick", "expert", "random"]


def test_a_fans_own_expert_and_terms_keep_their_meaning():
    mine = pack("bots: {expert: {effort: 7, until: turn}}\nevaluation: {reactor: my uranium}", id="a")
    study = compiled("solo", mine).study
    assert (study.bots["expert"].effort, study.bots["expert"].fit) == (7, None)
    assert "reactor" in study.evaluation


def test_a_hint_names_the_choice_and_the_terms_that_decide_it():
    sure = SEEDS.replace("draw price from 1 to 2; gain price coin", "gain 1 coin")
    packs = sure, fitted("{my seed: 2, 'min(my seed, 1)': 1}")
    found = hint(edition(*packs).new_game(1, 0), generated(*packs), Writer(compiled(*packs), "en"))
    assert found.choice == "sow" and "2.0 points" in found.advice
    assert [reason.rpartition(": ")[2] for reason in found.reasons] == ["+3.0 points", "−1.0 points"]
    assert "seed" in found.reasons[0].lower()


@pytest.mark.parametrize(
    ("condition", "per_cent"),
    [
        ("my coin >= 8", 25),
        ("my coin > 3", 50),
        ("my coin >= 1", 100),
        ("my coin >= 4 and any(my fruit)", 25),
        ("my coin >= 4 or my coin >= 8", 50),
        ("all(fruit, it.weight > 2)", 75),
        ("any(my fruit)", 0),
    ],
)
def test_progress_is_the_share_of_a_condition_that_is_met(condition, per_cent):
    """A player has 2 coins, and three of the four fruits weigh more than 2."""
    goal = on_orchard(f"""
        kinds: {{goals: {{noun: goal, fields: {{needs: condition}}}}}}
        goals: {{G1: {{needs: "{condition}"}}}}
        patch: {{game.score: progress(G1.needs)}}
    """)
    assert edition(goal).new_game(1, 0).scores() == [per_cent]


@pytest.mark.parametrize("id", ["base", "gibraltar", "court", "solo"])
def test_a_shipped_expert_names_its_command_and_has_lost_no_term(id):
    """A shipped term that a change to the rules has made senseless is dropped with no warning."""
    text = files("nucleum_rules").joinpath(id, "expert-bot.yaml").read_text(encoding="utf-8")
    assert text.startswith(f"# Written by: nucleum train {id} --games ")
    written, fit = yaml.safe_load(text)["bots"]["expert"], compiled(id).study.bots["expert"].fit
    assert set(map(str, written["weights"])) <= {term.key for term in fit.terms}
    assert set(map(str, written["clock"])) == {term.key for term in fit.clock}
