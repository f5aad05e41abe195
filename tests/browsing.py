"""Serving a table, and showing its page at some position and size."""

from contextlib import contextmanager
from random import Random

from werkzeug.serving import make_server

from nucleum.apps.web import create_app
from nucleum.apps.web.builds import LOCK
from nucleum.apps.web.matches import SaveFolder
from nucleum.apps.web.project import Project

SIZES = {"phone": (390, 664), "sideways": (844, 390), "tablet": (820, 1100), "laptop": (1366, 768)}


class Table:
    def __init__(self, folder):
        self.project, self.saves = Project(["solo", "court"], "en"), SaveFolder(folder)
        self.server = make_server("127.0.0.1", 0, create_app(self.project, self.saves), threaded=True)
        self.lobby = f"http://127.0.0.1:{self.server.port}/games"

    def open(self, page, prompt="", size="laptop", players=1, until=None):
        """The first position with that prompt, in games played at random."""
        with LOCK:
            match, rng = self.saves.start(self.project.build, "en", players, 5, {}, []), Random(1)
            game = match.game
            while not (until(game) if until else prompt in game.prompt()):
                if game.over:
                    game = match.game = match.build.edition.new_game(players, rng.randrange(1000))
                eager = [each for each in game.choices() if each not in ("done", "recharge")]
                game.play(rng.choice(eager if eager and rng.random() < 0.9 else game.choices()))
            match.save()
        return self.show(page, match, size, with_headlines=bool(until))

    def start(self, players, **options):
        with LOCK:
            return self.saves.start(self.project.build, "en", players, 5, options, [])

    def begin(self, players):
        """At the first turn. The first seat to choose has Experiment A."""
        match = self.start(players)
        while "play_tile" not in match.game.choices():
            play(match.game, match.game.choices()[0])
        return match

    def show(self, page, match, size="laptop", with_headlines=False):
        with LOCK:
            match.save()
        resize(page, size)
        page.goto(f"{self.lobby}/{match.path.name}", timeout=120_000)  # The first has much to compile.
        if not with_headlines:
            dismiss(page)
        return match


def play(game, *choices):
    with LOCK:
        for choice in choices:
            game.play(choice)


def resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))


def dismiss(page):
    while (dialogs := page.locator(".headline[open]")).count():
        dialogs.evaluate("d => new Promise(done => { d.onclose = () => setTimeout(done); d.close() })")


@contextmanager
def moving(page):
    stamp = page.locator("[name=stamp]").first.input_value()
    yield
    page.locator(f"header [name=stamp]:not([value='{stamp}'])").first.wait_for(state="attached")
