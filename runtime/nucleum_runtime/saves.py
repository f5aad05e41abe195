"""The saved form of a game: how it began, and what was chosen."""

import json
from typing import Any, NamedTuple

from .errors import BadSave
from .rules import Rules

FORMAT = 1

Move = str | int
"""A choice, or the seed of a reshuffle."""


class Setup(NamedTuple):
    players: int
    seed: int
    options: dict[str, int]


class Save(NamedTuple):
    players: int
    seed: int
    options: dict[str, int]
    moves: list[Move]


def write(rules: Rules, save: Save) -> str:
    return json.dumps(
        {
            "format": FORMAT,
            "packs": rules.packs,
            "fingerprint": rules.fingerprint,
            "players": save.players,
            "options": save.options,
            "seed": save.seed,
            "choices": [move if isinstance(move, str) else {"reshuffle": move} for move in save.moves],
        },
        ensure_ascii=False,
    )


def read(rules: Rules, text: str, any_rules: bool) -> Save:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadSave(f"this is not a saved game: {error}") from None
    if isinstance(data, dict) and "sources" in data:
        data = _part(data, "game", dict)  # A file of `nucleum play` holds one, beside its packs.
    if (version := _part(data, "format", int)) != FORMAT:
        raise BadSave(f"this game was saved in format {version}, and this release reads format {FORMAT}")
    if _part(data, "fingerprint", str) not in rules.fingerprints and not any_rules:
        theirs = ", ".join(map(str, _part(data, "packs", list)))
        raise BadSave(
            f"this game was saved under other rules: {theirs} ({data['fingerprint']}), "
            f"not {', '.join(rules.packs)} ({rules.fingerprint}). Put it in a FILE; then "
            '"nucleum play --resume FILE" goes on with it, and "nucleum build --rules-of FILE" builds '
            "the package that loads it. Name any packs of your own, as they were, in the same command."
        )
    choices = _part(data, "choices", list)
    moves = [choice if isinstance(choice, str) else _part(choice, "reshuffle", int) for choice in choices]
    return Save(_part(data, "players", int), _part(data, "seed", int), _part(data, "options", dict), moves)


def _part(data: object, key: str, sort: type) -> Any:
    if not isinstance(data, dict) or not isinstance(data.get(key), sort):
        raise BadSave(f'this saved game is damaged: "{key}" is missing or wrong')
    return data[key]
