"""What the log calls a cause, and how it says that a demand has failed."""

import re

from nucleum.analysis import meaning_of
from nucleum.analysis.causes import round_a_turn
from nucleum.analysis.revisions import revisions_of
from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import humanized
from nucleum.backends.text.log.blanks import written_line
from nucleum.backends.text.log.lines import LineWriter
from nucleum.backends.text.telling import NOWHERE
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.entries import Entry
from nucleum.model.playing import Demand, Site, Weighed
from nucleum.model.provenance import Provenance
from nucleum_runtime.log_text import DemandText, SiteText, Template


def _is_a_fans(name: str, provenance: Provenance) -> bool:
    """Its id then stands in for a name. A shipped rule with no name is a helper, and is passed over."""
    return provenance.origin.source in ("fan", "owner") and not name.startswith("_")


class CauseWriter:
    def __init__(self, writer: Writer, lines: LineWriter) -> None:
        self._writer, self._grammar, self._lines, self._blanks = writer, writer.grammar, lines, lines.blanks
        self._round_a_turn = round_a_turn(meaning_of(writer.ruleset).weave)

    def site(self, site: Site) -> SiteText:
        text: SiteText = {}
        if site.component:
            as_cause = written_line(self._writer, site.component.kind.entry, f"log.{site.step}")
            if as_cause != "":
                text["names_thing"] = True
            if as_cause:
                text["thing_as_cause"] = self._blanks.template(as_cause, {"thing": "thing"})
        if isinstance(verb := site.word, words.Verb):
            if name := self._name(verb):
                text["name"] = name
            if name and (for_name := self._what_for(verb.entry, "log")):
                text["for_name"] = for_name
            if name and verb.section == "procedures" and verb not in self._round_a_turn:
                text["is_action"] = True
            if line := self._lines.of_word(verb):
                text["verb"] = line
        if (written := _provenance(site)) and revisions_of(self._writer.ruleset).is_unofficial(
            written.origin
        ):
            text["is_a_fans"] = True
        text |= self._detail(site)
        if site.priority:
            text["lone_candidate"] = self._lines.reason(Weighed(site.priority, None), "lone_candidate")
        return text

    def _name(self, verb: words.Verb) -> str:
        name = written_line(self._writer, verb.entry, "log.name")
        if name is not None:
            return name
        if _is_a_fans(verb.name, verb.entry.provenance):
            return self._writer.heading(verb)
        return self._writer.catalogue.name(verb.entry)

    def _detail(self, site: Site) -> SiteText:
        """The word that gives an amount, or else the step."""
        for word in site.basis:
            if line := written_line(self._writer, word.entry, "log"):
                return {"detail": line, "for_detail": self._what_for(word.entry, "log")}
        step = _step(site)
        if not (site.word and step):
            return {}
        key = f"log.steps.{step.name}"
        line = written_line(self._writer, site.word.entry, key)
        if line is None and _is_a_fans(step.name, step.provenance):
            return {"detail": humanized(step.name)}
        return {"detail": line, "for_detail": self._what_for(site.word.entry, key)} if line else {}

    def _what_for(self, entry: Entry, key: str) -> Template:
        line = written_line(self._writer, entry, f"{key}.for")
        return self._blanks.template(line or "", {"deed": "text"})

    def demand(self, demand: Demand) -> DemandText:
        """A catalogue's line is keyed by any name that stands in the demand."""
        site, asked = demand
        shapes = {"player": "player"}
        if isinstance(asked, t.Transfer):
            shapes |= {f"amount_{number}": "number" for number in range(1, len(asked.amounts) + 1)}
        if site.word:
            for name in (
                [asked.var.name] if isinstance(asked, t.Choose) else re.findall(r"\w+", asked.span.text)
            ):
                line = written_line(self._writer, site.word.entry, f"log.unmet.{name}")
                if line is not None:
                    return {"line": self._blanks.template(line, shapes), "is_written": True}
        return {"line": self._unwritten(demand, shapes), "is_written": False}

    def _unwritten(self, demand: Demand, shapes: dict[str, str]) -> Template:
        site, asked = demand
        name = self._name(site.word) if isinstance(site.word, words.Verb) else ""
        action = (
            self._grammar.say("log.named_action", name=name) if name else self._grammar.say("log.an_action")
        )
        if isinstance(asked, t.Choose):
            things = self._writer.lexicon.noun_of(asked.var.type)
            return self._blanks.phrase("skips.choose", shapes, {"action": action, "things": things})
        if isinstance(asked, t.Transfer):
            pattern = self._grammar.template("log.skips.amount")
            amounts = [
                pattern.replace("{amount resource", f"{{amount_{number} {amount.resource.name}")
                for number, amount in enumerate(asked.amounts, 1)
            ]
            line = self._grammar.template("log.skips.pay").replace(
                "{amounts}", self._grammar.listing(amounts)
            )
            return self._blanks.template(line, shapes, {"action": action})
        return self._blanks.phrase(
            "skips.require", shapes, {"action": action, "condition": self._condition(site, asked)}
        )

    def _condition(self, site: Site, condition: t.Expr) -> str:
        teller = self._writer.teller
        return teller.value(condition, teller.place_of(site.word, _step(site)) if site.word else NOWHERE)


def _provenance(site: Site) -> Provenance | None:
    if site.component:
        return site.component.written.get(site.step)
    if step := _step(site):
        return step.provenance
    return site.word.entry.written.get("do", site.word.entry.provenance) if site.word else None


def _step(site: Site) -> words.Step | None:
    steps = site.word.steps if isinstance(site.word, words.Verb) else []
    return next((step for step in steps if step.name == site.step), None)
