"""A formula whose brackets would nest is told as steps: "start with your Thaler; subtract 10; halve that"."""

from dataclasses import dataclass

from nucleum.analysis.constants import figure
from nucleum.backends.text.planning.arithmetic import limit_of, rounded_up
from nucleum.backends.text.planning.trees import size
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.part import Part
from nucleum.model import tree as t

UNKNOWN = "X"
_STEPS = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "min": "cap", "max": "raise"}
_SCALING = ("multiply", "divide", "divide_up")
_IDLE = {"add": 0, "subtract": 0, "multiply": 1, "divide": 1}
"""With these operands, a step changes nothing."""


@dataclass(frozen=True)
class _Step:
    verb: str
    operand: t.Expr


class Reckonings(Part):
    def steps(self, formula: t.Expr, at: Context) -> str:
        """Empty if it is clear as a formula."""
        start, steps = _unwound(formula)
        if not (_is_nested(start, steps) and self.knows("reckoning.start")):
            return ""
        first = self.say("reckoning.start", number=self.speaker.phrase(start, at))
        return "; ".join([first, *(self._step(step, at) for step in steps)])

    def _step(self, step: _Step, at: Context) -> str:
        verb, operand = step.verb, step.operand
        if isinstance(operand, t.Conditional) and verb in _IDLE and figure(operand.otherwise) == _IDLE[verb]:
            step_if_so = self._step(_Step(verb, operand.then), at)
            return self.say("rule_if", rule=step_if_so, condition=self.speaker.phrase(operand.condition, at))
        if isinstance(operand, t.Literal) and operand.value == 2 and self.knows(f"reckoning.{verb}_2"):
            return self.say(f"reckoning.{verb}_2")
        return self.say(f"reckoning.{verb}", number=self.speaker.numbers.bracketed(operand, at))


def _unwound(formula: t.Expr) -> tuple[t.Expr, list[_Step]]:
    """The number that is worked out first, and what is then done to it."""
    if _is_flat(formula):
        return formula, []
    match formula:
        case t.Builtin() if split := limit_of(formula):
            base, step = split[0], _Step(_STEPS[formula.name], split[1])
        case t.Binary() if whole := rounded_up(formula):
            base, step = whole, _Step("divide_up", formula.right)
        case t.Binary(operator="+" | "*") if _weight(formula.right) > _weight(formula.left):
            base, step = formula.right, _Step(_STEPS[formula.operator], formula.left)
        case t.Binary():
            base, step = formula.left, _Step(_STEPS[formula.operator], formula.right)
        case _:
            return formula, []
    start, steps = _unwound(base)
    return start, [*steps, step]


def _weight(operand: t.Expr) -> int:
    """The heavier of two operands is worked out first. A figure or a choice of figures comes last."""
    if figure(operand) is not None or isinstance(operand, t.Conditional):
        return 0
    return size(operand) if _is_compound(operand) else 1


def _is_compound(number: t.Expr) -> bool:
    is_bounded = isinstance(number, t.Builtin) and limit_of(number) is not None
    return is_bounded or (isinstance(number, t.Binary | t.Conditional) and figure(number) is None)


def _is_flat(number: t.Expr) -> bool:
    """Whether it is a sum of plain numbers and their products."""
    match number:
        case _ if not _is_compound(number):
            return True
        case t.Binary(operator="+" | "-"):
            return _is_flat(number.left) and _is_flat(number.right)
        case t.Binary(operator="*"):
            return not (_is_compound(number.left) or _is_compound(number.right))
    return False


def _is_nested(start: t.Expr, steps: list[_Step]) -> bool:
    """One pair of brackets is clear enough: "twice (your Thaler minus 1)"."""
    if any(step.verb == "multiply" and isinstance(step.operand, t.Conditional) for step in steps):
        return True
    if [step.verb for step in steps] == ["multiply"]:
        return False
    return any(step.verb in _SCALING for step in steps[0 if _is_compound(start) else 1 :])
