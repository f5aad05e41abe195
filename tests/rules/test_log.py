"""The log of whole games: no change that a player could see goes untold, and every point has its cause."""

import re
from collections import Counter, defaultdict
from functools import cache
from random import Random

import pytest
from support import COMBINATIONS, EVERYTHING, LANGUAGES, SHOWCASE, SOLO, edition, pack

from nucleum_runtime.causes import Announced, Changed, Given, Moved, Skipped, Transferred
from nucleum_runtime.probe import Probe, Sight
from nucleum_runtime.story import Section, lines_in

BOOKKEEPING = {
    # How far a turn or the game has got.
    *("waiting", "fulfilments_left", "has_acted", "earns_step", "last_step_due", "extra_turns", "reached"),
    *("final_turns", "scoring_has_begun", "tiles_taken", "lucky_area", "first_setup_card", "current_logic"),
    *("bid", "passed_as"),
    # What follows from where pieces lie, or from a line that is told.
    *("taken", "front", "prize", "reserve", "flipped_wagons"),
}
"""The only state whose changes may have no line."""

ALWAYS = [(EVERYTHING, 1, {"barons": 2}), (EVERYTHING, 1, {"challenge_2": True}), (EVERYTHING, 2, {})]
FURTHER = [(packs, 1, {}) for packs in SOLO] + [(packs, 3, {}) for packs in COMBINATIONS + SHOWCASE]
LOOK_EVERY = 4


def pytest_generate_tests(metafunc):
    if "table" in metafunc.fixturenames:
        tables = ALWAYS + FURTHER if metafunc.config.getoption("rounds") > 2 else ALWAYS
        ids = [f"{'+'.join(packs)}-{players}-{seed}" for seed, (packs, players, _) in enumerate(tables)]
        metafunc.parametrize("table", range(len(tables)), ids=ids)


@cache
def played(table):
    """A finished game, and what the first seat saw now and then, by the number of moves made."""
    packs, players, options = (ALWAYS + FURTHER)[table]
    game, rng, views, made = edition(*packs).new_game(players, table, options), Random(table), {}, 0
    while not game.over:
        if made % LOOK_EVERY == 0:
            views[made] = game.view(0)
        choices = game.choices()
        game.play(rng.choices(choices, [0.2 if each == "done" else 1 for each in choices])[0])
        made += 1
    return game, views | {made: game.view(0)}, edition(*packs).rules


def differences(before, after):
    """Each as a thing's name, or nothing for a variable, and what of it has changed."""
    found = {("", name) for name, value in after["variables"].items() if before["variables"][name] != value}
    shown_or_hidden = before["things"].keys() ^ after["things"].keys()
    found |= {
        (name, "place") for name in shown_or_hidden if name.count(".") == 1
    }  # Parts go with their whole.
    for name in before["things"].keys() & after["things"].keys():
        found |= {
            (name, key)
            for key, value in after["things"][name].items()
            if before["things"][name][key] != value
        }
    return found


def subject(entry, rules):
    match entry.deed:
        case Moved(thing=thing):
            return rules.name(thing, full=True), "place"
        case Given(thing=thing):
            return rules.name(thing, full=True), "owner"
        case Changed(thing=thing, field=field):
            return rules.name(thing, full=True) if thing else "", field
        case Transferred(resource=resource):
            return rules.name(entry.cause.player, full=True), resource.removeprefix("resources.")


def test_each_visible_change_has_a_line(table):
    game, views, rules = played(table)
    record, told = Probe(game).record(), defaultdict(set)
    for line in lines_in(game.story("en", 0)):
        for entry in (record[index] for index in line.entries):
            told[entry.move].add(subject(entry, rules))
    changes = 0
    for start, end in zip(views, [*views][1:], strict=False):
        changed = {each for each in differences(views[start], views[end]) if each[1] not in BOOKKEEPING}
        assert changed - set().union(*(told[move] for move in range(start + 1, end + 1))) == set(), (
            start,
            end,
        )
        changes += len(changed)
    assert changes > 200


def test_each_point_of_a_final_score_has_a_named_cause(table):
    game, _, _ = played(table)
    record, in_play, at_the_end = Probe(game).record(), Counter(), defaultdict(dict)
    for line in lines_in(game.story()):
        for deed in (record[index].deed for index in line.entries):
            if isinstance(deed, Transferred) and deed.resource == "resources.vp":
                assert line.cause and line.cause in line.text and f" {deed.amount} VP" in line.text, line
                in_play[line.seat] += deed.amount if deed.verb == "gain" else -deed.amount
            elif isinstance(deed, Announced) and deed.event == "events.score":
                category, points = deed.particulars
                assert re.search(f"{abs(points)} VP for “.+”", line.text), line
                at_the_end[line.seat][category] = points
    assert [in_play[seat] + sum(at_the_end[seat].values()) for seat in range(game.seats)] == game.scores()


def test_a_sum_is_told_thing_by_thing_and_adds_up(table):
    game, _, _ = played(table)
    itemized = [re.search(r"(\d+) VP[^:(]*: (\d+ for .*)", line) for line in game.log()]
    assert any(itemized)
    for total, shares in (found.groups() for found in itemized if found):
        assert sum(map(int, re.findall(r"(\d+) for ", shares))) == int(total)
    assert not [line for line in game.log() if re.search(r"gains (\d+) VP: \1 for ", line)]


def test_kings_day_names_each_prize_and_agenda():
    lines = [line for table in range(len(ALWAYS)) for line in played(table)[0].log()]
    assert any(line.endswith("gains 6 VP (King's Day, first place).") for line in lines)
    assert any(line.endswith("gains 2 VP (King's Day, second place).") for line in lines)
    at_court = [line for line in lines if "VP" in line and "The Court" in line]
    assert at_court and all(re.search(r"for (Agenda AG\d|the \w+)", line) for line in at_court)


@pytest.mark.parametrize("solo", [0, 1])
def test_each_of_a_barons_builds_and_railways_has_its_own_reasons(solo):
    game, _, _ = played(solo)
    turns = [item for item in game.story() if isinstance(item, Section) and item.turn]
    deeds = [
        line
        for line in lines_in(turns)
        if line.seat > 0 and re.search(r" (builds|lays \S+ tile) ", line.text)
    ]
    assert len(deeds) > 8
    record, names = Probe(game).record(), Sight(game, 0, "en").wording.things
    for line in deeds:
        [site] = [record[index].deed.place for index in line.entries if isinstance(record[index].deed, Moved)]
        assert any(names[site] in reason for reason in line.reasons), line
    assert not [line for line in lines_in(turns) if line.seat == 0 and line.reasons]


@pytest.mark.parametrize("solo", [0, 1])
def test_an_action_that_a_baron_skips_is_told_in_the_packs_own_words(solo):
    game, _, _ = played(solo)
    record = Probe(game).record()
    skips = [line for line in lines_in(game.story()) if isinstance(record[line.entries[0]].deed, Skipped)]
    assert any(" skips " in line.text for line in skips)
    assert [
        line.text for line in skips if line.seat > 0 and not re.search(r", since [^“]*$", line.text)
    ] == []


def test_a_baron_takes_a_tile_before_he_slides_it_into_his_row():
    log = played(0)[0].log()
    slides = [(n, found[1]) for n, line in enumerate(log) if (found := re.search("slides (.*) into", line))]
    assert slides and all(f"takes {tile} from" in log[n - 1] for n, tile in slides)


def test_no_turn_gives_the_same_reasons_twice():
    turns = [item for item in played(0)[0].story() if isinstance(item, Section) and item.turn]
    for turn in turns:
        lines = list(lines_in(turn.items))
        for decision in (line for line in lines if line.is_decision):
            bearers = [line for line in lines if set(decision.reasons) <= set(line.reasons)]
            assert bearers == [decision], turn.title


def test_against_barons_only_the_person_is_named_first_player():
    for seed in range(6):
        game = edition(*EVERYTHING).new_game(1, seed, {"barons": 2})
        named = [line for line in game.log() if "is the first player" in line]
        assert named == [f"{game.names()[0]} is the first player (Setup)."]


def test_a_preference_that_the_printed_list_hides_is_still_worded_as_a_reason():
    stories = (played(table)[0].story() for table in range(2))
    reasons = [reason for story in stories for line in lines_in(story) for reason in line.reasons]
    assert any(reason.startswith("→ An action that he can pay for.") for reason in reasons)


def test_why_tells_the_barons_last_turns_each_deed_after_its_reasons():
    game = edition(*EVERYTHING).new_game(1, 0, {"barons": 2})
    while not any("Turn 4" in item.title for item in game.story() if isinstance(item, Section)):
        game.play(game.choices()[0])
    turns = [line for line in game.why() if line.endswith("takes a turn.")]
    assert turns == [f"{name} takes a turn." for name in game.names()[1:]]
    assert any("The candidates" in line for line in game.why())
    assert not any("The candidates" in line for line in game.log())


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_has_the_same_lines_as_whole_sentences(lang):
    for game, _, _ in map(played, range(len(ALWAYS))):
        log = game.log(lang)
        assert len(log) == len(game.log("en"))
        assert [
            line for line in log if re.search(r"[{}_@]|  | \.|\(\)", line) or not line.endswith(".")
        ] == []
        # Only a sum's shares come after a colon, or a reason in a clause of its own.
        openings = [re.split(r"\. (?=[A-Z])", line)[0] for line in log]
        assert [line for line in openings if re.match(r"[^—(\[“„]*: [A-ZĄ-Ž]", line)] == []


def test_bookkeeping_is_told_when_a_fans_rule_does_it():
    thrift = pack("""
        add:
          procedures.setup.steps.thrift:
            after: players
            do: add -2 to me.reserve; add 1 to first(coal_area).flipped_wagons
    """)
    lines = [line for line in edition(thrift).new_game(2, 0).log() if "thrift" in line]
    assert len(lines) == 2
    assert "reserve" in lines[0] and "flipped wagons" in lines[1]
