"""The manual's examples compile, and its lists are complete."""

import re
import shlex
from pathlib import Path

import pytest
from support import EVERYTHING, attempt, compilation, pack, told

from nucleum.tools.authoring.vocabulary import vocabulary
from nucleum.tools.scenarios import run_scenarios
from nucleum.tools.trial import try_out

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
EXAMPLE = re.compile(r"(?:<!-- with: ([^\n]*) -->\n)?```yaml\n(.*?)```", re.DOTALL)


def sections(page):
    parts = re.split(r"^#+ (.*)\n(?=\n)", PAGES[page].read_text(encoding="utf-8"), flags=re.MULTILINE)
    anchors = (re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in parts[1::2])
    return dict(zip(anchors, parts[2::2], strict=True))


def examples():
    """Each with the files of the examples that a `with` comment before it names."""
    for page in PAGES:
        for anchor, text in sections(page).items():
            for needs, body in EXAMPLE.findall(text):
                places = (need.split("#") for need in needs.split())
                others = [EXAMPLE.search(sections(other or page)[at])[2] for other, at in places]
                yield pytest.param(body, others, id=f"{page}#{anchor}")


@pytest.mark.parametrize(("body", "others"), list(examples()))
@pytest.mark.slow
def test_every_example_compiles_with_no_warning(body, others, tmp_path):
    head = pack("", requires="solo" if "baron" in body else "base")
    for number, text in enumerate([body, *others]):
        (tmp_path / f"{number}.yaml").write_text(text, encoding="utf-8")
    if body.startswith("format:"):
        (tmp_path / "0.yaml").rename(tmp_path / "pack.yaml")
    else:
        (tmp_path / "pack.yaml").write_text(head)
    ruleset, problems = attempt(str(tmp_path))
    assert ruleset, told(problems)
    if "scenarios:" in body:
        assert list(run_scenarios(ruleset, problems))
    if "after_setup:" in body or "game.most_players" in body:
        try_out(ruleset, problems)
    assert not list(problems), told(problems)


def test_the_tutorial_prints_what_it_says(nucleum):
    text = PAGES["tutorial.md"].read_text(encoding="utf-8")
    contract, rule, scenario = (body for _, body in EXAMPLE.findall(text))
    nucleum("new", "night-shift")
    with Path("night-shift/pack.yaml").open("a") as file:
        file.write(contract.removeprefix("contracts:\n") + rule)
    with Path("night-shift/scenarios.yaml").open("a") as file:
        file.write(scenario.removeprefix("scenarios:\n"))
    assert "2 of 2 scenarios passed" in nucleum("test", "night-shift").stdout
    for command, output in re.findall(r"```console\n\$ nucleum (.*?)\n(.*?)```", text, re.DOTALL):
        assert output in nucleum(*shlex.split(command)).stdout


def test_every_code_is_explained():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "compiler").rglob("*.py"))
    used = {code for source in sources for code in re.findall(r'"(E\d{4})"', source)}
    assert set(re.findall(r"\| (E\d{4}) \|", PAGES["errors.md"].read_text(encoding="utf-8"))) == used


def test_the_vocabulary_is_up_to_date(request):
    fresh = vocabulary(compilation(*EVERYTHING), "en") + "\n"
    if request.config.getoption("--update-snapshots"):
        PAGES["vocabulary.md"].write_text(fresh, encoding="utf-8")
    assert PAGES["vocabulary.md"].read_text(encoding="utf-8") == fresh


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[page].read_text(encoding="utf-8")):
        assert (PAGES[page].parent / target).exists()
        assert not anchor or anchor in sections(Path(target).name or page), (target, anchor)
