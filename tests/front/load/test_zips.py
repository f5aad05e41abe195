"""A zipped pack is the pack, whoever zipped it."""

import json
import stat
import zipfile
from pathlib import Path

import pytest
from support import ORCHARD, attempt, on_orchard, told

from nucleum.apps.web.project import Project
from nucleum.diagnostics import Problems
from nucleum.front.load.packs import open_pack, sources_of

HEAD, PLUM = on_orchard(""), "fruits:\n  plum: {weight: 2}\n"
ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'
FILES = {"pack.yaml": HEAD, "icons/łódź.svg": ICON, "more/fruit.yaml": PLUM}


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def within(folder, files=FILES):
    return {folder + name: text for name, text in files.items()}


def only_problem(path):
    (problem,) = attempt(ORCHARD, str(path))[1]
    return told([problem])


@pytest.mark.parametrize(
    "files",
    [
        FILES,
        {"sad/": "", **within("sad/")},
        within("Downloads/sad-main/") | {"Downloads/README.txt": "Enjoy"},
        within("./"),
        {name.replace("/", "\\"): text.replace("\n", "\r\n") for name, text in within("sad/").items()},
        {name.replace("pack", "Pack"): "\ufeff" + text for name, text in FILES.items()},
        within("sad/") | {"__MACOSX/sad/._pack.yaml": b"\0\5\xff", "sad/.DS_Store": b"\0"},
        FILES | {"old/pack.yaml": HEAD, "old/fruit.yaml": PLUM, ".git/x.yaml": "["},
    ],
    ids=["flat", "folder", "deep", "dot", "powershell", "notepad", "macos", "another pack inside"],
)
def test_a_zip_is_read_as_its_folder_would_be(files, tmp_path):
    pack = open_pack(zipped(tmp_path / "Sad.ZIP", files), problems := Problems())
    assert list(problems) == []
    assert sources_of([pack]) == [within("variant/")]


def test_names_that_macos_leaves_unmarked_are_utf_8(tmp_path):
    name = "zo\u0301łw".encode()
    path = zipped(tmp_path / "mac.zip", {"pack.yaml": HEAD, f"icons/{'?' * len(name)}.svg": ICON})
    path.write_bytes(path.read_bytes().replace(b"?" * len(name), name))
    assert list(open_pack(path, Problems()).files[1].mapping("icons")) == ["zółw"]


def test_one_zipped_file_is_a_pack(tmp_path):
    assert open_pack(zipped(tmp_path / "one.zip", {"sad.yaml": HEAD}), Problems()).id == "variant"


def link():
    member = zipfile.ZipInfo("more.yaml")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (FILES | {"../more.yaml": ""}, "leads out"),
        (FILES | {"..\\notes.txt": ""}, "leads out"),
        (FILES | {"/more.yaml": ""}, "leads out"),
        (FILES | {"C:/more.yaml": ""}, "leads out"),
        (FILES | {link(): "../private"}, "leads out"),
        (FILES | {"big.yaml": "#" * 4_000_001}, "4,000,000 bytes"),
        (FILES | {f"{n}.yaml": "" for n in range(2000)}, "2,000 files"),
        (FILES | {"more\\fruit.yaml": ""}, "two files called"),
        (within("one/") | within("two/"), 'several packs, such as "one" and "two"'),
        ({"sad/pack.yaml.txt": HEAD}, 'rename "sad/pack.yaml.txt"'),
        ({}, "holds no pack.yaml"),
        (within("sad/") | {"extra.yaml": PLUM}, "outside the folder of pack.yaml"),
        (FILES | {"more.yaml.txt": PLUM}, "E0114"),
        (FILES | {"more/fruit.yaml": PLUM.replace("2", "heavy")}, "fruit.yaml:2:18"),
    ],
)
def test_a_faulty_zip_gets_one_message_and_leaves_nothing(files, words, tmp_path):
    assert words in only_problem(zipped(tmp_path / "sad.zip", files))
    assert [path.name for path in tmp_path.iterdir()] == ["sad.zip"]


def with_field(content, offset, value):
    """Of the first file, in the zip's directory."""
    at = content.index(b"PK\1\2") + offset
    return content[:at] + value + content[at + len(value) :]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda content: content[:-30], "damaged"),
        (lambda content: content[:45] + b"oops" + content[49:], "damaged"),
        (lambda content: with_field(content, 24, (10).to_bytes(4, "little")), "damaged"),
        (lambda content: with_field(content, 8, b"\1"), "password"),
        (lambda content: with_field(content, 10, b"\x09"), "unpack it"),
    ],
    ids=["cut short", "changed", "larger than it says", "locked", "deflate64"],
)
def test_a_zip_that_cannot_be_read_says_why(damage, words, tmp_path):
    path = zipped(tmp_path / "sad.zip", FILES)
    path.write_bytes(damage(path.read_bytes()))
    assert words in only_problem(path)


def test_commands_take_a_zip_and_a_save_outlives_it(nucleum):
    zipped("sad.zip", within("sad/"))
    assert 'did you mean "sad.zip"' in nucleum("check", "sad").stderr
    assert "plum" in nucleum("diff", "sad.zip", ORCHARD).stdout.lower()
    assert "variant/more/fruit.yaml:2" in nucleum("show", "plum", ORCHARD, "sad.zip").stdout
    nucleum("play", ORCHARD, "sad.zip", "--save", "game.json")
    assert json.loads(Path("game.json").read_bytes())["sources"][-1] == within("variant/")
    assert nucleum("play", ORCHARD, "sad.zip", "--resume", "game.json", "--current-packs").exit_code == 0
    Path("sad.zip").unlink()
    assert nucleum("play", "--resume", "game.json").exit_code == 0


def test_the_workshop_follows_a_zip_that_is_replaced(tmp_path):
    path = zipped(tmp_path / "sad.zip", FILES)
    project = Project([ORCHARD, str(path)], "en")
    zipped(path, FILES | {"more/fruit.yaml": PLUM.replace("plum", "greengage")})
    project.refresh()
    assert project.build.ruleset.kinds["fruits"].components[-1].id == "greengage"
