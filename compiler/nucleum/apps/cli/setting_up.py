"""Reading `--option` and `--bot`."""

from collections.abc import Mapping, Sequence

import click

from nucleum.diagnostics import one_of
from nucleum.model import Ruleset, words
from nucleum.model.truths import truth_of
from nucleum.tools.bots import bot_names


def setup_options(texts: Sequence[str], *rulesets: Ruleset) -> dict[str, int]:
    known, chosen = [option.name for each in rulesets for option in each.words_of(words.Option)], {}
    for text in texts:
        name, _, value = (part.strip() for part in text.partition("="))
        if name not in known:
            hint = one_of(name, known, most=30)
            raise click.BadParameter(f'no option is called "{name}"; {hint}', param_hint="--option")
        chosen[name] = _value(name, value)
    return chosen


def warn_of_unsuited(chosen: Mapping[str, int], ruleset: Ruleset, players: int) -> None:
    """At once, since a game may last for hours before the command's other faults are printed."""
    for option in ruleset.words_of(words.Option):
        is_default = chosen.get(option.name, option.default) == option.default
        if is_default or option.fewest_players <= players <= option.most_players:
            continue
        if players < option.fewest_players:
            limit = f"is only for --players {option.fewest_players} or more"
        else:
            limit = f"is only for --players {option.most_players}{' or fewer' * (option.most_players > 1)}"
        click.echo(f'warning: the option "{option.name}" {limit}, and this game has {players}', err=True)


def _value(name: str, text: str) -> int:
    """An option that is named with no value is switched on."""
    if text.isdecimal():
        return int(text)
    truth = truth_of(text) if text else True
    if truth is None:
        raise click.BadParameter(f'{name} needs true, false or a number, not "{text}"', param_hint="--option")
    return truth


def known_bot(name: str, ruleset: Ruleset) -> str:
    if name not in bot_names(ruleset):
        hint = f"there are: {', '.join(bot_names(ruleset))}"
        raise click.BadParameter(f'no bot is called "{name}"; {hint}', param_hint="--bot")
    return name
