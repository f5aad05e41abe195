"""How a report writes its figures."""

from nucleum.tools.study.statistics import Estimate


def figure_told(value: float, is_rate: bool, signed: bool = False) -> str:
    sign = "+" if signed else ""
    precision = ".0%" if is_rate else ".1f"
    return format(value, f"{sign}z{precision}").replace("-", "−")


def told(estimate: Estimate | None, is_rate: bool, signed: bool = False, steady: bool = False) -> str:
    """With its interval. One that may be `steady` leaves out an interval that says nothing more."""
    if estimate is None:
        return "–"
    value = figure_told(estimate.value, is_rate, signed)
    if estimate.low is None or estimate.high is None:
        return value if steady else f"{value} (too few games)"
    low, high = (figure_told(each, is_rate, signed) for each in (estimate.low, estimate.high))
    return value if steady and low == high else f"{value} ({low} to {high})"


def ordinal(number: int) -> str:
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(number, "th")
    return f"{number}{suffix}"
