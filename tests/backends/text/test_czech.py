"""Czech as a rulebook writes it: one sentence for each way in which it could go wrong."""

import re
from functools import cache

import pytest
from support import EVERYTHING, compiled

from nucleum.backends.text import Writer
from nucleum.front.load.packs import shipped

SHIPPED = {
    "a clitic follows the first word": ("technologies.E7", "nebo si vezměte znovu přínos této strany"),
    "or the first phrase": ("technologies.B6", "Po převzetí kontraktu si vezměte odměnu"),
    "or a verb that opens the clause": ("contracts.C72", "VB. Vezměte si odměnu"),
    "a trigger needs no colon": ("technologies.A2", "Po elektrifikaci budovy získejte 1 tolar."),
    "nor does a loop": ("military_technologies.T1B", "Ihned získejte za každou svou loď 1 tolar a 1 žeton"),
    "logic is not read out": ("end_conditions.tiles_exhausted", "došly dobírací hromádky"),
    "nor is a count": ("contracts.C27", "vaše největší síť zahrnuje alespoň 7 měst"),
    "a tile names its actions": (
        "action_tiles.T02",
        "bílý – Urbanizace (o 1 tolar levněji); oranžový – Kontraktace",
    ),
    "electricity has no plural": ("technologies.D7", "+6 elektřiny"),
    "a label has no subject for a reflexive": ("agendas.AG1", "Bodování: 1 VB za každý váš splněný kontrakt"),
    "a clitic does not open a sentence": (
        "military_slots.military_1",
        "2 tolary. Vezme si z rezervy 2 dělníky",
    ),
    "the publisher's term": ("buildings.factory_1", "Energetický požadavek: 3."),
}
JOINTS = {
    "ihned vezměte si 1 tolar": "ihned si vezměte 1 tolar",
    "poté můžete si vzít 1 tolar": "poté si můžete vzít 1 tolar",
    "můžete si vzít 1 tolar": "můžete si vzít 1 tolar",
    "můžete získat 1 VB a si vzít 1 tolar": "můžete získat 1 VB a vzít si 1 tolar",
    "Baron získá 1 VB; si vezme 1 tolar": "Baron získá 1 VB; vezme si 1 tolar",
    "poté Baron si vezme 1 tolar": "poté si Baron vezme 1 tolar",
    "Baron může si vzít 1 tolar": "Baron si může vzít 1 tolar",
    "hráč, který vede, si vezme 1 tolar": "hráč, který vede, si vezme 1 tolar",
    "Baron získá 1 VB. Si vezme 1 tolar.": "Baron získá 1 VB. Vezme si 1 tolar.",
    "Je městskou budovou.": "Je městskou budovou.",
    "po akci „Těžba“ pokud vedete, vezměte si 1 tolar": "po akci „Těžba“, pokud vedete, vezměte si 1 tolar",
    "jen pokud vedete a dokud máte uran": "jen pokud vedete a dokud máte uran",
}
FAMILIAR = re.compile(
    r"\b(tv(ůj|á|é|ou|í|ého|ém|ých|ým)|tebe|tobě|jsi|máš|můžeš|chceš|vezmi|vyber|polož|získej|zaplať|proveď)\b",
    re.IGNORECASE,
)
NOT_THE_PUBLISHERS = re.compile(
    r"\b(lí[zž]\w+|dov[eéo]z\w*|násobitel\w*|potřebná elektřina)\b", re.IGNORECASE
)


@cache
def writer():
    return Writer(compiled(*EVERYTHING), "cs")


@pytest.mark.parametrize("cause", SHIPPED)
def test_a_shipped_component(cause):
    path, sentence = SHIPPED[cause]
    component = next(each for each in writer().ruleset.wholes() if each.path == path)
    assert sentence in writer().component(component)


@pytest.mark.parametrize("joined", JOINTS)
def test_clitics_and_commas_settle_once_clauses_are_joined(joined):
    assert writer().grammar.finished(joined) == JOINTS[joined]


@pytest.mark.parametrize(("number", "said"), [(2, "za každé 2 doly"), (5, "za každých 5 dolů")])
def test_every_agrees_with_its_numeral(number, said):
    grammar = writer().grammar
    group = grammar.counted(number, grammar.noun("mine"))
    assert grammar.finished(grammar.say("per_every", noun="1 VB", things=group)) == f"1 VB {said}"


@pytest.mark.parametrize("unwanted", [FAMILIAR, NOT_THE_PUBLISHERS], ids=["vy", "terms"])
def test_every_catalogue_speaks_as_the_publisher_does(unwanted):
    files = [file for pack in shipped().values() for file in pack.glob("text/**/cs.yaml")]
    assert len(files) > 40
    found = [match[0] for file in files for match in unwanted.finditer(file.read_text(encoding="utf-8"))]
    assert found == []
