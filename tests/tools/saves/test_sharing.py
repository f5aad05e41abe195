"""Real processes that share a save file, and are killed."""

import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import pytest
from processes import read_until, running, type_in
from support import GREEDY, ORCHARD, on_orchard

HELD_BEFORE_WRITING_A_MOVE = """
    from nucleum.tools.saves.sitting import Sitting
    play = Sitting.play
    Sitting.play = lambda *arguments: (input("about to move\\n"), play(*arguments))
"""
HELD_WHILE_BOTS_THINK = """
    from nucleum.tools.bots.seats import Seats
    Seats.move = lambda *_: input("thinking\\n")
"""


@pytest.fixture
def begun(nucleum):
    """Three players, each of whom picks one of apple, lemon, melon and quince, and then of what is left."""
    nucleum("play", ORCHARD, "--players", "3", "--save", "game.json")


def choices(name="game.json"):
    return json.loads(Path(name).read_bytes())["game"]["choices"]


def files():
    return sorted(path.name for path in Path().iterdir())


def fetch(address, **form):
    try:
        page = build_opener(ProxyHandler({})).open(address, urlencode(form).encode() or None, timeout=60)
    except HTTPError as refusal:
        page = refusal
    with page:
        return page.read().decode()


def stamp(page):
    return re.search(r'name="stamp" value="(.*?)"', page)[1]


def address_of(server):
    return re.search(r"http://\S+", read_until(server, "Open http"))[0]


def test_a_waiting_terminal_follows_the_browser_and_quits_without_harm(begun):
    with (
        running("play", "--resume", "game.json") as terminal,
        running("serve", ORCHARD, "--port", 0) as server,
    ):
        read_until(terminal, "Ann:")
        game = f"{address_of(server)}games/game.json"
        page = fetch(game, stamp=stamp(fetch(game)), choice="melon")
        type_in(terminal, "1")
        assert "What you typed was not used" in read_until(terminal, "Bob:")
        assert choices() == ["melon"]
        fetch(game, stamp=stamp(page), choice="quince")
        assert "--resume game.json" in terminal.communicate("quit\n")[0]
    assert choices() == ["melon", "quince"] and files() == ["game.json"]


def test_of_two_terminals_that_move_at_once_each_keeps_its_game(begun):
    resume = "play", "--resume", "game.json"
    with (
        running(*resume, prelude=HELD_BEFORE_WRITING_A_MOVE) as one,
        running(*resume, prelude=HELD_BEFORE_WRITING_A_MOVE) as other,
    ):
        for terminal, number in [(one, 1), (other, 2)]:
            type_in(terminal, number)
            read_until(terminal, "about to move")
        type_in(one, "")
        type_in(other, "")
        printed = [terminal.communicate("quit\n")[0] for terminal in (one, other)]
    kept = [re.search(r"--resume (\S+)", each)[1] for each in printed]
    assert [choices(name) for name in kept] == [["apple"], ["lemon"]]
    assert sorted(kept) == files() == ["game-1.json", "game.json"]
    assert "Another program has changed game.json" in printed[kept.index("game-1.json")]


def test_after_a_kill_between_a_move_and_the_bots_reply_the_bots_move(nucleum):
    Path("mine.yaml").write_text(GREEDY)
    nucleum("play", ORCHARD, "mine.yaml", "--bot", "greedy", "--save", "game.json")
    with socket.create_server(("127.0.0.1", 0)) as free:
        serve = "serve", ORCHARD, "--port", free.getsockname()[1]
    with ThreadPoolExecutor() as browser, running(*serve, prelude=HELD_WHILE_BOTS_THINK) as server:
        game = f"{address_of(server)}games/game.json"
        open_page = fetch(game)
        browser.submit(fetch, game, stamp=stamp(open_page), choice="lemon")
        read_until(server, "thinking")
    assert choices() == ["lemon"]
    with running(*serve) as server:
        address_of(server)
        page = fetch(game, stamp=stamp(open_page), choice="apple")
    assert choices() == ["lemon", "melon"] and 'name="choice"' not in page


def test_a_resumed_game_gives_no_advice_on_its_packs(nucleum):
    begun = nucleum("play", ORCHARD, "mine.yaml", mine=on_orchard("verbs: {idle: gain 1 coin}"))
    assert "E1103" in begun.stderr
    assert nucleum("play", "--resume", "nucleum-save-1.json").stderr == ""
