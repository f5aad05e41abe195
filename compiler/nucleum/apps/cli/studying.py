"""`nucleum simulate`: from the command line to a report."""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import cycle, islice
from pathlib import Path

import click

from nucleum.apps.cli.session import Session
from nucleum.apps.cli.setting_up import known_bot, setup_options, warn_of_unsuited
from nucleum.apps.cli.workers import at_work
from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.diagnostics import Problems
from nucleum.front.load.packs import Pack, from_sources, names_of, sources_of
from nucleum.model import Ruleset, words
from nucleum.model.catalogues import ENGLISH
from nucleum.pipeline import compile_unreviewed
from nucleum.tools.bots import bot_names
from nucleum.tools.saves.savefile import SaveFile
from nucleum.tools.saves.slot import write_anew
from nucleum.tools.stopping import terminated_as_interrupted
from nucleum.tools.study import running
from nucleum.tools.study.arena import Outcome, Setting
from nucleum.tools.study.charts import Charts
from nucleum.tools.study.findings.conclusions import Conclusions
from nucleum.tools.study.findings.explaining import Explainer
from nucleum.tools.study.findings.judging import Judge, Side
from nucleum.tools.study.findings.numbers import NoSuchNumber, Number, find_number, owner_of
from nucleum.tools.study.findings.tuning import Tuner, Tuning
from nucleum.tools.study.report import Fault, Report, as_page, as_text
from nucleum_runtime.errors import BadSetup

_TITLE = "<title>Balance: "


@dataclass
class _Side:
    packs: list[Pack]
    ruleset: Ruleset
    setting: Setting
    finished: list[Outcome] = field(default_factory=list)
    is_a_trial: bool = False
    """Its rules are not the author's, so a game that fails is only left out."""

    @property
    def ids(self) -> list[str]:
        return [pack.id for pack in self.packs if pack.named]

    @property
    def are_equals(self) -> bool:
        return len(set(self.setting.bots)) == 1

    def for_judging(self, seeds: Collection[int] | None = None) -> Side:
        games = (each for each in self.finished if seeds is None or each.seed in seeds)
        return Side(self.ruleset, {each.seed: each.ledger for each in games if each.ledger})


class Studying:
    def __init__(self, session: Session, out: Path | None) -> None:
        self.session, self.out = session, out
        self.sides: list[_Side] = []
        self.faults: list[Fault] = []
        self.interrupted = False
        self.number: Number | None = None
        self.tuning: Tuning | None = None
        if out and not out.parent.is_dir():
            raise click.BadParameter(f'there is no folder "{out.parent}"', param_hint="--out")
        if out and out.is_file() and _TITLE.encode() not in out.read_bytes():
            raise click.BadParameter(f'"{out}" exists, and is not an earlier report', param_hint="--out")

    def prepare(
        self, against: Sequence[str], players: int | None, options: Sequence[str], bots: Sequence[str]
    ) -> bool:
        compiled = []
        for names in [self.session.names, against] if against else [self.session.names]:
            self.session.names = names
            if not (ruleset := self.session.compile()):
                return False
            compiled.append((self.session.packs, ruleset))
        rulesets = [ruleset for _, ruleset in compiled]
        players = max(each.outline.fewest_players for each in rulesets) if players is None else players
        chosen = setup_options(options, *rulesets)
        if len(bots) > max(1, players):
            raise click.BadParameter(f"there are {len(bots)} bots for {players} players", param_hint="--bot")
        for packs, ruleset in compiled:
            own = {
                each.name: chosen[each.name] for each in ruleset.words_of(words.Option) if each.name in chosen
            }
            try:
                edition_of(generate(ruleset)).rules.unpack(players, 0, own)
            except BadSetup as error:
                raise click.UsageError(str(error)) from None
            warn_of_unsuited(own, ruleset, players)
            names = [known_bot(name, ruleset) for name in bots or bot_names(rulesets[0])[:1]]
            setting = Setting(
                json.dumps(sources_of(packs)), players, (*own.items(),), (*islice(cycle(names), players),)
            )
            self.sides.append(_Side(packs, ruleset, setting))
        return True

    def choose_number(self, path: str) -> None:
        try:
            self.number = find_number(self.sides[0].ruleset, path)
        except NoSuchNumber as error:
            raise click.BadParameter(str(error), param_hint="--tune") from None

    def run(self, seeds: range, jobs: int | None, scheduler: str | None, patience: float) -> None:
        def play(sides: list[_Side]) -> None:
            with at_work(len(seeds) * len(sides), jobs, scheduler, patience) as (workers, count):
                for index, outcome in running.outcomes([side.setting for side in sides], seeds, workers):
                    self._keep(sides[index], outcome)
                    count()

        self.seeds = seeds
        try:
            with terminated_as_interrupted():
                play(self.sides)
                if self.number and self.sides[0].finished:
                    self._tune(self.number, play)
        except KeyboardInterrupt:
            self.interrupted = True
        except (OSError, ValueError, running.Lost) as error:
            self.interrupted = True
            self.session.problems.error("E1301", f"the games cannot go on: {error}", None)

    def _tune(self, number: Number, play: Callable[[list[_Side]], None]) -> None:
        """Each value is played on the same seeds. One that the packs refuse is passed over."""
        ours = self.sides[0]
        owner = owner_of(number, ours.ruleset)
        own = [owner] if owner else []
        tuner = Tuner(number, owner, Judge([ours.for_judging()], ours.are_equals, own))
        self.tuning = tuner.tuning
        while (value := tuner.next_value()) is not None:
            sources, problems = number.changed(json.loads(ours.setting.sources), value), Problems()
            packs = from_sources(sources, problems)
            side = _Side(
                packs, ours.ruleset, replace(ours.setting, sources=json.dumps(sources)), is_a_trial=True
            )
            if compile_unreviewed(packs, problems):
                click.echo(f"Trying {value} in place of {number.value}", err=True)
                play([side])
            tuner.note(value, Judge([side.for_judging()], ours.are_equals, own) if side.finished else None)

    def _keep(self, side: _Side, outcome: Outcome) -> None:
        if not outcome.fault:
            side.finished.append(outcome)
        if not outcome.fault or side.is_a_trial:
            return
        saved = SaveFile(names_of(side.packs), ENGLISH, json.loads(outcome.save), sources_of(side.packs))
        folder = self.out.parent if self.out else Path()
        path = write_anew(folder, f"nucleum-fault-{outcome.seed}", saved.encoded()).path
        self.faults.append(Fault(outcome.seed, side.ids, outcome.fault, str(path)))

    def conclude(self, as_json: bool) -> None:
        """Only the seeds that were finished under both rule sets are compared."""
        (ours, *others), problems = self.sides, self.session.problems
        self.faults.sort(key=lambda fault: (fault.seed, fault.packs))
        for fault in self.faults:
            hint = f"to look into it: {self.session.command('play', '--resume', fault.save)}"
            problems.error(
                "E1004", f"seed {fault.seed} of {' + '.join(fault.packs)}: {fault.message}", None, hint
            )
        seeds = set.intersection(*({outcome.seed for outcome in side.finished} for side in self.sides))
        games = [[outcome for outcome in side.finished if outcome.seed in seeds] for side in self.sides]
        conclusions = Conclusions()
        if seeds:
            judge = Judge([side.for_judging(seeds) for side in self.sides], ours.are_equals)
            conclusions = Explainer(judge).conclusions()
        charts = Charts([side.ruleset for side in self.sides], games, ours.setting.bots)
        report = Report(
            packs=ours.ids,
            against=others[0].ids if others else [],
            players=ours.setting.players,
            options={name: value for side in self.sides for name, value in side.setting.options},
            bots=list(ours.setting.bots),
            first_seed=self.seeds[0],
            asked=len(self.seeds),
            games=len(seeds),
            interrupted=self.interrupted,
            faults=self.faults,
            findings=conclusions.findings,
            open_questions=conclusions.open_questions,
            worths=conclusions.worths,
            tuning=self.tuning,
            charts=charts.charts(),
            components=charts.usage(),
        )
        self.session.summary = json.dumps(asdict(report), indent=1) if as_json else as_text(report)
        try:
            if self.out and (seeds or self.faults):
                self.out.write_text(as_page(report), encoding="utf-8")
        except OSError as error:
            problems.error("E0902", f'cannot write "{self.out}": {error.strerror}', None)
