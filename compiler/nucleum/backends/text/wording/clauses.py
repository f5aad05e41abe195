"""Clauses together: which make one sentence, and how a reader can tell how far an "if" or a "may" extends."""

from dataclasses import dataclass, replace
from functools import reduce
from string import ascii_uppercase
from typing import TypeVar, assert_never

from nucleum.analysis.demands import is_payment
from nucleum.backends.text.grammar import NOMINATIVE, Phrase, capitalized, fixed
from nucleum.backends.text.inflection import COMMAND, INFINITIVE, THIRD
from nucleum.backends.text.planning import clauses as c
from nucleum.backends.text.planning import plan
from nucleum.backends.text.planning.amounts import is_figure
from nucleum.backends.text.planning.measures import without_minus
from nucleum.backends.text.planning.trees import is_me, uses
from nucleum.backends.text.wording.commands import Command
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.part import Part
from nucleum.model import tree as t
from nucleum.model import words

Placed = tuple[c.Clause, Context]
S = TypeVar("S", t.Transfer, t.Call)


@dataclass
class _Told:
    """One clause, or a run of simple ones."""

    parts: list[str]
    """Each could be a sentence. Those after the first lean on it: "If you do, …"."""
    is_open: bool = False
    """Whatever followed in the same sentence would seem to be governed by it."""
    is_conditional: bool = False


class Clauses(Part):
    def sentences(self, clauses: list[c.Clause], at: Context) -> str:
        """One for each clause. The first is not capitalized, and the last has no full stop."""
        told = [self._tell(clause, inner) for clause, inner in self._placed(clauses, at)]
        parts, earlier = [], ""
        for each in told:
            first, *others = each.parts
            parts += [self.following(earlier, first), *others]
            earlier = "" if each.is_open else first
        return _stopped(parts or [self._nothing()])

    def following(self, earlier: str, clause: str) -> str:
        """Without its subject, if the language may drop that and the earlier clause opens with the same."""
        if not (actor := self.speaker.actor):
            return clause
        subject, name = f"{actor.again} ", actor.name.inflect(NOMINATIVE, False)
        after_conjunction = earlier.partition(" ")[2]
        is_repeated = earlier.startswith((subject, f"{name} ")) or after_conjunction.startswith(subject)
        return self._without_subject(clause) if is_repeated else clause

    def _without_subject(self, clause: str) -> str:
        actor, may_drop = self.speaker.actor, self.grammar.listed("dropped_subject") == ["repeated"]
        return clause.removeprefix(f"{actor.again} ") if actor and may_drop else clause

    def passage(self, clauses: list[c.Clause], at: Context) -> str:
        """For all that follows a trigger. Later sentences begin with "then", which ties them to it."""
        return _stopped(self._in_sequence(clauses, at))

    def _in_sequence(self, clauses: list[c.Clause], at: Context) -> list[str]:
        first, *others = self._runs(clauses, at)
        parts = [*first.parts]
        for each in others:
            parts += [
                self.say("next", action=each.parts[0]) if self.knows("next") else each.parts[0],
                *each.parts[1:],
            ]
        return parts

    def governed(self, clauses: list[c.Clause], at: Context, closed: bool = False) -> str:
        """Within one sentence. If it is `closed`, something follows that must not seem a part of it."""
        runs = self._runs(clauses, at, is_one_sentence=True)
        texts = ["; ".join(run.parts) for run in runs]
        if any(run.is_open for run in runs[:-1]):
            texts = [f"({text})" if ";" in text else text for text in texts]
            if self.knows("do_this"):
                later = (self._next(run, text) for run, text in zip(runs, texts[1:], strict=False))
                text = self.say("do_this", steps="; ".join([texts[0], *later]))
            else:
                text = self._series([f"({each})" for each in texts])
        else:
            text = self._series(texts)
        return (
            f"({text})"
            if closed and any(run.is_open for run in runs) and c.has_a_condition(clauses)
            else text
        )

    def _branch(self, clauses: list[c.Clause], at: Context, closed: bool = False) -> str:
        """What depends on an "if". Its steps are numbered where an "if" among them would blur its end."""
        if not (_has_a_fork_among_steps(clauses) and self.knows("do_this")):
            return self.governed(clauses, at, closed)
        runs = self._runs(clauses, replace(at, list_depth=at.list_depth + 1, is_within_series=False))
        steps = [f"({_step_mark(n, at.list_depth)}) {'; '.join(run.parts)}" for n, run in enumerate(runs, 1)]
        text = self.say("do_this", steps="; ".join(steps))
        return f"({text})" if closed else text

    def _next(self, earlier: _Told, action: str) -> str:
        """After an "if", a mere "then" would seem to depend on it too."""
        is_anyway = earlier.is_conditional and self.knows("next_anyway")
        return self.say("next_anyway" if is_anyway else "next", action=action)

    def ability(self, block: t.Block, holds: bool, at: Context) -> str:
        """The condition that something can be done."""
        clauses = plan(block, at.situation).clauses
        if self.knows("able") and (action := self.in_mood(clauses, INFINITIVE, at)):
            return self.say("able" if holds else "not_able", action=action)
        said = self.say("can", action=self.speaker.to_reader().clauses.governed(clauses, at))
        return said if holds else self.say("not", condition=said)

    def _placed(self, clauses: list[c.Clause], at: Context) -> list[Placed]:
        """Each with what the reader knows by then. A name for the reader needs no telling."""
        placed, mentions = [], self.speaker.mentions
        for position, clause in enumerate(clauses):
            match clause:
                case c.Plain(t.Let() as let) if is_me(let.value):
                    at = at.calling(let.var, replace(self.speaker.things.me(), short=""))
                    continue
            if isinstance(clause, c.Plain) and isinstance(clause.statement, t.Choose | t.Draw | t.Let):
                at = at.forgetting_all_but(list(c.all_trees(clauses[position + 1 :])))
            placed.append((clause, at))
            at = mentions.after(list(c.all_trees([clause])), at)
            match clause:
                case c.Plain(t.Choose(var=var, among=among)):
                    at = mentions.introduce_member(var, among, at, "chosen")
                case c.Plain(t.Draw(var=var, among=among)):
                    at = mentions.introduce_member(var, among, at, "drawn")
                case c.Plain(t.Let(var=var)):
                    at = mentions.introduce(var, at)
        return placed

    def _runs(self, clauses: list[c.Clause], at: Context, is_one_sentence: bool = False) -> list[_Told]:
        """Simple clauses in a row share a sentence, and a subject."""
        runs: list[_Told] = []
        waiting: list[Command] = []
        for clause, inner in self._placed(clauses, at):
            if command := self._command(clause, inner):
                waiting.append(command)
                continue
            runs += [_Told([self.addressed(waiting, at.is_within_series)])] if waiting else []
            is_later = is_one_sentence and bool(runs)
            runs.append(self._tell(clause, replace(inner, is_within_series=True) if is_later else inner))
            waiting = []
        runs += [_Told([self.addressed(waiting, at.is_within_series)])] if waiting else []
        return runs or [_Told([self._nothing()])]

    def _nothing(self) -> str:
        return self.addressed([self.speaker.commands.phrase("pass")])

    def addressed(self, commands: list[Command], as_one: bool = False) -> str:
        """As commands to the reader, or with the actor as their subject."""
        actor, texts, mood = self.speaker.actor, [], ""
        for command in commands:
            if actor is None or command.is_statement:
                texts.append(command.in_mood(COMMAND) or "")
                mood = ""
            elif command.in_mood(THIRD) is None:
                texts.append(self.say("as", player=actor.name, action=command.in_mood(COMMAND) or ""))
                mood = ""
            elif mood:
                texts.append(command.in_mood(mood) or "")
            else:
                subject, mood = actor.subject()
                texts.append(self.say("third", subject=subject, action=command.in_mood(mood) or ""))
        if as_one:
            return self.grammar.listing(texts)
        changes_subject = any(command.is_statement for command in commands)
        if changes_subject and self.grammar.listed("commas.between_subjects") == ["never"]:
            return reduce(lambda earlier, last: self._series([earlier, last]), texts)
        return self._series(texts)

    def _series(self, texts: list[str]) -> str:
        *earlier, last = texts
        return self.say("then", a=", ".join(earlier), b=last) if earlier else last

    def in_mood(self, clauses: list[c.Clause], mood: str, at: Context) -> str | None:
        """Simple clauses, joined by "and"."""
        commands = [self._command(clause, inner) for clause, inner in self._placed(clauses, at)]
        texts = [command and not command.is_statement and command.in_mood(mood) for command in commands]
        return self.grammar.listing([str(text) for text in texts]) if texts and all(texts) else None

    # Clauses that are one verb phrase

    def _command(self, clause: c.Clause, at: Context) -> Command | None:
        commands = self.speaker.commands
        match clause:
            case c.Plain():
                return commands.of(clause.statement, at)
            case c.Handover():
                return commands.handover(clause, at)
            case c.Payment():
                return commands.payment(clause, at)
            case c.Theft():
                return commands.theft(clause, at)
            case c.Repeated(body=[c.Plain(t.Call() as call)]) if folded := commands.repeated(
                call, clause.times, at
            ):
                return folded
            case c.Repeated(body=[only]) | c.Each(body=[only]) if _has_a_loose_end(only):
                return None
            case c.Repeated(body=[only]) if command := self._command(only, at):
                return command.then(lambda action: self._repeated(action, clause.times, at))
            case c.Each(body=[only], in_turn=None) if self.knows("each_time") and not uses(
                clause.var, *c.all_trees([only])
            ):
                things, command = self.speaker.things.members(clause.among, at), self._command(only, at)
                transfers = _lone(t.Transfer, [[only]])
                if transfers and transfers[0].amounts[1:]:
                    # A "for each" after several amounts would seem to cover only the last.
                    is_known = self.knows("amounts_for_each")
                    return commands.amounts_for_each(transfers[0], things, at) if is_known else None
                if command:
                    return command.then(lambda action: self.say("each_time", action=action, things=things))
            case c.Alternatives():
                return self._either(clause, at)
        return None

    def _repeated(self, action: str, times: t.Expr, at: Context) -> str:
        if isinstance(times, t.Literal) and times.value == 2 and self.knows("repeat_twice"):
            return self.say("repeat_twice", action=action)
        if isinstance(times, t.Local) and at.is_last_number(times.var) and self.knows("repeat_so_often"):
            return self.say("repeat_so_often", action=action)
        if self.figure(times) is None and self.knows("repeat_as_often"):
            if things := self.speaker.numbers.counted(times, at):
                return self.say("each_time", action=action, things=things)
            if (rate := self.speaker.quantities.rate(times, at)) and self.figure(rate[0]) == 1:
                return self.built(fixed(action), rate[1], things=rate[2]).inflect(NOMINATIVE, False)
            return self.say("repeat_as_often", action=action, number=self.speaker.phrase(times, at))
        return self.say("repeat", action=action, times=self.speaker.phrase(times, at))

    def _deed(self, clauses: list[c.Clause], at: Context) -> Command | None:
        """One command, or a price and what it buys."""
        match clauses:
            case []:
                return self.speaker.commands.phrase("pass")
            case [only]:
                return self._command(only, at)
            case [bill, *rest] if _is_a_bill(bill) and not _is_a_bill(rest[0]) and self.knows("in_exchange"):
                return self._exchange(bill, rest, at) if self.in_mood(rest, INFINITIVE, at) else None
        return None

    def _exchange(self, bill: c.Clause, rest: list[c.Clause], at: Context) -> Command:
        """The language says in which mood the reward stands, if that is not the mood of the price."""
        own_mood = "".join(self.grammar.listed("exchange"))

        def in_mood(mood: str) -> str | None:
            price, reward = self.in_mood([bill], mood, at), self.in_mood(rest, own_mood or mood, at)
            return price and reward and self.say("in_exchange", price=price, reward=reward)

        return Command(in_mood)

    def _either(self, clause: c.Alternatives, at: Context) -> Command | None:
        transfers = _lone(t.Transfer, clause.branches) if self.knows("either_amount") else []
        if transfers[1:] and (command := self.speaker.commands.either_amount(transfers, at)):
            return command
        calls = _lone(t.Call, clause.branches)
        if calls[1:] and (command := self.speaker.commands.either_verb(calls, at)):
            return command
        deeds = [self._deed(branch, at) for branch in clause.branches]
        if not all(deed and not deed.is_statement for deed in deeds):
            return None

        def in_mood(mood: str) -> str | None:
            *earlier, last = texts = [deed.in_mood(mood) or "" for deed in deeds if deed]
            return (
                (self.say("either", first=", ".join(earlier), last=last) if earlier else last)
                if all(texts)
                else None
            )

        return Command(in_mood)

    # Clauses that govern others

    def _tell(self, clause: c.Clause, at: Context) -> _Told:
        if command := self._command(clause, at):
            return _Told([self.addressed([command])])
        match clause:
            case c.Plain() | c.Handover() | c.Payment() | c.Theft():
                raise AssertionError(clause)
            case c.Case():
                return self._case(clause, at)
            case c.Offer():
                return self._offer(clause, at)
            case c.Attempt():
                return self._attempt(clause, at)
            case c.Alternatives():
                return self._alternatives(clause, at)
            case c.Each():
                return _Told([self._in_turn(clause, self._each(clause, at))], is_open=True)
            case c.Repeated():
                return _Told([self._repeated_steps(clause, at)], is_open=True)
            case c.AsLongAs():
                condition = self.speaker.phrase(clause.condition, at)
                return _Told(
                    [self.say("while", condition=condition, action=self.governed(clause.body, at))], True
                )
            case c.By():
                first, *others = self._by(clause, at)
                return _Told([self._in_turn(clause, first), *others], is_open=True)
            case c.Instead():
                return self._instead(clause, at)
            case c.Limited():
                parts = [part for run in self._runs(clause.body, at) for part in run.parts]
                return _Told([*parts, self.say("limited", limit=self._limit(clause.period))], is_open=True)
            case _:
                assert_never(clause)

    def _case(self, case: c.Case, at: Context) -> _Told:
        condition = self.speaker.phrase(case.condition, at)
        at = self.speaker.mentions.after([case.condition], at)
        key, body = "if", case.body
        if (tried := _only_tried(case)) and not self._brief_deed(tried, at) and self.knows("if_and_able"):
            key, body = "if_and_able", tried
        action = self._branch(body, at, closed=bool(case.otherwise))
        action = self.following(condition.inflect(NOMINATIVE, False), action)
        if not case.otherwise and _is_a_fork(body) and self.knows("do_this_fork"):
            action = self.say("do_this_fork", steps=action)
        return self._otherwise(self.say(key, condition=condition, action=action), case.otherwise, at)

    def _otherwise(self, text: str, otherwise: list[c.Clause], at: Context) -> _Told:
        if otherwise:
            text = self.say("otherwise", a=text, b=self.following(text, self._branch(otherwise, at)))
        return _Told([text], is_open=True, is_conditional=True)

    def _offer(self, offer: c.Offer, at: Context) -> _Told:
        actor = self.speaker.actor
        if self.is_automatic:
            return self._attempt(c.Attempt(offer.body, []), at)
        deed, rest = self._deed(offer.body, at), []
        if not deed and (placed := self._placed(offer.body, at))[1:]:
            deed, rest, at = self._command(*placed[0]), [clause for clause, _ in placed[1:]], placed[1][1]
        action = deed and not deed.is_statement and self.knows("may_do") and deed.in_mood(INFINITIVE)
        if not action:
            whole = self.governed(offer.body, at)
            key = "may_do_this" if self.knows("may_do_this") else "may"
            return _Told(
                [self.say(key, action=whole if key != "may" or len(offer.body) == 1 else f"({whole})")], True
            )
        said = (
            self.say("third_may", subject=actor.subject()[0], action=action)
            if actor
            else self.say("may_do", action=action)
        )
        if not rest:
            return _Told([said], is_open=True)
        return _Told(
            [said, self.say("if_you_do", action=self.governed(rest, at))], is_open=True, is_conditional=True
        )

    def _attempt(self, attempt: c.Attempt, at: Context) -> _Told:
        if deed := self._brief_deed(attempt.body, at):
            text = self.say("if_able", action=self.addressed([deed]))
        else:
            text = self.say("try", action=self._branch(attempt.body, at, closed=bool(attempt.otherwise)))
        return self._otherwise(text, attempt.otherwise, at)

    def _brief_deed(self, clauses: list[c.Clause], at: Context) -> Command | None:
        """One that an "if you can" may follow."""
        deed = self._deed(clauses, at) if self.knows("if_able") and not _is_long(clauses) else None
        return deed if deed and not deed.is_statement else None

    def _alternatives(self, clause: c.Alternatives, at: Context) -> _Told:
        if not self.knows("one_of_these"):
            *earlier, last = [f"({self.governed(branch, at)})" for branch in clause.branches]
            return _Told([self.say("either", first=", ".join(earlier), last=last)], is_open=True)
        texts = [self.governed(branch, at) for branch in clause.branches]
        listed = " ".join(
            f"({letter}) {text};" for letter, text in zip("abcdefghijklmnopqrstuvwxyz", texts, strict=False)
        )
        return _Told(
            [self.addressed([self.speaker.commands.phrase("one_of_these", options=listed[:-1])])], True
        )

    def _each(self, loop: c.Each, at: Context) -> str:
        at = at.forgetting_all_but(list(c.all_trees(loop.body)))
        inner = self.speaker.mentions.introduce_member(loop.var, loop.among, at)
        things = self.speaker.commands.called(self._every(loop.among, at), loop.var, at)
        if loop.order:
            things = self._in_order(things, loop.var, loop.order, inner)
        return self.say("for_each", things=things, action=self.governed(loop.body, inner))

    def _in_order(self, things: Phrase, var: t.Var, order: t.Expr, at: Context) -> Phrase:
        noun = self.lexicon.noun_of(var.type)
        if self.knows("starting_with") and (
            first := self.speaker.relatives.ranked(noun, var, order, False, at)
        ):
            return self.built(things, "starting_with", first=first)
        if (size := without_minus(order)) and self.knows("in_falling_order"):
            return self.built(things, "in_falling_order", order=self.speaker.phrase(size, at))
        return self.built(things, "in_order", order=self.speaker.phrase(order, at))

    def _in_turn(self, loop: c.Each | c.By, action: str) -> str:
        return self.say(f"in_turn.{loop.in_turn}", action=action) if loop.in_turn else action

    def _every(self, among: t.Expr, at: Context) -> Phrase:
        """Still without its "each"."""
        things = self.speaker.things.members(among, at)
        if not things.determined:
            return things
        return self.built(self.lexicon.noun_of(among.type), "intersection", other=things)

    def _repeated_steps(self, loop: c.Repeated, at: Context) -> str:
        steps = self.governed(loop.body, at)
        if not self.knows("repeat_this"):
            return self._repeated(f"({steps})", loop.times, at)
        lead = self.speaker.commands.phrase("repeat_this").then(
            lambda action: self._repeated(action, loop.times, at)
        )
        return f"{self.addressed([lead])}: {steps}"

    def _by(self, turn: c.By, at: Context) -> list[str]:
        players = self.speaker.phrase(turn.players, at)
        if not self.knows("third"):
            return [self.say("as", player=players, action=self.governed(turn.body, at))]
        if noun := self._subject_in(turn.players):
            return [self.speaker.of_subject(noun).clauses.governed(turn.body, at)]
        that = self.speaker.mentions.unbound(t.Var("", turn.players.type.element))
        if turn.each is None:
            return [self.speaker.of_player(players, that).clauses.governed(turn.body, at)]
        at = at.calling(turn.each, that)
        if isinstance(turn.players, t.Local) and self.knows("each_of"):
            each = replace(fixed(self.say("each_of", other=players)), determined=True)
        else:
            each = self.grammar.determine(self._every(turn.players, at), "each")
        if self._starts_with_subject(turn.body, at):
            return self.speaker.of_player(each, that).clauses._in_sequence(turn.body, at)
        other = self.speaker.of_player(that, that)
        assert other.actor
        other.actor.is_named = True
        conjunction, space, rest = other.clauses.governed(turn.body, at).partition(" ")
        action = conjunction + space + other.clauses._without_subject(rest)
        return [self.say("for_each_player", players=each, action=action)]

    def _subject_in(self, players: t.Expr) -> str:
        """The noun, for `baron` or `first(baron)`, if it is one whose rules have a voice of their own."""
        match players:
            case t.Builtin(name="first", args=[inner]) | t.Selector(adjectives=[], noun=inner):
                return self._subject_in(inner)
            case t.Use(word=words.Noun() as noun) if self.lexicon.pointer(f"nouns.{noun.name}.voice"):
                return noun.name
        return ""

    def _starts_with_subject(self, clauses: list[c.Clause], at: Context) -> bool:
        match clauses[:1]:
            case [c.Offer(body=body)]:
                return self._starts_with_subject(body, at)
            case [c.Attempt(body=body)]:
                return bool(self._deed(body, at)) and self._starts_with_subject(body, at)
            case [first]:
                command = self._command(first, at)
                return bool(command and not command.is_statement)
        return True

    def _instead(self, clause: c.Instead, at: Context) -> _Told:
        if self.speaker.noun == clause.subject:
            return _Told([self.governed(clause.body, at)], is_open=True)
        other = self.speaker.of_subject(clause.subject)
        assert other.actor
        if not clause.otherwise:
            return _Told([other.clauses.governed(clause.body, at)], is_open=True)
        usual = self.governed(clause.otherwise, at)
        if not clause.body:
            return _Told([usual, self.say("not_for", subject=other.actor.name)], is_open=True)
        return _Told(
            [usual, self.say("but_instead", action=other.clauses.governed(clause.body, at))], is_open=True
        )

    def _limit(self, period: words.Word | None) -> str:
        line = period and self.lexicon.extra(period, "once")
        return self.grammar.fill(line.text, {}) if line else self.say("once_per_game")


def _stopped(parts: list[str]) -> str:
    first, *others = parts
    return ". ".join([first, *map(capitalized, others)])


def _is_a_fork(clauses: list[c.Clause]) -> bool:
    """Whether they are one clause with an "otherwise", which could seem to answer an earlier "if"."""
    return len(clauses) == 1 and isinstance(clauses[0], c.Case | c.Attempt) and bool(clauses[0].otherwise)


def _has_a_fork_among_steps(clauses: list[c.Clause]) -> bool:
    """Whether a step follows an "if", or the last of several has an "otherwise"."""
    earlier = clauses[:-1]
    return any(isinstance(each, c.Case | c.Attempt) for each in earlier) or (
        bool(earlier) and _is_a_fork(clauses[-1:])
    )


def _step_mark(position: int, depth: int) -> str:
    """Figures, and capitals for a list within a list. Small letters are for alternatives."""
    return ascii_uppercase[(position - 1) % len(ascii_uppercase)] if depth % 2 else str(position)


def _only_tried(case: c.Case) -> list[c.Clause]:
    """What is attempted, if "and you can" could be added to the condition."""
    match case:
        case c.Case(condition=t.Binary(operator="or")):
            return []
        case c.Case(body=[c.Attempt(otherwise=[]) as attempt], otherwise=[]):
            return attempt.body
    return []


def _is_long(deed: list[c.Clause]) -> bool:
    """After an amount that is worked out, an "if you can" would seem to be a part of the sum."""
    return any(not is_figure(amount) for transfer in _lone(t.Transfer, [deed]) for amount in transfer.amounts)


def _has_a_loose_end(clause: c.Clause) -> bool:
    """Whether a "twice" or a "for each" after it would seem to belong to its last words alone."""
    return isinstance(clause, c.Alternatives) or _is_long([clause])


def _is_a_bill(clause: c.Clause) -> bool:
    return isinstance(clause, c.Payment) or (isinstance(clause, c.Plain) and is_payment(clause.statement))


def _lone(sort: type[S], branches: list[list[c.Clause]]) -> list[S]:
    """Empty unless each branch is one such statement and no more."""
    statements = []
    for branch in branches:
        match branch:
            case [c.Plain(statement)] if isinstance(statement, sort):
                statements.append(statement)
            case _:
                return []
    return statements
