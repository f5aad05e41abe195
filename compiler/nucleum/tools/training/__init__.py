"""Fitting a bot to a rule set by self-play: rounds of games, each with the weights that the last gave."""

import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from nucleum.diagnostics import Problems
from nucleum.front.load.packs import Pack, from_sources, sources_of
from nucleum.model import Ruleset
from nucleum.pipeline import compile_unreviewed
from nucleum.tools.bots import EXPERT
from nucleum.tools.study.arena import Setting
from nucleum.tools.study.running import Workers, results
from nucleum.tools.training import terms
from nucleum.tools.training.fitting import fitted
from nucleum.tools.training.games import MEASURER, Played, play
from nucleum.tools.training.weights import Weights, bot_text, header

_PRACTICE_EFFORT = 18
_EFFORT = 120
_SMALLEST_ROUND, _LARGEST_ROUND = 20, 200
_PATIENCE = 1.5
"""As a multiple of the first round's games."""
_PUPIL = "pupil"


class Failed(Exception):
    """A game could not be played to its end."""


@dataclass(frozen=True)
class Plan:
    players: int
    options: tuple[tuple[str, int], ...]
    seeds: range


class Training:
    def __init__(self, packs: list[Pack], ruleset: Ruleset, plan: Plan, notes: Path) -> None:
        """Finished games are kept in the folder `notes`, and a training that finds them there goes on."""
        self.plan, self._packs, self._ruleset, self._notes = plan, packs, ruleset, notes
        known = ruleset.study.bots.get(EXPERT)
        self._until = ruleset.study.turn.name if ruleset.study.turn else None
        self._effort = known.effort if known and known.fit else _EFFORT
        declared = terms.declared(ruleset)
        self._prior = Weights.of(known.fit) if known and known.fit else Weights(declared)
        self._keys = self._sensible([*terms.candidates(ruleset), *self._prior.terms])
        self._kept = {*declared, *terms.resources(ruleset)}
        self.weights = self._prior
        self.rounds: list[list[Played]] = []

    def rounds_played(self, workers: Workers, after_a_game: Callable[[], None]) -> Iterator[None]:
        """It yields after each round, when `weights` are the best so far."""
        self._notes.mkdir(parents=True, exist_ok=True)
        for seeds in _rounds(self.plan.seeds):
            games: dict[int, Played] = {}
            for seed, game in self._round(seeds, workers):
                games[seed] = game
                after_a_game()
            self.rounds.append([games[seed] for seed in sorted(games)])
            self.weights = fitted(self.rounds, self._keys, self.plan.players, self._prior, self._kept)
            usual = np.median([game.choices for game in self.rounds[0]]) / self.plan.players
            self.weights.patience = round(_PATIENCE * float(usual))
            yield

    def text(self) -> str:
        return "bots:\n" + bot_text(EXPERT, self._effort, self._until, self.weights)

    def _round(self, seeds: range, workers: Workers) -> Iterator[tuple[int, Played]]:
        pupil = bot_text(_PUPIL, _PRACTICE_EFFORT, self._until, self.weights)
        sources = json.dumps(self._with(pupil + self._measurer(self._keys)))
        setting = Setting(sources, self.plan.players, self.plan.options, (_PUPIL,) * self.plan.players)
        digest = hashlib.sha256(repr(setting).encode()).hexdigest()[:16]
        notes = {seed: self._notes / f"{digest}-{seed}.npz" for seed in seeds}
        missing = [seed for seed in seeds if not notes[seed].exists()]
        yield from ((seed, _read(notes[seed])) for seed in seeds if seed not in missing)
        for number, game in results(play, [(setting, seed) for seed in missing], workers):
            if isinstance(game, str):
                raise Failed(f"seed {missing[number]}: {game}")
            _write(notes[missing[number]], game)
            yield missing[number], game

    def _sensible(self, keys: list[str]) -> list[str]:
        """Those that the checker accepts, in the order in which a game measures them."""
        problems = Problems()
        compilation = compile_unreviewed(from_sources(self._with(self._measurer(keys)), problems), problems)
        assert compilation, next(each.message for each in problems if each.severity == "error")
        fit = compilation.ruleset.study.bots[MEASURER].fit
        assert fit
        return [term.key for term in fit.terms]

    def _measurer(self, keys: list[str]) -> str:
        return bot_text(MEASURER, 1, None, Weights(dict.fromkeys(keys, (0,))))

    def _with(self, bots: str) -> list[dict[str, str]]:
        """The packs' text, and a pack with these bots."""
        ids = [pack.id for pack in self._packs]
        id = max(ids, key=len) + "-training"
        return [*sources_of(self._packs), {f"{id}.yaml": header(id, id, ids) + "bots:\n" + bots}]


def _rounds(seeds: range) -> Iterator[range]:
    """Short at first, since a new bot exploits its errors, and only its own games can correct them."""
    played = 0
    while played < len(seeds):
        size = min(max(_SMALLEST_ROUND, played // 4), _LARGEST_ROUND)
        yield seeds[played : played + size]
        played += size


def _read(path: Path) -> Played:
    with np.load(path) as arrays:
        return Played(**arrays)


def _write(path: Path, game: Played) -> None:
    """Whole or not at all."""
    partial = path.with_suffix(".part.npz")
    np.savez_compressed(partial, **asdict(game))
    partial.replace(path)
