"""What was made with an earlier release still opens as it was left. `record.py` made the recordings."""

import json
import lzma
from functools import cache
from pathlib import Path

import pytest
from support import told

from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.diagnostics import Problems
from nucleum.front.load.packs import from_sources, open_pack, shipped, sources_of
from nucleum.front.load.releases import release, released_packs, versions
from nucleum.pipeline import compile_unreviewed
from nucleum.tools.saves.savefile import find_sources, read_savefile

HERE = Path(__file__).parent
ALWAYS = 2
"""How many of a release's tables are replayed unless `--rounds` is raised. These two have every pack."""


@cache
def tables(version):
    return json.loads(lzma.decompress((HERE / f"{version}.json.xz").read_bytes()))


def pytest_generate_tests(metafunc):
    if "table" in metafunc.fixturenames:
        most = None if metafunc.config.getoption("rounds") > 2 else ALWAYS
        cases = [(version, table) for version in versions() for table in tables(version)[:most]]
        ids = ["-".join([version, *table["named"]]) for version, table in cases]
        metafunc.parametrize(("version", "table"), cases, ids=ids)


def write_pack(source, folder):
    for label, text in source.items():
        path = folder / label.partition("/")[2]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return str(folder)


def play_file(version, table, save, language="en"):
    """As `nucleum play` wrote it. The recordings leave out the packs, which the release keeps."""
    packs = released_packs(version) | {"my-pack": release(version)["starters"].get(table["starter"])}
    game = json.loads(save)
    sources = [packs[id] for id in game["packs"]]
    return json.dumps(
        {
            "format": 1,
            "named": table["named"],
            "language": language,
            "game": game,
            "sources": sources,
            "bots": [],
        }
    )


def opened(path, text, own=()):
    path.write_text(text, encoding="utf-8")
    problems = Problems()
    saved = read_savefile(path, problems)
    assert saved and (saved.sources or find_sources(saved, own, problems)), told(problems)
    return saved


@cache
def _edition(sources):
    problems = Problems()
    compilation = compile_unreviewed(from_sources(json.loads(sources), problems), problems)
    assert compilation, told(problems)
    return edition_of(generate(compilation.ruleset))


def replayed(saved, text):
    return _edition(json.dumps(saved.sources)).load(text)


def assert_stands_as_recorded(game, standing):
    assert (game.scores(), game.breakdown()) == (standing["scores"], standing["breakdown"])
    assert (game.choices(), game.winners()) == (standing["choices"], standing["winners"])
    assert [game.view(seat) for seat in range(game.seats)] == standing["views"]


def test_play_files_and_bare_saves_reopen_as_they_stood(version, table, tmp_path):
    first = table["games"][0]["save"]
    own = (
        [write_pack(release(version)["starters"][table["starter"]], tmp_path / "mine")]
        if table["starter"]
        else []
    )
    carried = opened(tmp_path / "play.json", play_file(version, table, first))
    bare = opened(tmp_path / "bare.json", first, own)
    for recorded in table["games"]:
        text = play_file(version, table, recorded["save"])
        assert_stands_as_recorded(replayed(carried, text), recorded["standing"])
    assert_stands_as_recorded(replayed(bare, first), table["games"][0]["standing"])


@pytest.mark.parametrize("path", sorted((HERE / "finished").glob("*.json")), ids=lambda path: path.stem)
def test_a_finished_game_has_its_old_scores(path, tmp_path, request):
    if not path.stem.startswith("solo") and request.config.getoption("rounds") <= 2:
        pytest.skip("it is replayed with --rounds 3")
    text = path.read_text(encoding="utf-8")
    game = replayed(opened(tmp_path / "bare.json", text), text)
    assert game.over and game.scores() == json.loads(text)["recorded_scores"]


FOR_FANS = [
    (version, group, name)
    for version in versions()
    for group in ("examples", "starters")
    for name in release(version)[group]
]


@pytest.mark.parametrize(("version", "group", "name"), FOR_FANS)
def test_an_example_or_starter_passes_with_todays_packs(version, group, name, nucleum, tmp_path):
    source, todays = release(version)[group][name], shipped(group).get(name)
    if todays and sources_of([open_pack(todays, Problems())]) == [source]:
        pytest.skip("it is still shipped as it was, and tested there")
    result = nucleum("test", write_pack(source, tmp_path / "mine"))
    assert result.exit_code == 0, result.output
    assert "scenarios passed" in result.stdout
