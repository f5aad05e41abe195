"""Points at the end of the game."""

from nucleum.backends.text.planning.measures import without_minus
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.part import Part
from nucleum.model import tree as t


class Scores(Part):
    def sentence(self, points: t.Expr, at: Context) -> str:
        if self._goes_by_cases(points):
            return self.say("at_the_end_by_cases", cases=self._deed(points, at))
        if self.speaker.actor or self._loss(points):
            return self.say("at_the_end", action=self._deed(points, at))
        return self.say("scores", points=self.speaker.phrase(points, at))

    def _loss(self, points: t.Expr) -> t.Expr | None:
        return without_minus(points) if self.knows("loses_points") else None

    def _goes_by_cases(self, points: t.Expr) -> bool:
        """More than "5 VP if…" or "3 VP, or instead 5 VP if…" needs its conditions first."""
        if not (isinstance(points, t.Conditional) and self.knows("at_the_end_by_cases")):
            return False
        then, otherwise = self.figure(points.then), self.figure(points.otherwise)
        return then is None or otherwise is None or (otherwise != 0 and min(then, otherwise) < 0)

    def _deed(self, points: t.Expr, at: Context) -> str:
        if isinstance(points, t.Conditional) and self._goes_by_cases(points):
            return self._cases(points, at)
        loss = self._loss(points)
        key = "loses_points" if loss else "scores_points"
        deed = self.speaker.commands.phrase(key, points=self.speaker.phrase(loss or points, at))
        return self.speaker.clauses.addressed([deed])

    def _cases(self, points: t.Conditional, at: Context) -> str:
        condition, action = self.speaker.phrase(points.condition, at), self._deed(points.then, at)
        if isinstance(points.then, t.Conditional) and self.figure(points.otherwise) != 0:
            action = f"({action})"
        case = self.say("if", condition=condition, action=action)
        if self.figure(points.otherwise) == 0:
            return case
        return self.say("otherwise", a=case, b=self._deed(points.otherwise, at))
