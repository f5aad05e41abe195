"""What holds for any pack or save. Each round is a seed."""

import json
import re
from pathlib import Path
from random import Random

from click.testing import CliRunner
from inventing import invented_game
from support import GREEDY, LANGUAGES, ORCHARD, attempt, told

from nucleum.apps.cli import main
from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.backends.text import Writer
from nucleum_runtime.errors import RuleFault

ORCHARD_TEXT = Path(ORCHARD).read_text(encoding="utf-8")
LANGUAGE_TEXT = (Path(ORCHARD).parent / "backends/python/language.yaml").read_text(encoding="utf-8")
ODDITIES = [
    *"{}[]():;,.#&*!|>'\"%@-?\t\n\0\ufeff\u2028ž",
    "",
    "-1",
    "0",
    "9" * 30,
    "~",
    "[]",
    "{}",
    "<<",
    "1e9",
]


def play_out(ruleset, rng):
    edition = edition_of(generate(ruleset))
    game = edition.new_game(edition.rules.player_counts[-1], 0)
    for _ in range(200):
        if not game.over:
            choice = rng.choice(game.choices())
            assert all(game.label(choice, lang) for lang in LANGUAGES)
            game.play(choice)
    assert edition.load(game.save()).scores() == game.scores()
    assert all(line.strip(".") for line in game.log(rng.choice(LANGUAGES)))


def mutated(text, rng):
    pieces = re.findall(r"\w+|\s+|." if rng.random() < 0.7 else r".*\n?", text)
    at, other = rng.randrange(len(pieces)), rng.choice([p for p in pieces if not p.isspace()] or [""])
    pieces[at] = rng.choice([other, other, pieces[at] + other, rng.choice(ODDITIES), pieces[at] * 2, ""])
    return "".join(pieces)


def test_any_mutation_gives_diagnostics_or_a_working_game(round):
    rng = Random(round)
    for _ in range(60):
        texts = [ORCHARD_TEXT, rng.choice([LANGUAGE_TEXT.partition("scenarios:")[0], LANGUAGE_TEXT, GREEDY])]
        for _ in range(rng.choice([1, 1, 3])):
            which = rng.randrange(2)
            texts[which] = mutated(texts[which], rng)
        ruleset, problems = attempt(*texts, alone=True)
        assert bool(ruleset) != bool(told(problems) and problems.errors)
        try:
            if ruleset:
                play_out(ruleset, rng)
        except RuleFault as fault:
            assert ".yaml:" in str(fault)


def test_well_typed_effects_compile_run_and_read_in_every_language(round):
    ruleset, effects = invented_game(round)
    play_out(ruleset, Random(round))
    for lang in LANGUAGES:
        entries = Writer(ruleset, lang).entries()
        for n, effect in enumerate(effects):
            assert effect == "pass" or entries[f"spells.s{n}"]
            assert not re.search(r"[{}_]", entries[f"spells.s{n}"]), effect


def damaged(value, rng):
    """With one value, at any depth, dropped or replaced."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.15:
        return rng.choice([None, True, -1, 2.5, 10**30, "", "x", "\0", "\ud800", [], [[]], {}, {"a": 1}])
    key = rng.choice([*value] if isinstance(value, dict) else range(len(value)))
    value[key] = damaged(value[key], rng)
    if rng.random() < 0.1:
        del value[key]
    return value


def test_a_damaged_save_opens_or_is_explained(round, nucleum):
    rng = Random(round)
    Path("mine.yaml").write_text(GREEDY)
    arguments = ["play", ORCHARD, "mine.yaml", "--players", "3", "--bot", "greedy", "--save", "game.json"]
    CliRunner().invoke(main, arguments, input="1\n")
    sound = Path("game.json").read_text(encoding="utf-8")
    for _ in range(30):
        text = json.dumps(damaged(json.loads(sound), rng)) if rng.random() < 0.8 else mutated(sound, rng)
        Path("game.json").write_text(text, encoding="utf-8")
        result = nucleum("play", "--resume", "game.json")
        assert result.exit_code == 0 or re.search(r"error\W+E(?!0999)\d+", result.stderr), result.stderr
        assert result.exit_code == 0 or Path("game.json").read_bytes() == text.encode()
