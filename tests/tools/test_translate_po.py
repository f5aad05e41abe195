import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po
from support import ORCHARD, attempt, on_orchard, pack, told

from nucleum.diagnostics import Problems
from nucleum.front.load.packs import from_sources, load, sources_of
from nucleum.pipeline import compile_packs

CONTRACT = pack("contracts:\n  X1: {tier: silver, needs: count(my mine) >= 2, reward: gain 2 worker}")
PEAR = on_orchard("fruits:\n  pear: {name: Pear, weight: 1, taste: gain 2 coin}")
DUTCH = {
    "kind": "soort",
    "Silver": "zilver",
    "requirement": "eis",
    "reward": "beloning",
    "you have {amount}": "je hebt {amount}",
    "at least {noun}": "minstens {noun}",
    "gain {amounts}": "neem {amounts}",
    "Mine": "mijn",
    "Mines": "mijnen",
    "Worker": "arbeider",
    "Workers": "arbeiders",
}


def entries(path):
    with Path(path).open("rb") as file:
        return read_po(file)


def fill_in(path, translate):
    """As an editor saves it."""
    catalog = entries(path)
    for message in catalog:
        if message.id and "grammar." not in message.context and not message.context.endswith(".gender"):
            message.string = translate(message.id)
    with Path(path).open("wb") as file:
        write_po(file, catalog)


def test_a_contract_takes_a_few_dozen_lines_and_then_prints_in_that_language(nucleum):
    Path("mine").mkdir()
    Path("mine/pack.yaml").write_text(CONTRACT)
    command = ("translate", "nl", "mine", "--only", "variant", "-o", "mine/nl.po")
    assert "0 of 1 tiles" in nucleum(*command).stdout
    lines = {message.context: message for message in entries("mine/nl.po") if message.id}
    assert 12 <= len(lines) <= 48
    assert "As in: Reward: gain 2 Workers." in lines["core/phrases.gain"].auto_comments
    assert "-format" not in Path("mine/nl.po").read_text(encoding="utf-8")

    fill_in("mine/nl.po", lambda english: DUTCH.get(english, english))
    shown = nucleum("show", "X1", "mine", "--lang", "nl")
    assert "Soort: zilver. Eis: je hebt minstens 2 mijnen. Beloning: neem 2 arbeiders." in shown.stdout
    assert (shown.stderr, nucleum(*command).stdout) == ("", "Nothing is missing.\n")


@pytest.fixture
def translated(nucleum):
    nucleum("translate", "nl", ORCHARD, "mine.yaml", "-o", "nl.po", mine=PEAR)
    fill_in("nl.po", {"Pear": "Peer", "coin": "munt", "coins": "munten"}.get)


def test_a_stale_line_is_fuzzy_and_no_translation_is_lost(nucleum, translated):
    nucleum("translate", "nl", ORCHARD, "mine.yaml", "-o", "nl.po", mine=PEAR.replace("Pear", "Big Pear"))
    lines = {message.context: message for message in entries("nl.po") if message.id}
    pear, coin = lines["variant/fruits.pear.name"], lines["orchard/nouns.coin.one"]
    assert (pear.id, pear.string, pear.fuzzy) == ("Big Pear", "Peer", True)
    assert (coin.string, coin.fuzzy) == ("munt", False)
    assert '#| msgid "Pear"' in Path("nl.po").read_text(encoding="utf-8")
    assert "Peer" not in nucleum("show", "pear", ORCHARD, "mine.yaml", "nl.po", "--lang", "nl").stdout


def test_a_po_file_is_a_pack_of_its_own_and_travels_in_a_save(translated):
    problems = Problems()
    packs = from_sources(sources_of(load([ORCHARD, "mine.yaml", "nl.po"], problems)), problems)
    assert compile_packs(packs, problems).catalogues.latest("nl", "fruits.pear.name").text == "Peer"


@pytest.mark.parametrize("out", ["nl.po", "dutch"])
def test_a_line_that_needs_two_packs_is_silent_without_the_other(nucleum, out):
    Path("extra.yaml").write_text(on_orchard("settings: {spare: 1}", id="extra"))
    mine = on_orchard("with:\n  extra:\n    fruits:\n      fig: {name: Fig, weight: 1}")
    nucleum("translate", "nl", ORCHARD, "mine.yaml", "extra.yaml", "-o", out, mine=mine)
    if out == "nl.po":
        fill_in(out, {"Fig": "Vijg"}.get)
    else:
        file = Path(out, "text/variant+extra.yaml")
        file.write_text(file.read_text(encoding="utf-8").replace("translation:\n", "translation: Vijg\n"))
    assert "Vijg" in nucleum("show", "fig", ORCHARD, "mine.yaml", "extra.yaml", out, "--lang", "nl").stdout
    assert nucleum("check", ORCHARD, "mine.yaml", out).stderr == ""


@pytest.mark.slow
def test_lines_that_finish_the_most_come_first(nucleum):
    nucleum("translate", "nl", "-o", "nl.po")
    lines = [message for message in entries("nl.po") if message.id and "grammar." not in message.context]
    keys = [message.context.partition("/")[2] for message in lines]
    assert keys.index("phrases.gain") < keys.index("nouns.worker.one") < keys.index("phrases.play.total")
    blanks = [message for message in lines if re.search(r"\{\w", message.id)]
    assert all(any(note.startswith("As in") for note in message.auto_comments) for message in blanks)


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        ('msgctxt "orchard/nouns.gem.one"\nmsgid "gem"\nmsgstr "steen"\nsteentje\n', "E0102", 4),
        ('msgid "gem"\nmsgstr "steen"\n', "E0603", 1),
        ('msgctxt "orchard/events.pick.log"\nmsgid "Picked."\nmsgstr "{wie} plukt."\n', "E0605", 3),
    ],
)
def test_a_fault_in_a_po_file_is_told_at_its_line(tmp_path, content, code, line):
    (tmp_path / "nl.po").write_text(content, encoding="utf-8")
    _, problems = attempt(ORCHARD, str(tmp_path / "nl.po"), alone=True)
    assert [(problem.code, problem.span.line) for problem in problems] == [(code, line)], told(problems)


def test_a_file_that_is_no_such_translation_is_left_alone(nucleum):
    for content in ("my notes\n", 'msgid ""\nmsgstr "Language: fr\\n"\n\nmsgid "a"\nmsgstr "b"\n'):
        Path("nl.po").write_text(content)
        assert nucleum("translate", "nl", ORCHARD, "-o", "nl.po").exit_code == 1
        assert Path("nl.po").read_text() == content
