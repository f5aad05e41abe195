"""Nothing that a player sees at the table is left in English."""

import re
from html import unescape
from pathlib import Path

import pytest
from support import ORCHARD, on_orchard

from nucleum.apps.web import create_app
from nucleum.apps.web.matches import SaveFolder
from nucleum.apps.web.project import Project

MINE = """
    options: {ghosts: {default: 1, most: 2}}
    bots: {greedy: {effort: 2, until: pick}}
    evaluation: {coins: my coin}
    text:
      pl: {bots.greedy.name: chciwy, options.ghosts.name: Duchy}
      cs: {bots.greedy.name: chamtivý, options.ghosts.name: Duchové}
"""
REFUSED = [
    ({"players": 9}, "liczba graczy musi wynosić od 1 do 3", "počet hráčů od 1 do 3"),
    ({"seed": "x"}, "wpisz liczbę całkowitą zamiast „x”", "místo „x“ zadejte celé číslo"),
    ({"bots": 3, "bot": "random"}, "Botów nie może być więcej", "Botů nemůže být více"),
    ({"bots": 1, "bot": "x"}, "Nie ma bota o nazwie „x”", "Žádný bot se nejmenuje „x“"),
    ({"option.ghosts": 7}, "Duchy: wybierz liczbę od 0 do 2", "Duchové: zvolte číslo od 0 do 2"),
]
ENGLISH = re.compile(r"\b(the|is|of|and|not|your?|game|players?|random|greedy|cannot)\b", re.IGNORECASE)


@pytest.fixture(params=["pl", "cs"])
def visitor(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("nucleum.apps.web.table._PATIENCE", 60)
    Path("mine.yaml").write_text(on_orchard(MINE), encoding="utf-8")
    app = create_app(Project([ORCHARD, "mine.yaml"], request.param), SaveFolder(Path()))
    return app.test_client(), request.param


def start(client, **form):
    form = {"name": "nucleum-save-1.json", "players": 2, "seed": 1} | form
    return client.post("/games", data=form, follow_redirects=True)


def seen(page):
    """Its text, with what a screen reader or a tooltip adds."""
    hints = re.findall(r'(?:title|aria-label|placeholder)="(.*?)"', page.text)
    text = re.sub(r"<(script|style)\b.*?</\1>|<.*?>", " ", page.text, flags=re.DOTALL)
    return " ".join(unescape(" ".join([text, *hints])).split())


def test_a_wrong_form_is_explained_in_the_players_language(visitor):
    client, language = visitor
    for form, polish, czech in REFUSED:
        page = start(client, **form)
        assert page.status_code == 422 and (polish if language == "pl" else czech) in seen(page)
        assert ENGLISH.findall(seen(page)) == []


def test_a_wrong_address_and_another_sites_link_are_refused_in_the_players_language(visitor):
    client, language = visitor
    pages = [client.get("/nic"), client.get("/", headers={"Sec-Fetch-Site": "cross-site"})]
    assert [page.status_code for page in pages] == [404, 403]
    for page in pages:
        assert f'<html lang="{language}">' in page.text and ENGLISH.findall(seen(page)) == []


def test_no_page_of_a_game_is_in_english(visitor):
    client, language = visitor
    game, address = start(client, bots=1, bot="greedy"), "/games/nucleum-save-1.json"
    stamp = re.search(r'name="stamp" value="(.*?)"', game.text)[1]
    refused = client.post(address, data={"stamp": stamp, "choice": "turnip"})
    pages = [game, refused, *map(client.get, [f"{address}/summary", "/games", "/games/nic.json"])]
    assert [page.status_code for page in pages] == [200, 422, 200, 200, 404]
    assert [ENGLISH.findall(seen(page)) for page in pages] == [[]] * len(pages)
    assert {"pl": "chciwy", "cs": "chamtivý"}[language] in seen(game)
