"""Nothing in a pack or a save reaches outside its folder."""

import json
from pathlib import Path

import pytest
from support import ORCHARD, on_orchard


@pytest.mark.parametrize("name", ["more.yaml", "icons/coin.svg"])
def test_a_link_out_of_a_pack_is_not_read(nucleum, name):
    Path("pack/icons").mkdir(parents=True)
    Path("pack/pack.yaml").write_text(on_orchard(""))
    Path("private").write_text("password: swordfish")
    Path("pack", name).symlink_to(Path("private").resolve())
    result = nucleum("check", ORCHARD, "pack")
    assert result.exit_code == 1 and "leads out" in result.stderr and "swordfish" not in result.output


@pytest.mark.parametrize(
    "text",
    [
        on_orchard("", id="../escaped"),
        on_orchard("", requires="orchard, ../private"),
        on_orchard("text:\n  ../escaped: {}"),
        on_orchard("fruits:\n  kiwi: {weight: !!python/object/apply:os.mkdir [escaped]}"),
    ],
)
def test_a_name_is_never_a_path_or_code(nucleum, text):
    result = nucleum("build", ORCHARD, "mine.yaml", mine=text)
    assert result.exit_code == 1 and "E0999" not in result.stderr
    assert [path.name for path in Path().iterdir()] == ["mine.yaml"]


def test_a_saves_file_names_are_only_labels(nucleum):
    nucleum("play", ORCHARD, "--save", "game.json")
    saved = json.loads(Path("game.json").read_text(encoding="utf-8"))
    saved["sources"][-1] = {"escaped\nraise SystemExit(7)": saved["sources"][-1].popitem()[1]}
    Path("game.json").write_text(json.dumps(saved))
    assert nucleum("play", "--resume", "game.json").exit_code == 0
    assert [path.name for path in Path().iterdir()] == ["game.json"]
