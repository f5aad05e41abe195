import json
import re
import threading
from html import unescape
from pathlib import Path

import pytest
from click.testing import CliRunner
from support import EVERYTHING, GREEDY, ORCHARD, on_orchard

from nucleum.apps.cli import main
from nucleum.apps.web import create_app
from nucleum.apps.web.matches import SaveFolder
from nucleum.apps.web.project import Project
from nucleum.tools.bots.hints import verdict_on
from nucleum.tools.bots.seats import Seats

GAME = "/games/nucleum-save-1.json"
EXPERT = on_orchard("bots: {expert: {effort: 9, until: pick, weights: {my coin: 2}}}")


@pytest.fixture
def visit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("nucleum.apps.web.table._PATIENCE", 60)

    def client(mine="", *packs):
        Path("mine.yaml").write_text(mine or on_orchard(""), encoding="utf-8")
        app = create_app(Project(packs or [ORCHARD, "mine.yaml"], "en"), SaveFolder(Path()))
        app.testing = True
        return app.test_client()

    return client


def start(client, **form):
    form = {"name": "nucleum-save-1.json", "players": 2, "seed": 1} | form
    return client.post("/games", data=form, follow_redirects=True)


def click(client, page, address=GAME, **form):
    stamp = re.search(r'name="stamp" value="(.*?)"', page.text)[1]
    return client.post(address, data={"stamp": stamp, **form}, follow_redirects=True)


def choices(page):
    buttons = re.findall(r'<button name="choice" value="(.*?)".*?>(.*?)</button>', page.text, re.DOTALL)
    return {unescape(id): " ".join(label.split()) for id, label in buttons}


def made():
    return json.loads(Path("nucleum-save-1.json").read_text(encoding="utf-8"))["game"]["choices"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "localhost.rebound.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
        {"Referer": "http://other.example/"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_and_hosts_are_refused(visit, headers):
    client = visit()
    assert client.get("/", headers=headers).status_code in (400, 403)
    assert client.get("/static/pages.js", headers=headers).status_code in (400, 403)
    form = {"name": "nucleum-save-1.json", "players": 2}
    assert client.post("/games", data=form, headers=headers).status_code in (400, 403)
    assert not Path("nucleum-save-1.json").exists()


def test_no_other_file_is_served(visit):
    client = visit()
    Path("notes.json").write_text('{"password": "swordfish"}')
    Path("other.yaml").write_text("password: swordfish")
    for path in ("/games/notes.json", "/games/..%2fnotes.json", "/static/../guards.py", "/files/mine.yaml"):
        assert client.get(path).status_code == 404
    assert "swordfish" not in client.post("/choose", data={"pack": "other.yaml"}, follow_redirects=True).text


def test_a_stale_or_repeated_click_changes_nothing(visit):
    first = start(client := visit())
    assert start(client).request.path == GAME and not Path("nucleum-save-2.json").exists()
    second = click(client, first, choice="apple")
    assert (
        click(client, first, choice="lemon").status_code == click(client, first, undo="").status_code == 409
    )
    assert click(client, second, choice="apple").status_code == 422
    assert made() == ["apple"]
    click(client, second, undo="")
    assert click(client, first, choice="apple").status_code == 409 and made() == []


def test_two_open_lobbies_each_start_a_game(visit):
    client = visit()
    tickets = [re.search('name="ticket" value="(.*?)"', client.get("/games").text)[1] for _ in range(2)]
    games = [start(client, ticket=ticket).request.path for ticket in tickets]
    assert games == [GAME, "/games/nucleum-save-2.json"]


def test_what_a_first_page_needs_is_made_while_the_lobby_is_open(visit, monkeypatch):
    client = visit()
    assert client.post("/games/prepare").status_code == 204
    for slow in ("apps.web.builds.generate", "backends.editions.generate", "backends.editions.Writer"):
        monkeypatch.delattr(f"nucleum.{slow}")
    assert "apple" in choices(start(client))


def test_the_terminal_and_the_table_share_a_game(visit):
    page = click(client := visit(), start(client, players=3), choice="apple")
    CliRunner().invoke(main, ["play", "--resume", "nucleum-save-1.json"], input="1\n")
    assert click(client, page, choice="melon").status_code == 409
    assert [*choices(client.get(GAME))] == ["melon", "quince"]


def test_a_new_game_has_what_was_saved_while_its_form_was_open(visit):
    client = visit()
    client.get("/games")
    Path("mine.yaml").write_text(on_orchard("fruits: {kiwi: {weight: 1}}"))
    assert "kiwi" in choices(start(client))


def test_a_bot_answers_at_once(visit):
    client = visit(GREEDY)
    page = click(client, start(client, bots=1, bot="greedy"), choice="lemon")
    assert made() == ["lemon", "melon"] and "Won by: Bob" in page.text


@pytest.mark.parametrize(
    ("form", "words"), [({"players": 9}, "1 to 3 players"), ({"seed": "x"}, "whole number")]
)
def test_a_wrong_setup_is_explained(visit, form, words):
    page = start(visit(), **form)
    assert page.status_code == 422 and words in page.text


def test_a_save_older_than_the_pages_phrases_is_worded_in_full(visit):
    client = visit()
    Path("old.json").write_bytes((Path(ORCHARD).parent / "apps/cli/format-1-save.json").read_bytes())
    assert ">Undo<" in client.get("/games/old.json").text


def test_a_damaged_save_is_explained(visit):
    start(client := visit())
    Path("nucleum-save-1.json").write_bytes(Path("nucleum-save-1.json").read_bytes()[:-9])
    assert "E1002" in client.get(GAME).text


def test_costs_show_before_the_choice(visit):
    mine = on_orchard("""
        patch:
          procedures.harvest.steps.picking: gain 1 gem; rest()
        add:
          decisions.rest.options.feast: pay 3 coin
          decisions.rest.options.shop: choose n from 1 to 2; pay n coin
    """)
    labels = choices(start(visit(mine)))
    assert "Cost: 2 coins and 1 gem<" in labels["feast"]
    assert "Cost: 1–2 coins" in labels["shop"] and "Cost" not in labels["nap"]


def test_a_kind_with_no_panel_is_shown_all_the_same(visit):
    page = click(client := visit(), start(client), choice="apple").text
    assert re.search(
        r"<summary>Fruits?</summary>.*Apple.*<small>Place</small>.*Basket", page, re.DOTALL | re.I
    )


def test_a_removed_game_leads_to_the_lobby(visit):
    start(client := visit())
    Path("nucleum-save-1.json").unlink()
    page = client.get(GAME)
    assert page.status_code == 404 and "no saved game called nucleum-save-1.json" in page.text
    assert "New game" in page.text


def test_an_option_that_does_not_suit_the_players_is_refused(visit):
    client = visit(on_orchard("options: {ghosts: {default: 1, most: 2, most_players: 1}}"))
    page = start(client, **{"option.ghosts": 2})
    assert page.status_code == 422 and "Ghosts: only when the number of players is at most 1" in page.text
    assert start(client, players=1, **{"option.ghosts": 2}).status_code == 200


def test_a_lobby_starts_its_own_packs_and_language_whatever_another_tab_chose_since(visit):
    client = visit()
    lobby = client.get("/play?lang=pl", follow_redirects=True)
    client.get("/play", query_string={"pack": ORCHARD, "lang": "cs"})
    address = unescape(re.search(r'action="([^"]*)" data-prepare', lobby.text)[1])
    client.post(address, data={"name": "nucleum-save-1.json", "players": 2})
    assert '<html lang="pl">' in client.get(GAME).text
    assert "mine.yaml" in Path("nucleum-save-1.json").read_text(encoding="utf-8")


def test_other_pages_are_served_while_a_bot_thinks(visit, monkeypatch):
    may_move, move = threading.Event(), Seats.move
    monkeypatch.setattr("nucleum.apps.web.table._PATIENCE", 0)
    monkeypatch.setattr(Seats, "move", lambda seats, game: may_move.wait(60) and move(seats, game))
    client = visit(GREEDY)
    page = click(client, start(client, bots=1, bot="greedy"), choice="lemon")
    assert "is thinking" in page.text and "greedy bot" in page.text and choices(page) == {}
    assert "nucleum-save-1.json" in client.get("/games").text and made() == ["lemon"]
    monkeypatch.setattr("nucleum.apps.web.table._PATIENCE", 60)
    may_move.set()
    assert "Won by" in client.get(GAME).text


def test_a_hint_marks_a_choice_and_leaves_it_to_the_player(visit):
    page = click(client := visit(EXPERT), start(client, players=3), choice="apple")
    page = click(client, page, f"{GAME}/hint")
    assert re.findall(r'value="(\w+)" class="[^"]*advised', page.text) == ["melon"]
    assert "12.0 points better than “Quince”" in page.text and "Coins: +12.0" in page.text
    assert made() == ["apple"]
    assert "advised" not in click(client, page, choice="lemon").text and made() == ["apple", "lemon"]


def test_packs_with_no_expert_offer_no_hint(visit):
    page = start(client := visit(GREEDY))
    assert 'id="hint"' not in page.text and click(client, page, f"{GAME}/hint").status_code == 409


def test_play_goes_on_while_the_expert_thinks_and_its_late_hint_is_dropped(visit, monkeypatch):
    page = start(client := visit(EXPERT))

    def overtaken(game, program):
        other_tab = threading.Thread(target=click, args=[client, page], kwargs={"choice": "melon"})
        other_tab.start()
        other_tab.join(60)
        return verdict_on(game, program)

    monkeypatch.setattr("nucleum.apps.web.matches.verdict_on", overtaken)
    late = click(client, page, f"{GAME}/hint")
    assert made() == ["melon"] and late.status_code == 409 and 'id="advice"' not in late.text


def test_a_panel_cannot_show_what_is_face_down(visit):
    mine = on_orchard("""
        panels:
          fruit: {rank: 1, rows: fruit, details: true}
          places: {rank: 2, rows: cellar, columns: {holds: fruit in it}}
        patch:
          procedures.harvest.steps.wages: move melon to cellar; as bob do move quince to pocket
    """)
    page = start(visit(mine)).text.lower()
    assert "lemon" in page and "melon" not in page and "quince" not in page


@pytest.mark.slow
def test_a_page_is_the_same_whatever_is_face_down(visit):
    client = visit("", *EVERYTHING)
    page = start(client, players=1, seed=987654321)
    for _ in range(25):
        page = click(client, page, choice=next(iter(choices(page))))
    saved = json.loads(Path("nucleum-save-1.json").read_text(encoding="utf-8"))
    saved["game"]["choices"].append({"reshuffle": 7})
    Path("nucleum-save-1.json").write_text(json.dumps(saved))
    one, other = (
        re.sub(r'"stamp" value=".*?"| data-confirm=".*?"', "", each.text) for each in (page, client.get(GAME))
    )
    assert one == other
    assert "987654321" not in page.text


def test_a_packs_text_stays_text(visit):
    mine = on_orchard("""
        fruits:
          "\\"><b>id": {name: "\\"><b>name", weight: 1}
        panels:
          fruit: {rank: 1, name: <b>panel, rows: fruit, details: true}
    """)
    client = visit(mine)
    for page in (client.get("/"), start(client), client.post("/scratch", data={"text": "x: <b>id"})):
        assert "&lt;b&gt;" in page.text and not re.search("<b>(id|name|panel)", page.text, re.IGNORECASE)


def test_a_pack_that_is_faulty_from_the_start_is_served_once_mended(visit):
    client = visit(on_orchard("fruits: {kiwi: {wieght: 1}}"))
    assert "did you mean &#34;weight&#34;" in client.get("/").text
    Path("mine.yaml").write_text(on_orchard("fruits: {kiwi: {weight: 77}}"))
    assert "77" in client.get("/").text


def test_warnings_follow_the_preview(visit):
    client = visit(on_orchard("verbs: {idle: gain 1 coin}"))
    seen = client.get("/changes").json["version"]
    assert client.get(f"/changes?seen={seen}").json["version"] != seen
    assert "Warnings: 1" in client.get("/").text


def test_packs_and_language_are_chosen_and_their_pdfs_download(visit):
    client = visit()
    page = client.post("/choose?q=budynki", data={"pack": "base", "language": "pl"}, follow_redirects=True)
    assert "Warsztat" in page.text and "contracts.C" in page.text
    assert client.get("/files/aids.pdf?paper=letter").data.startswith(b"%PDF")


def test_scripts_are_sent_as_scripts_whatever_the_system_calls_them(visit, monkeypatch):
    monkeypatch.setattr("mimetypes.guess_type", lambda *_, **__: ("text/plain", None))
    client = visit()
    assert client.get("/static/pages.js").mimetype == "text/javascript"
    assert client.get("/static/pages.css").mimetype == "text/css"


def test_a_bot_whose_move_fails_is_not_played_by_a_person(visit):
    step = "try pick(); as bob do { try pick(); while true do pass }"
    client = visit(on_orchard(f"patch:\n  procedures.harvest.steps.picking: {step}"))
    page = click(client, start(client, bots=1, bot="random"), choice="lemon")
    assert "without end" in page.text and choices(page) == {}
    assert click(client, page, choice="apple").status_code == 422 and made() == ["lemon"]
    assert "lemon" in choices(click(client, page, undo=""))


def test_the_table_plays_on_while_its_file_cannot_be_replaced(visit, monkeypatch):
    page, replace = start(client := visit(), players=3), Path.replace

    def refuse(draft, target):
        if target.name == "nucleum-save-1.json":
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        page = click(client, page, choice="apple")
        assert "the game is saved to nucleum-save-1-1.json" in page.text
        page = click(client, page, choice="lemon")
    assert "saved to nucleum-save-1.json again" in client.get(GAME).text
    assert made() == ["apple", "lemon"] and not Path("nucleum-save-1-1.json").exists()
