"""What the forms write, and what they never do."""

import json
import re
from html import unescape
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml
from support import on_orchard

from nucleum.front.load.packs import shipped
from nucleum.tools.authoring import revision

MINE = Path("mine/pack.yaml")
OWN = """
    # My orders.
    orders:
      M1:                       # the first
        fruit: apple            # ripe
        reward: gain 1 coin     # cheap
"""


class Form:
    def __init__(self, client, query):
        self.client, self.query, page = client, query, client.get(f"/edit?{query}").text
        self.seen = json.loads(unescape(re.search('data-seen="(.*?)"', page)[1]))
        self.id = re.search('id="own-id" value="(.*?)"', page)[1]

    def send(self, deed="save", id=None, **values):
        sent = {"id": id or self.id, "seen": self.seen, "values": self.seen | values}
        return self.client.post(f"/edit/{deed}?{self.query}", json=sent)


def save(client, path, deed="save", **values):
    answer = Form(client, path if "=" in path else f"path={path}").send(deed, **values)
    assert answer.status_code == 200, answer.json
    return answer.json


def body(file=MINE):
    return file.read_text(encoding="utf-8").partition("requires: [grove]\n")[2].lstrip("\n")


def test_a_change_keeps_every_other_byte(workshop):
    client = workshop(OWN).test_client()
    before = b"\xef\xbb\xbf" + MINE.read_bytes().replace(b"\n", b"\r\n")
    MINE.write_bytes(before)
    MINE.chmod(0o640)
    mode = MINE.stat().st_mode
    save(client, "orders.M1", reward="gain 2 coin, 1 gem", rush="true")
    after = before.replace(b"1 coin     # cheap", b"2 coin, 1 gem     # cheap\r\n    rush: true")
    assert (MINE.read_bytes(), MINE.stat().st_mode) == (after, mode)
    assert [*MINE.parent.iterdir()] == [MINE]


def test_a_new_component_joins_the_file_that_has_its_kind(workshop):
    client = workshop("").test_client()
    Path("mine/more.yaml").write_text("orders:\n  M1: {fruit: apple, reward: pass}\n# end\n")
    save(client, "new=orders&like=orders.O4", name="Order #5", id="M2")
    new = '  M2:\n    name: "Order #5"\n    fruit: melon\n    price: 2\n    reward: gain 4 coin\n'
    assert (
        Path("mine/more.yaml").read_text() == f"orders:\n  M1: {{fruit: apple, reward: pass}}\n{new}# end\n"
    )


@pytest.mark.parametrize(
    ("path", "values", "written"),
    [
        ("orders.O4", {"reward": "gain 1 gem"}, "patch:\n  orders.O4.reward: gain 1 gem\n"),
        ("orders.O4", {"rush": "true"}, "add:\n  orders.O4.rush: true\n"),
        ("orders.O4", {"price": ""}, "remove:\n  - orders.O4.price\n"),
        (
            "plots.home.trees.elm",
            {"beds": [{"wet": "true"}] * 2},
            "add:\n  plots.home.trees.elm.beds.2.wet: true\n",
        ),
        ("plots.home.trees.oak", {"beds": [{}] * 3}, "patch:\n  plots.home.trees.oak.beds: 3\n"),
    ],
)
def test_a_change_to_anothers_component_is_a_patch_that_goes_when_it_is_changed_back(
    workshop, path, values, written
):
    client = workshop("").test_client()
    original, grove = Form(client, f"path={path}").seen, Path("grove.yaml").read_bytes()
    save(client, path, **values)
    assert body() == written and Path("grove.yaml").read_bytes() == grove
    save(client, path, **{name: original.get(name, "") for name in values})
    assert body() == ""


def test_a_patch_is_changed_where_it_stands(workshop):
    patch = "with:\n  grove:\n    patch:\n      orders:\n        O4: {price: 5}   # dear\n"
    save(workshop(patch).test_client(), "orders.O4", price="6")
    assert body() == patch.replace("5", "6")


def test_a_pack_comes_to_require_the_pack_that_it_changes(workshop):
    client = workshop("").test_client()
    MINE.write_text(on_orchard("", "mine"))
    save(client, "orders.O4", price="6")
    assert "requires: [orchard, grove]\n" in MINE.read_text()


def test_components_and_parts_are_added_removed_and_put_back(workshop):
    client = workshop(OWN).test_client()
    save(client, "orders.M1", "remove")
    save(client, "orders.O4", "remove")
    save(client, "new=plots.home.tracks", id="path", joins=["oak", "yew"], stiles=[{}])
    save(client, "plots.home.tracks.path", stiles=[{}, {}])
    track = {"plots.home.tracks.path": {"joins": ["oak", "yew"], "stiles": 2}}
    assert yaml.safe_load(body()) == {"remove": ["orders.O4"], "add": track}
    save(client, "plots.home.tracks.path", "remove")
    client.post("/pack?into=mine", data={"restore": "orders.O4"})
    assert body().strip() == "# My orders."


def test_a_new_id_reaches_the_packs_scenarios_and_translations(workshop):
    rest = """
    scenarios:
      sold: {steps: [{expect: M1.price is 1}]}    # M1 is cheap
    text:
      pl: {orders: {M1: {name: M1}}}
    """
    client = workshop(OWN + rest).test_client()
    before = body()
    save(client, "orders.M1", id="M9")
    assert body() == before.replace("M1:", "M9:").replace("M1.", "M9.")


@pytest.mark.parametrize(
    ("values", "status", "told"),
    [
        ({"reward": "gain 1 con"}, 422, '"field":"reward"'),
        ({"reward": ""}, 422, '"blanks":["reward"]'),
        ({"id": "O1"}, 409, "is there already"),
        ({"id": "../x.y"}, 409, "will not do as an id"),
    ],
)
def test_what_would_not_compile_is_not_written(workshop, values, status, told):
    client, before = workshop(OWN).test_client(), MINE.read_bytes()
    answer = Form(client, "path=orders.M1").send(**values)
    assert answer.status_code == status and told in answer.text and MINE.read_bytes() == before


def test_a_value_shared_through_an_anchor_is_left_to_an_editor(workshop):
    client = workshop("orders:\n  M1: &same {fruit: apple, reward: pass}\n  M2: *same").test_client()
    assert "anchor" in Form(client, "path=orders.M1").send(fruit="lemon").json["refusal"]
    save(client, "orders.M2", fruit="lemon")
    assert body().endswith("{fruit: apple, reward: pass}\n  M2: {fruit: lemon, reward: pass}\n")


def test_an_editors_change_to_another_field_is_kept_and_one_to_the_same_field_stops_the_save(workshop):
    form = Form(workshop(OWN).test_client(), "path=orders.M1")
    MINE.write_text(MINE.read_text().replace("apple", "quince"))
    assert form.send(fruit="lemon").json["clashes"][0]["value"] == "quince"
    assert form.send(reward="gain 5 coin").status_code == 200
    assert "fruit: quince" in body() and "gain 5 coin" in body()


def test_an_editors_save_during_ours_is_not_overwritten(workshop, monkeypatch):
    form, prepare = Form(workshop(OWN).test_client(), "path=orders.M1"), revision._prepare

    def slowly(*arguments, **more):
        MINE.write_text(MINE.read_text() + "# just in\n")
        prepare(*arguments, **more)

    monkeypatch.setattr(revision, "_prepare", slowly)
    assert "has just been changed" in form.send(price="5").json["refusal"]
    assert body().endswith("# cheap\n# just in\n") and [*MINE.parent.iterdir()] == [MINE]


def test_nothing_is_saved_while_a_file_has_an_error(workshop):
    form = Form(workshop(OWN).test_client(), "path=orders.M1")
    MINE.write_text(broken := MINE.read_text() + "oops: [")
    assert form.send(price="5").status_code == 409 and MINE.read_text() == broken


def test_shipped_and_zipped_packs_are_not_written_to(workshop):
    assert all(map(revision.is_installed, [*shipped().values(), *shipped("examples").values()]))
    with ZipFile("mine.zip", "w") as archive:
        archive.writestr("pack.yaml", on_orchard(OWN, "mine", "grove"))
    before = Path("mine.zip").read_bytes()
    client = workshop(packs=["orchard.yaml", "grove.yaml", "mine.zip"]).test_client()
    assert "/pack/start" in client.get("/edit?path=orders.M1&into=mine").location
    sent = {"id": "M1", "values": {"price": "5"}}
    assert client.post("/edit/save?path=orders.M1&into=mine", json=sent).status_code == 404
    assert Path("mine.zip").read_bytes() == before


@pytest.mark.parametrize(
    ("name", "folder"),
    [("../../Noční směna", "noční-směna"), ("Base", "my-base"), ("Mine", None), ("..", None)],
)
def test_a_pack_is_started_in_a_new_folder_beside_the_saves(workshop, name, folder):
    client = workshop(OWN).test_client()
    before = {each.name for each in Path().iterdir()}, MINE.read_bytes()
    answer = client.post("/pack/start", data={"name": name})
    assert answer.status_code == (303 if folder else 409)
    assert {each.name for each in Path().iterdir()} - before[0] == {folder} - {
        None
    } and MINE.read_bytes() == before[1]


def test_a_pack_started_earlier_is_offered_after_a_restart(workshop):
    workshop().test_client().post("/pack/start", data={"name": "Earlier"})
    client = workshop().test_client()
    page = client.get("/edit?path=orders.O4", follow_redirects=True).text
    address = unescape(re.search('href="([^"]*)">earlier<', page)[1])
    assert "saved in your pack, earlier" in client.get(address).text


def test_corrections_are_the_pack_that_a_sheet_gives(workshop, nucleum):
    client = workshop().test_client()
    client.post("/pack/start?starter=corrections", data={"name": "Box"})
    assert "orders.O2" in save(client, "path=orders.O1&owner=1")["go"]
    assert (
        "orders.O3" in save(client, "path=orders.O2&owner=1", price="3", rush="", reward="gain 9 coin")["go"]
    )
    assert "Orders: 1 left" in client.get("/edit?path=orders.O3&owner=1").text

    rows = ["id,stand-in,price,rush,reward", "O1,,,,gain 1 coin", "O2,yes,3,,gain 9 coin"]
    Path("sheet.csv").write_text("\n".join(rows))
    run = nucleum(
        "sheet", "import", "sheet.csv", "orchard.yaml", "grove.yaml", "--kind", "orders", "-o", "by/box"
    )
    assert run.exit_code == 0, run.output
    ours, theirs = (
        {file.name: yaml.safe_load(file.read_text()) for file in Path(folder).iterdir()}
        for folder in ("box", "by/box")
    )
    assert ours == theirs
    again = "sheet import sheet.csv orchard.yaml grove.yaml --kind orders -o box --replace"
    Path("box/pack.yaml").write_text(Path("box/pack.yaml").read_text().replace("orchard, grove", "grove"))
    assert nucleum(*again.split()).exit_code == 0


def test_corrections_require_a_pack_only_once_they_correct_it(workshop):
    client = workshop().test_client()
    client.post("/pack/start?starter=corrections", data={"name": "Box"})
    assert "requires: [orchard]\n" in Path("box/pack.yaml").read_text()
    save(client, "path=orders.O1&owner=1")
    assert "requires: [orchard, grove]\n" in Path("box/pack.yaml").read_text()


def test_an_owner_is_offered_only_earlier_corrections(workshop):
    client = workshop().test_client()
    client.post("/pack/start", data={"name": "Variant"})
    client.post("/pack/start?starter=corrections", data={"name": "Box"})
    page = workshop().test_client().get("/edit?path=orders.O1&owner=1", follow_redirects=True).text
    assert ">box</a>" in page and ">variant</a>" not in page


def test_a_preview_shows_nothing_for_a_field_that_is_still_empty(workshop):
    form = Form(workshop("").test_client(), "new=orders")
    preview = form.send("preview", reward="gain 2 gem").json["preview"]
    assert "Gain 2 gem" in preview and "Still to fill in: Fruit." in preview
    assert "apple" not in preview.lower()
    assert "Reward:" not in form.send("preview").json["preview"]


def test_a_map_is_not_vouched_for_before_its_parts(workshop):
    client = workshop().test_client()
    client.post("/pack/start?starter=corrections", data={"name": "Box"})
    save(client, "path=plots.home&owner=1")
    assert not Path("box/plots.yaml").exists()
    for part in ("trees.elm", "trees.oak", "trees.yew", "tracks.lane"):
        save(client, f"path=plots.home.{part}&owner=1")
    save(client, "path=plots.home&owner=1")
    assert re.findall('id="left-(.*?)"', client.get("/stand-ins").text) == ["orders"]


def test_the_zip_holds_the_pack_and_nothing_private(workshop, nucleum):
    client = workshop(OWN).test_client()
    for name in ("README.md", "diary.txt", "nucleum-save-1.json"):
        Path("mine", name).write_text("{}")
    Path("shared.zip").write_bytes(content := client.get("/pack/zip").data)
    assert ZipFile(BytesIO(content)).namelist() == ["mine/pack.yaml", "mine/README.md"]
    assert nucleum("show", "M1", "orchard.yaml", "grove.yaml", "shared.zip").exit_code == 0


def test_every_route_refuses_other_sites(workshop):
    app, before = workshop(OWN), MINE.read_bytes()
    for rule in app.url_map.iter_rules():
        address = re.sub("<any.*>", "remove", rule.rule) + "?path=orders.M1"
        for method in rule.methods & {"GET", "POST"}:
            headers = {"Origin": "http://other.example"}
            assert app.test_client().open(address, method=method, json={}, headers=headers).status_code == 403
    assert MINE.read_bytes() == before
