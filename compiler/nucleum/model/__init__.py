"""The checked rule set: the one model that every back end reads."""

from nucleum.model.ruleset import Ruleset

__all__ = ["Ruleset"]
