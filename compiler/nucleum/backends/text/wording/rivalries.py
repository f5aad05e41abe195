"""Conditions that compare the player with the others: "you have the most Mines", "you are 10 VP behind"."""

from dataclasses import replace

from nucleum.backends.text.grammar import Phrase
from nucleum.backends.text.planning.measures import measure_of
from nucleum.backends.text.planning.standings import (
    Lead,
    is_everyone,
    lead_in,
    record_in,
    runner_up_in,
)
from nucleum.backends.text.planning.trees import bottom_up, is_me, same
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.part import Part
from nucleum.model import tree as t


class Rivalries(Part):
    def clause(self, test: t.Binary, relation: str, at: Context) -> str | None:
        if not self.knows("have_more.at_least"):
            return None
        measure = runner_up_in(test, self.lexicon.ruleset)
        if measure and (things := self.held(measure, at)) and self.knows("lead.second"):
            return self.say("lead.second", things=things)
        lead = lead_in(test, self.lexicon.ruleset)
        return (lead and self._lead(lead, at)) or self._against(test, relation, at) or self._untied(test, at)

    def held(self, measure: t.Expr, at: Context) -> Phrase | None:
        """What it counts, without their "your", if they are the player's."""
        things = self.speaker.numbers.counted(measure, at)
        return replace(things, mine=False) if things and things.mine else None

    def _lead(self, lead: Lead, at: Context) -> str | None:
        measure, end = lead.record.measure, "highest" if lead.record.is_highest else "lowest"
        if things := self.held(measure, at):
            usual = "have_most" if lead.record.is_highest else "have_fewest"
            key = "lead.most_of_some" if lead.needs_one else usual
            return self.say(key, things=things) if self.knows(key) and not lead.is_alone else None
        key = f"lead.{end}" + ("_alone" if lead.is_alone else "_of_some" if lead.needs_one else "")
        if (label := self.own_label(measure)) and self.knows(f"{key}_field"):
            return self.say(f"{key}_field", field=label)
        return self.say(key, measure=self.speaker.phrase(measure, at)) if self.knows(key) else None

    def own_label(self, measure: t.Expr) -> str:
        """Of one of the player's numbers: "debt", "total score". Empty if it has none."""
        match measure:
            case t.FieldOf(subject=subject) if is_me(subject):
                return self.speaker.things.label(measure.field)
            case t.Use() if not measure.word.params and self.lexicon.says(measure.word):
                line = self.lexicon.extra(measure.word, "label")
                return line.text if line else ""
        return ""

    def _against(self, test: t.Binary, relation: str, at: Context) -> str | None:
        """The player's things against other things of theirs, or against the same of other players."""
        if not (things := self.held(test.left, at)):
            return None
        if other := self.held(test.right, at):
            return self.say(f"have_more.{relation}", things=things, other=other)
        rivals = self._rivals(test, at)
        return self.say(f"have_more_than.{relation}", things=things, player=rivals) if rivals else None

    def _rivals(self, test: t.Binary, at: Context) -> Phrase | str | None:
        """Those whose like things the right side counts."""
        if _is_against_the_rest(test) and self.knows("all_others"):
            return self.say("all_others")
        player, theirs = measure_of(test.right, self.lexicon.ruleset)
        if player:
            return self.speaker.phrase(player, at) if same(theirs, test.left) else None
        record = record_in(test.right, self.lexicon.ruleset)
        if not (record and same(record.measure, test.left)) or test.operator == "is":
            return None
        is_against_each = test.operator in ((">", ">=") if record.is_highest else ("<", "<="))
        return self.grammar.determine(
            self.speaker.phrase(record.players, at), "each" if is_against_each else "a"
        )

    def _untied(self, test: t.Binary, at: Context) -> str | None:
        """That just one of all players has the lead."""
        match test.left:
            case t.Builtin(
                name="count", args=[t.Where(things=players, condition=t.Builtin(name="for_player") as theirs)]
            ) if test.operator == "is" and self.figure(test.right) == 1 and is_everyone(players):
                lead = lead_in(theirs.args[1], self.lexicon.ruleset)
            case _:
                return None
        if not lead or lead.needs_one or lead.is_alone or not (things := self.held(lead.record.measure, at)):
            return None
        key = "untied.highest" if lead.record.is_highest else "untied.lowest"
        return self.say(key, things=things) if self.knows(key) else None


def _is_against_the_rest(test: t.Binary) -> bool:
    """Whether its right side counts the `rival` things that are like `my` things on its left."""

    def as_mine(node: t.Tree) -> t.Tree:
        if not isinstance(node, t.Selector):
            return node
        return replace(node, adjectives=["my" if each == "rival" else each for each in node.adjectives])

    return not same(test.left, test.right) and same(test.left, bottom_up(test.right, as_mine))
