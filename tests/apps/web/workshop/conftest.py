"""A workshop on the orchard, with tiles, a map and stand-ins, served by this process."""

import shutil
from pathlib import Path
from threading import Thread

import pytest
from support import ORCHARD, on_orchard
from werkzeug.serving import make_server

from nucleum.apps.web import create_app
from nucleum.apps.web.matches import SaveFolder
from nucleum.apps.web.project import Project

GROVE = """
    supporting: true
    kinds:
      orders:
        noun: order
        fields: {fruit: fruit, price: number = 1, rush: flag, reward: effect}
      plots:
        noun: plot
        fields: {trees: parts of sapling, tracks: parts of track}
      saplings:
        noun: sapling
        fields: {east: number, north: number, beds: parts of bed}
      beds: {noun: bed, fields: {wet: flag}}
      tracks: {noun: track, fields: {joins: list of sapling, stiles: parts of bed}}
    layouts:
      orders: {size: [44, 56]}
      saplings: {at: [east, north]}
    orders:
      O1: {fruit: apple, reward: gain 1 coin, source: stand-in}
      O2: {fruit: lemon, reward: gain 2 coin, rush: true, source: stand-in}
      O3: {fruit: melon, reward: gain 3 coin, source: stand-in}
      O4: {fruit: melon, price: 2, reward: gain 4 coin}
    plots:
      home:
        source: stand-in
        trees:
          elm: {east: 0, north: 0, beds: [{wet: true}, {}]}
          oak: {east: 50, north: 10, beds: 1}
          yew: {east: 20, north: 60}
        tracks:
          lane: {joins: [elm, oak], stiles: 2}
"""


@pytest.fixture
def workshop(tmp_path, monkeypatch):
    """Makes the app. `mine` is the body of the author's pack, mine/pack.yaml."""
    monkeypatch.chdir(tmp_path)

    def app(mine=None, packs=None):
        shutil.copy(ORCHARD, "orchard.yaml")
        Path("grove.yaml").write_text(on_orchard(GROVE, "grove"), encoding="utf-8")
        if mine is not None:
            Path("mine").mkdir(exist_ok=True)
            Path("mine/pack.yaml").write_text(on_orchard(mine, "mine", "grove"), encoding="utf-8")
        names = packs or ["orchard.yaml", "grove.yaml", *["mine"] * (mine is not None)]
        # The game's own two packs stand in for shipped ones, which are not the author's to write to.
        monkeypatch.setattr("nucleum.tools.authoring.revision.is_installed", _is_the_games)
        made = create_app(Project(names, "en"), SaveFolder(Path()))
        made.testing = True
        return made

    return app


def _is_the_games(path):
    return path.name in ("orchard.yaml", "grove.yaml") or not path.resolve().is_relative_to(Path.cwd())


@pytest.fixture
def serve(workshop):
    """Gives the address."""
    servers = []

    def start(mine=None, packs=None):
        server = make_server("127.0.0.1", 0, workshop(mine, packs), threaded=True)
        servers.append(server)
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        return f"http://127.0.0.1:{server.port}/"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
