"""Whole seeded games, in which the companion runs the Barons and the engine answers its questions.

The first round plays one Baron. Later ones add the expansions, a fan's action, a second Baron and the
challenges.
To keep the usual two rounds short, the second stops after ten turns of each seat.
"""

from functools import cache

import pytest
from companion_player import Player
from companion_table import Table
from support import SHOWCASE

CHALLENGES = {f"challenge_{number}": True for number in range(1, 11)}
COURT = {"baron_scores_more": True, "baron_joins_neutrals": True}
GAMES = [
    (("solo",), {}),
    (SHOWCASE[-1], {"barons": 2}),
    (SHOWCASE[-1], CHALLENGES | COURT),
    (("solo",), {"barons": 2} | CHALLENGES),
]
table_for = cache(Table)


@pytest.mark.slow
def test_it_reaches_the_engines_actions_and_counters(opened, round):
    packs, options = GAMES[round % len(GAMES)]
    player = Player(table_for(*packs), opened(*packs).evaluate)
    player.play(seed=round, options=options, most_turns=30 if round == 1 else None)
    assert player.turns >= 10
    assert {"baron_recharge", "baron_railway", "baron_develop"} <= player.actions_seen
    assert not any("†" in text for text in player.texts)
