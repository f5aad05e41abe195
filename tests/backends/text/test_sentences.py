import re
from functools import cache
from pathlib import Path

import pytest
from support import COMBINATIONS, LANGUAGES, SOLO, compiled, edition, generated, pack, slow_but_for

from nucleum.backends.print.books.aids import aid_documents
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.books.reference import reference
from nucleum.backends.print.pages.formats import as_data
from nucleum.backends.print.pages.imposition import tile_sheets
from nucleum.backends.text import Writer
from nucleum.diagnostics import Problems
from nucleum.tools.build import wording as playing_text
from nucleum_runtime.wording import Wording

COUNTS = (1, 2, 5, 12, 22)
COUNTED = {
    "gain {} thaler": {
        "en": "1 Thaler, 2 Thaler, 5 Thaler, 12 Thaler, 22 Thaler",
        "pl": "1 talara, 2 talary, 5 talarów, 12 talarów, 22 talary",
        "cs": "1 tolar, 2 tolary, 5 tolarů, 12 tolarů, 22 tolarů",
    },
    "gain {} worker": {
        "en": "1 Worker, 2 Workers, 5 Workers, 12 Workers, 22 Workers",
        "pl": "1 robotnika, 2 robotników, 5 robotników, 12 robotników, 22 robotników",
        "cs": "1 dělníka, 2 dělníky, 5 dělníků, 12 dělníků, 22 dělníků",
    },
    "if count(my energized factory) >= {} then pass": {
        "en": "1 energized Factory, 2 energized Factories, 5 energized Factories, 12 energized Factories, "
        "22 energized Factories",
        "pl": "1 zasiloną fabrykę, 2 zasilone fabryki, 5 zasilonych fabryk, 12 zasilonych fabryk, "
        "22 zasilone fabryki",
        "cs": "1 elektrifikovanou továrnu, 2 elektrifikované továrny, 5 elektrifikovaných továren, "
        "12 elektrifikovaných továren, 22 elektrifikovaných továren",
    },
}
AGREEING = {
    "gain 1 vp per my energized laboratory in white city": (
        "for each of your energized Laboratories in white cities",
        "za każde swoje zasilone laboratorium w białych miastach",
        "za každou svou elektrifikovanou laboratoř v bílých městech",
    ),
    "gain 1 vp per my mine in purple city": (
        "for each of your Mines in purple cities",
        "za każdą swoją kopalnię w fioletowych miastach",
        "za každý svůj důl ve fialových městech",
    ),
    "gain 1 vp per turbine in freiberg": (
        "Turbine in Freiberg",
        "turbinę we Freibergu",
        "turbínu ve Freibergu",
    ),
    "if none(my gold contract) then pass": (
        "you have no Gold Contracts",
        "nie masz żadnych złotych kontraktów",
        "nemáte žádné zlaté kontrakty",
    ),
    "draw x from energized residence": (
        "an energized Residence",
        "zasilony budynek",
        "elektrifikovanou rezidenci",
    ),
}
VARIED = [
    "gain 2 vp; may { pay 1 thaler; gain 3 uranium }; either unlock(2) or advance(worker_income, 4)",
    "if count(my energized factory in white city) >= 2 and connected(leipzig, dresden) "
    "then gain 1 vp else lose 3 vp",
    "for each my mine do gain 1 thaler per rival turbine; may urbanize(discount = 2, anywhere = true)",
    "if any(my mine) or not (my thaler < 8) then repeat 2 do gain tiers(my vp, [5, 7], [4, 9]) worker",
    "may { choose x from city where count(factory in it) > 1; gain (x.number + 3) vp }",
]
SWAPS = [
    ("gain", "lose"), ("vp", "achievement"), ("thaler", "worker"), ("uranium", "vp"), ("may", "try"),
    ("worker_income", "vp_income"), ("my energized", "my"), ("my energized", "rival energized"),
    ("white", "green"), ("factory", "residence"), (" in white city", ""), (">=", ">"), (" < ", " <= "),
    (" and ", " or "), ("leipzig", "praha"), ("any(", "none("), ("not ", ""), ("my mine", "mine"),
    ("rival", "my"), ("true", "false"), ("urbanize", "industrialize"), (" + ", " * "),
    (" else lose 3 vp", ""), (" per rival turbine", ""), ("gain 2 vp; ", ""), ("pay 1 thaler; ", ""),
    ("{ pay 1 thaler; gain 3 uranium }", "pay 1 thaler; gain 3 uranium"),
]  # fmt: skip


def mutations(effect):
    yield effect
    for match in re.finditer(r"\d+", effect):
        yield f"{effect[: match.start()]}{int(match[0]) + 20}{effect[match.end() :]}"
    yield from (effect.replace(old, new, 1) for old, new in SWAPS if old in effect)


@cache
def rewards(lang):
    effects = [effect.format(count) for effect in COUNTED for count in COUNTS] + [*AGREEING]
    effects += [mutant for effect in VARIED for mutant in mutations(effect)]
    rows = (f'  X{n}: {{tier: gold, needs: true, reward: "{effect}"}}' for n, effect in enumerate(effects))
    entries = Writer(compiled(pack("contracts:\n" + "\n".join(rows))), lang).entries()
    return {effect: entries[f"contracts.X{n}"] for n, effect in enumerate(effects)}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_numbers_agree_with_what_they_count(lang):
    for effect, forms in COUNTED.items():
        for count, expected in zip(COUNTS, forms[lang].split(", "), strict=True):
            assert re.search(f" {expected}[.,]", rewards(lang)[effect.format(count)])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_adjectives_and_prepositions_agree(lang):
    for effect, expected in AGREEING.items():
        assert expected[LANGUAGES.index(lang)] in rewards(lang)[effect]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_changing_any_number_word_or_clause_changes_the_text(lang):
    for effect in VARIED:
        seen = {}
        for mutant in mutations(effect):
            assert seen.setdefault(rewards(lang)[mutant], mutant) == mutant


def text(body, path, lang="en"):
    return Writer(compiled(pack(body)), lang).entries()[path]


def test_prose_follows_a_patched_setting():
    assert "5 talarów i 2 robotników" in text(
        "patch: {settings.starting_thaler: 5}", "procedures.setup", "pl"
    )


def test_a_patched_step_loses_its_prose():
    recharge = text(
        "patch: {procedures.recharge.steps.achievements: lose 2 achievement}", "procedures.recharge", "cs"
    )
    assert "Odhoďte 2 žetony úspěchu." in recharge and "všechny své žetony" not in recharge


def test_a_fans_own_words_print_without_translation():
    body = """
        functions: {_works: count(my mine or my turbine)}
        verbs:
          _bonus: {takes: {size: number}, do: "gain size thaler, 1 worker"}
        contracts:
          X1: {tier: gold, needs: _works >= 3, reward: _bonus(5)}
    """
    assert "5 talarów i 1 robotnika" in text(body, "contracts.X1", "pl")
    assert "masz co najmniej 3 kopalnie i turbiny" in text(body, "contracts.X1", "pl")


def test_a_missing_translation_falls_back_to_english_with_a_warning():
    ruleset = compiled(pack("rules: {tax: {name: Tax, scores: 1}}\ntext: {de: {nouns.vp.one: SP}}"))
    writer, problems = Writer(ruleset, "de"), Problems()
    assert "gain 6 VP and 4 Thaler" in writer.entries()["contracts.C33"]
    writer.catalogue.report_missing(problems)
    assert {problem.message.split()[0] for problem in problems} == {"core", "base", "variant"}
    assert not problems.errors


def test_a_stand_in_is_marked_by_field_until_it_is_patched():
    assert text("", "contracts.C09").endswith(
        "Achievements. Reward: gain 3 VP. Unlock a level 1 Technology.†"
    )
    assert "†" not in text("patch: {contracts.C09.reward: gain 1 vp}", "contracts.C09")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "packs", slow_but_for(SOLO[-1:], [COMBINATIONS[0], *COMBINATIONS[-2:], *SOLO[::3]]), ids="+".join
)
def test_shipped_packs_are_fully_translated_and_show_no_code(packs, lang):
    writer, problems = Writer(compiled(*packs), lang), Problems()
    wording = Wording(playing_text(writer, generated(*packs)), 1)
    composer, printed = Composer(writer), []
    for document in [reference(composer), *aid_documents(composer).values(), tile_sheets(composer, "a4")]:
        as_data(document, printed.append)  # which hears all running text
    everything = repr(
        [
            printed,
            [*writer.entries().values()],
            wording.things,
            wording.details,
            [str(each["prompt"][0]) for each in wording.questions],
        ]
    )
    labels = [label for question in wording.questions for label in question["labels"].values()]
    everything += repr([piece for label in labels for piece in label if isinstance(piece, str)])
    everything += repr([[panel["title"], *panel["columns"]] for panel in wording.panels])
    writer.catalogue.report_missing(problems)
    assert [problem.message for problem in problems] == []
    assert re.findall(r"\w+_\w+|[{}]|\\ue000", everything) == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_components_read_as_in_the_snapshot(lang, request):
    """After a change, run with --update-snapshots and read the difference."""
    texts = {}
    for packs in [("base",), SOLO[-1]]:
        writer = Writer(compiled(*packs), lang)
        whole = [
            each for each in writer.ruleset.components() if not each.parent and each.kind.section != "maps"
        ]
        texts = {each.path: writer.component(each) for each in whole} | texts
    lines = [f"{path}: {text}" for path, text in sorted(texts.items())]
    snapshot = Path(__file__).with_name("snapshots") / f"{lang}.txt"
    if request.config.getoption("--update-snapshots"):
        snapshot.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == snapshot.read_text(encoding="utf-8").splitlines()


def test_the_log_and_the_labels_speak_the_language():
    game = edition("base").new_game(2, 0)
    assert "Czerwony otrzymuje 4 talary na początek gry." in game.log("pl")
    assert "Červený získává 2 dělníky na začátku hry." in game.log("cs")
    assert (game.prompt("pl"), game.label("A", "pl")) == ("Wybierz swój eksperyment", "Eksperyment A")
