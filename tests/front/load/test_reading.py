import pytest
from support import ORCHARD, assert_one_error, attempt, compiled, on_orchard, told

FRUIT = "fruits:\n  kiwi:\n    weight: 2\n"


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("fruits:\n«\t»kiwi: {}", "E0102", ["tab", "spaces"]),
        ("fruits:\n  kiwi: {weight: 1}\n  «kiwi»: {weight: 2}", "E0104", ["twice", "first defined here"]),
        ("fruits:\n  kiwi: {weight: 1, taste: gain 1 coin«,» 2 gem}", "E0105", ["comma", "quotes"]),
        ("fruits:\n  kiwi:\n    weight: 1\n    taste: note«:» gain 1 coin", "E0102", ["quotes"]),
        ("fruits:\n  kiwi:\n    «wieght»: 1", "E0111", ['did you mean "weight"']),
        ("fruits:\n  «kiwi»:\n    sweet: true", "E0110", ['no "weight"']),
        ("fruits:\n  kiwi:\n    «weight»:", "E0112", ["empty"]),
        ("fruits:\n  kiwi:\n    weight: 1\n    sweet: «maybe»", "E0112", ["true or false"]),
        ("fruits:\n  kiwi:\n    weight: «[1, 2]»", "E0112", ["list"]),
        ("fruits:\n  kiwi: «ripe»", "E0112", ["needs fields"]),
        ("fruits: «[kiwi]»", "E0112", ["list"]),
        ("«friuts»:\n  kiwi: {weight: 1}", "E0113", ['did you mean "fruits"']),
        ("«contracts»:\n  X1: {}", "E0113", ["comes from the pack base"]),
        ("source: «rumour»", "E0112", ["rulebook, reported"]),
        ("fruits:\n  kiwi: {weight: 1, copies: «many»}", "E0112", ["whole number"]),
    ],
)
def test_a_mistake_gets_one_error_at_its_place(body, code, words):
    assert_one_error(on_orchard(body), code, *words)


def test_a_newer_format_asks_for_a_newer_release():
    assert_one_error("format: «2»\nid: future\nsections: of tomorrow\n", "E0106", "newer release")


def test_an_unknown_requirement_is_named():
    assert_one_error("format: 1\nid: x\nname: X\nrequires: [«bsae»]\n", "E0107", 'did you mean "base"')


def test_a_pack_that_requires_no_game_is_told_to():
    assert_one_error("format: 1\n«id»: x\nname: X\n", "E0110", "requires: [base]")


def test_packs_that_require_each_other():
    _, problems = attempt(on_orchard("", "one", "orchard, two"), on_orchard("", "two", "one"))
    assert "one → two → one" in told(problems)


@pytest.mark.parametrize("id", ["no", "010", "1e3", "null", "2:1"])
def test_text_is_never_read_as_another_type(id):
    ruleset = compiled(on_orchard(f"fruits:\n  {id}:\n    weight: 010"))
    added = ruleset.kinds["fruits"].components[-1]
    assert (added.id, added.values["weight"].value) == (id, 10)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "  \n").rstrip().encode(),
        lambda text: f"---\n{text}...\n".encode(),
        lambda text: text.replace("ż", "z\u0307").encode(),
    ],
)
def test_a_file_means_the_same_however_it_is_saved(saved, tmp_path):
    text = on_orchard("fruits:\n  żurawina:\n    weight: 2")
    (path := tmp_path / "saved.yml").write_bytes(saved(text))
    assert compiled(ORCHARD, str(path)).fingerprint == compiled(text).fingerprint


@pytest.mark.parametrize(
    "body",
    [
        "fruits: {plum: {weight: 2, sweet: true}}",
        'fruits:\n  "plum":\n    weight: "2"\n    sweet: \'true\'',
        "x-shared: &ripe {sweet: true, weight: 5}\nfruits:\n  plum: {<<: *ripe, weight: 2}",
        "charms:\npatch: ~\nremove: []\nfruits:\n  plum: {weight: 2, sweet: true}  # a comment",
    ],
)
def test_ordinary_yaml_means_what_it_says(body):
    plain = on_orchard("fruits:\n  plum:\n    weight: 2\n    sweet: true")
    assert compiled(on_orchard(body)).fingerprint == compiled(plain).fingerprint


def test_backups_in_a_folder_with_accents_are_passed_over(tmp_path):
    text = on_orchard("fruits:\n  plum: {weight: 2}")
    (folder := tmp_path / "mój sad").mkdir()
    for name in ("pack.yaml", "pack.yaml~", "pack.yaml.bak", ".pack.yaml.swp", "#pack.yaml#", "._pack.yaml"):
        (folder / name).write_text(text)
    assert compiled(ORCHARD, str(folder)).fingerprint == compiled(text).fingerprint
    (folder / "pack - Copy.yaml").write_text(text)
    assert [problem.code for problem in attempt(ORCHARD, str(folder))[1]] == ["E0108"]


@pytest.mark.parametrize("encoding", ["cp1250", "utf-16"])
def test_another_encoding_is_refused_by_name(encoding, tmp_path):
    (path := tmp_path / "old.yaml").write_bytes(on_orchard("# żniwa").encode(encoding))
    assert "not saved as UTF-8" in told(attempt(str(path))[1])


@pytest.mark.parametrize(
    "body",
    [
        "a: " + "[" * 5000 + "]" * 5000,
        "a: &a [*a]",
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)),
    ],
    ids=["deep", "circular", "doubling"],
)
def test_a_bottomless_file_is_refused(body):
    ruleset, problems = attempt(on_orchard(body))
    assert ruleset is None
    assert [problem.code for problem in problems] in (["E0102"], ["E0103"])


def test_how_a_pack_is_split_changes_nothing(tmp_path):
    other = "fruits:\n  fig:\n    weight: 5\n"
    (tmp_path / "pack.yaml").write_text(on_orchard(""))
    (tmp_path / "a.yaml").write_text(FRUIT)
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "z.YML").write_text(other)
    (tmp_path / "._a.yaml").write_bytes(b"\x00\xff")
    whole = compiled(on_orchard(other + FRUIT.removeprefix("fruits:\n")))
    assert compiled(str(tmp_path), ORCHARD).fingerprint == whole.fingerprint


def test_independent_faults_are_all_reported_at_once():
    body = """
        fruits:
          kiwi: {wieght: 1}
          fig: {weight: heavy}
          plum: {weight: 1, taste: gain coin}
        patch:
          settings.wages: 3
    """
    assert [problem.span.line for problem in attempt(on_orchard(body))[1]] == [6, 7, 8, 10]
