"""The conversation with the players."""

from typing import Any

from nucleum.apps.terminal.journal import end_of, outline, turns_in
from nucleum.apps.terminal.scores import score_rows
from nucleum.apps.terminal.screen import Screen
from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import folded
from nucleum.backends.text.lexicon import STAND_IN
from nucleum.model import words
from nucleum.model.components import Component
from nucleum.tools.bots.hints import hint
from nucleum.tools.outcomes import outcomes
from nucleum.tools.saves.sitting import Sitting
from nucleum_runtime.errors import RuleFault
from nucleum_runtime.game import Game
from nucleum_runtime.story import Item, last_automatic_turns, lines_in

_COMMANDS = ("board", "why", "text", "log", "turns", "undo", "help", "hint", "quit")
_RECALLED = 12
"""How many lines of the log a resumed game opens with."""


class _MovedOn(Exception):
    """The game has gone on elsewhere, so the question that was asked is void."""


class Table:
    def __init__(self, sitting: Sitting, writer: Writer) -> None:
        self.sitting, self.writer, self.lang = sitting, writer, writer.language
        self.screen = Screen()
        self.players = self.game.names(self.lang)
        self._start_afresh()

    @property
    def game(self) -> Game:
        return self.sitting.game

    def _start_afresh(self) -> None:
        self.seen = end_of([*lines_in(self._story())][:-_RECALLED])
        """How much of the record of causes has been told."""
        self.shown: list[dict[str, Any]] = []
        """The panels that are always shown, as they last were."""

    def _story(self) -> list[Item]:
        """As the seat that is to decide may know it."""
        return self.game.story(self.lang, self.game.player or 0)

    def say(self, key: str, /, **slots: str) -> str:
        return self.writer.grammar.say(f"play.{key}", **slots)

    def run(self) -> None:
        """Until the game ends or the players stop."""
        self.screen.say(self.say("commands"), "dim")
        self.screen.say(self.writer.grammar.say("footnote"), "dim")
        while not self.game.over:
            if self.sitting.bot_is_to_move:
                self.sitting.move_bots()
                continue
            self._present()
            try:
                if not self._converse():
                    return
            except _MovedOn:
                self._start_afresh()
        self._catch_up()
        self._final_scores()

    def save(self) -> None:
        """Before the first move, and after the last."""
        if self.sitting.follow():
            self._start_afresh()
        self.sitting.save()
        if not self.sitting.failure:
            self._tell_notices()

    def _tell_notices(self) -> None:
        for notice in self.sitting.take_notices():
            self.screen.say(self.writer.grammar.say(notice.key, **notice.slots), "yellow")

    def _ask(self) -> str:
        """Players may be long about it, and meanwhile play the same game in another window."""
        typed = self.screen.ask()
        if self._command(typed) != "quit" and self.sitting.refresh():
            self._tell_notices()
            self.screen.say(self.say("ask_again"), "yellow")
            raise _MovedOn
        self._tell_notices()
        return typed

    def _catch_up(self) -> None:
        self._tell_notices()
        story = self._story()
        self.screen.outline(outline(story, self.seen))
        self.seen = max(self.seen, end_of(story[-1:]))

    def _present(self) -> None:
        self._catch_up()
        panels = [panel for panel in self.game.panels(self.game.player or 0, self.lang) if panel["always"]]
        for panel in panels:
            if panel not in self.shown:
                self.screen.panel(panel)
        self.shown = panels
        self._menu()

    def _menu(self) -> None:
        labels = []
        for choice, outcome in outcomes(self.game, self.sitting.seats.program).items():
            label, told = self.game.label(choice, self.lang), outcome.told(self.writer)
            labels.append(f"{label} [{told}]" if told else label)
        self.screen.menu(f"{self.players[self.game.player or 0]}: {self.game.prompt(self.lang)}", labels)

    def _converse(self) -> bool:
        """Takes commands until one changes the game. False if the players stop."""
        choices = {str(number): choice for number, choice in enumerate(self.game.choices(), 1)}
        while True:
            typed, _, rest = self._ask().partition(" ")
            command = self._command(typed)
            if (number := typed.rstrip(".")) in choices and not rest:
                if self._choose(choices[number]):
                    return True
            elif command == "quit":
                return False
            elif command == "undo":
                if self._undo():
                    return True
            elif command:
                getattr(self, f"_{command}")(rest.strip())
                self._menu()
            else:
                self.screen.say(
                    f"{self.say('unknown', most=str(len(choices)))} {self.say('commands')}", "yellow"
                )

    def _command(self, typed: str) -> str | None:
        """By its first letters, in the players' language or else in English."""
        spellings = [(self.say(f"word.{command}"), command) for command in _COMMANDS]
        spellings += [*zip(_COMMANDS, _COMMANDS, strict=True), ("?", "help")]
        return next(
            (command for word, command in spellings if typed and folded(word).startswith(folded(typed))),
            None,
        )

    def _choose(self, choice: str) -> bool:
        try:
            self.sitting.play(choice)
        except RuleFault as fault:
            self.screen.say(str(fault), "red")
            return False
        return True

    def _undo(self) -> bool:
        yes, no = (self.writer.grammar.say(key) for key in ("yes_answer", "no_answer"))
        steps, crosses_chance = self.sitting.seats.undoing(self.game)
        if not steps:
            self.screen.say(self.say("nothing_to_undo"), "yellow")
            return False
        if crosses_chance:
            self.screen.say(self.say("undo_warning", yes=yes, no=no), "yellow")
            if folded(self._ask()) not in (folded(yes), folded(yes)[0], "yes", "y"):
                return True
        self.sitting.undo()
        self.seen = end_of(self._story())
        self.screen.say(self.say("undone"))
        return True

    def _board(self, part: str) -> None:
        panels = self.game.panels(self.game.player or 0, self.lang)
        found = [panel for panel in panels if folded(part) in folded(f"{panel['title']} {panel['id']}")]
        for panel in found:
            self.screen.panel(panel)
        if not found:
            self._not_found(part)

    def _why(self, _: str) -> None:
        if latest := last_automatic_turns(self._story(), self.game.players):
            self.screen.outline(outline(latest, with_reasons=True))
        else:
            self.screen.lines([self.say("nothing_to_explain")])

    def _hint(self, _: str) -> None:
        if found := hint(self.game, self.sitting.seats.program, self.writer):
            self.screen.say(f"→ {self.game.choices().index(found.choice) + 1}: {found.advice}", "bold")
            self.screen.lines(found.reasons)
        else:
            self.screen.say(self.writer.grammar.say("hint.none"), "yellow")

    def _log(self, _: str) -> None:
        self.screen.outline(outline(self._story()))

    def _turns(self, number: str) -> None:
        turns = turns_in(self._story())
        if wanted := [turn for turn in turns if str(turn.turn) == number]:
            self.screen.outline(outline(wanted, with_reasons=True))
        elif number or not turns:
            self.screen.say(self.say("no_such_turn", number=number or "1"), "yellow")
        else:
            self.screen.lines(turn.summary for turn in turns)

    def _help(self, _: str) -> None:
        titles = ", ".join(panel["title"].lower() for panel in self.game.panels(0, self.lang))
        self.screen.lines(
            f"{self.say(f'word.{key}')}: {self.say(f'help.{key}', panels=titles)}" for key in _COMMANDS
        )

    def _text(self, name: str) -> None:
        """Entries with exactly that id or name; failing those, any whose name holds it."""
        writer, wanted = self.writer, folded(name)
        names = {component: writer.names.alone(component) for component in writer.ruleset.wholes()}
        names_of_words = {
            word: title for word in writer.ruleset.words if (title := writer.lexicon.title(word))
        }
        named: list[tuple[Component | words.Word, str]] = [*names.items(), *names_of_words.items()]
        exact = [
            pair for pair in named if wanted in (folded(pair[0].entry.id), folded(pair[1].rstrip(STAND_IN)))
        ]
        found = exact or [pair for pair in named if wanted and wanted in folded(pair[1])]
        self.screen.lines(
            writer.word(subject)
            if isinstance(subject, words.Word)
            else f"{called} — {writer.component(subject)}"
            for subject, called in found
        )
        if not found:
            self._not_found(name)

    def _not_found(self, name: str) -> None:
        self.screen.say(self.say("not_found", name=self.writer.grammar.say("quoted", name=name)), "yellow")

    def _final_scores(self) -> None:
        rows = score_rows(self.game, self.writer)
        self.screen.table(self.say("final_scores"), ["", *self.players], rows)
        self.screen.say(
            self.say("winners", players=", ".join(self.players[seat] for seat in self.game.winners())), "bold"
        )
