"""The rules that go without saying until a fan changes them: who wins, what lies face down, a value's floor.

No passage or table has a place for these. Where there is no sentence for one, it is quoted as it is written,
so that no change goes unsaid.
"""

from collections.abc import Callable

from nucleum.analysis.revisions import definition_of, is_commentary, leaned_on, revisions_of
from nucleum.backends.text.grammar import NOMINATIVE, capitalized, humanized, numeral
from nucleum.backends.text.names import Names
from nucleum.backends.text.planning.trees import local, uses
from nucleum.backends.text.reliance import reliance_of
from nucleum.diagnostics import Span
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Component, Kind
from nucleum.model.entries import Entry

Path = tuple[str, ...]
"""Within an entry."""

GAME_TOPICS = {
    "players": ("fewest_players", "most_players", "seats"),
    "course": ("start",),
    "winning": ("score", "categories", "points", "wins"),
}
"""The entries of `game` that bear on play, by the heading that they are told under."""

_SECRECY = ("hidden", "private")
_TOLD_BY_PASSAGE = ("is", "do", "steps", "options", "prefer", "terms")
_SIGNATURE = ("takes", "sees")
_MOST_NAMED = 6


class Particulars:
    """Each method gives a finished sentence, or nothing where the usual text says it all."""

    def __init__(self, names: Names) -> None:
        self.names, self.facts, self.lexicon = names, names.facts, names.lexicon
        self.teller, self.grammar, self.ruleset = self.facts.teller, names.grammar, names.lexicon.ruleset
        self.revisions = revisions_of(self.ruleset)

    def revised(self, entry: Entry) -> list[Path]:
        return list(dict.fromkeys(revision.path for revision in self.revisions.to(entry)))

    def declared(self, word: words.Word) -> list[Path]:
        """The rules in a word's declaration, such as a resource's limit or an action's usual discount."""
        if isinstance(word, words.Verb) and self.teller.lexicon.title(word):
            numbers = [each for each in word.params if each.default and each.type is types.NUMBER]
            return [("takes", each.name) for each in numbers if uses(each, word.body)]
        if not isinstance(word, words.Resource | words.Value):
            return []
        return [(key,) for key in word.entry.written if not is_commentary((key,)) and key not in _SIGNATURE]

    def _say(self, key: str, **slots: str) -> str:
        text = self.grammar.finished(self.grammar.say(f"particulars.{key}", **slots))
        return f"{capitalized(text).removesuffix('.')}."

    def as_written(self, path: Path, span: Span | None) -> str:
        name = humanized(path[-1])
        if span is None:
            return self._say("without_step" if path[0] == "steps" else "without", name=name)
        return self._say("written", name=name, text=quoted(span))

    def _key_as_written(self, entry: Entry, path: Path) -> str:
        written = entry.written.get(path[0])
        return self.as_written(path[:1], written.span if written else None)

    def of_game(self, id: str) -> str:
        entry = next(each for each in self.ruleset.entries if each.path == f"game.{id}")
        written = self.facts.prose.of(entry, "about", entry.written.get("is"))
        return self._of_game(id) if written is None else written

    def _of_game(self, id: str) -> str:
        outline, value = self.ruleset.outline, self.teller.value
        match id:
            case "fewest_players" | "most_players":
                player = self.grammar.noun("player")
                most = self.grammar.counted(outline.most_players, player)
                key = "players_exactly" if outline.fewest_players == outline.most_players else "players"
                said = self.grammar.say(f"particulars.{key}", fewest=str(outline.fewest_players), most=most)
                return f"{self.grammar.finished(said)}."
            case "seats":
                return self._say("seats", number=value(outline.seats))
            case "start":
                return f"{capitalized(self.teller.sentences(outline.start))}."
            case "score":
                return self._say("score", points=value(outline.score))
            case "categories":
                return self._say("categories", things=value(outline.categories))
            case "points":
                return self._say("points", points=value(outline.points, it=outline.category))
            case "wins":
                return self._winning(outline.wins)
        return ""

    def _winning(self, wins: t.Expr) -> str:
        if isinstance(wins, t.Conditional):
            case, then, otherwise = map(self.teller.value, (wins.condition, wins.then, wins.otherwise))
            return self._say("wins_by_case", case=case, then=then, otherwise=otherwise)
        return self._say("wins", condition=self.teller.value(wins))

    def of_kind(self, kind: Kind, path: Path) -> str:
        key = path[0]
        if key == "starts_in" and kind.starts_in:
            return self._say("starts_in", place=self.names.alone(kind.starts_in))
        if key == "in_play" and kind.in_play:
            return self._say("in_play", place=self.names.alone(kind.in_play))
        if key == "active" and kind.active:
            return self._say("active", things=self.teller.value(kind.active))
        if key == "back":
            shown = self.grammar.listing([self.lexicon.field(field, kind) for field in kind.back])
            return self._say("back", fields=shown) if shown else self._say("blank_back")
        if key == "per_player":
            return self._say("own" if kind.per_player else "shared")
        if key == "fields":
            return self._default(kind, path[-1])
        return self._key_as_written(kind.entry, path)

    def of_new_state(self, kind: Kind, pack: str | None) -> list[str]:
        """How to keep track of what a fan's pack, or any fan's, has added to the state of a kind."""
        added = [
            kind.fields[change.path[1]]
            for change in kind.entry.changes
            if (change.operation, change.path[:1], len(change.path)) == ("add", ("state",), 2)
            and change.path[1] in kind.fields
            and self.revisions.is_unofficial(change.origin)
            and pack in (None, change.origin.pack)
        ]
        told = self.teller.tokens(kind, added)
        return [f"{capitalized(told)}."] if told else []

    def _default(self, kind: Kind, name: str) -> str:
        """Tables leave a field blank where it has its default."""
        unwritten = [each for each in kind.components if name in each.values and name not in each.written]
        if not unwritten:
            signature = kind.signatures.get(name)
            return self.as_written((name,), signature.span if signature else None)
        value = self._value(unwritten[0].values[name])
        return self._say("usually", name=self._label(name, kind), value=value)

    def of_component(self, component: Component, path: Path) -> str:
        """`path` may lead into one of its parts."""
        kind, key = component.kind, path[0]
        for part in component.parts.get(key, ()):
            if len(path) > 2 and part.step == ".".join(path[:2]):
                inner = self.of_component(part, path[2:])
                return inner and f"{self.names.alone(part)}: {inner}"
        value = component.values.get(key)
        if key == "copies":
            is_each = component.per_player and self.grammar.knows("particulars.copies_each")
            return self._say("copies_each" if is_each else "copies", number=numeral(component.copies))
        if key in _SECRECY and kind.section in ("places", "areas"):
            return self._say(next((each for each in _SECRECY if is_set(component, each)), "open"))
        if value is None or key not in kind.signatures or self._is_printed(key, kind):
            return ""
        if kind.fields[key] not in self.revisions.in_play and "ordered_by" not in kind.entry.written:
            return ""
        return self._say("field", name=self._label(key, kind), value=self._value(value))

    def _is_printed(self, name: str, kind: Kind) -> bool:
        return name not in kind.unprinted and bool(self.lexicon.field(name, kind))

    def _label(self, name: str, kind: Kind) -> str:
        return self.lexicon.field(name, kind) or humanized(name)

    def _value(self, value: t.Expr | t.Block) -> str:
        if isinstance(value, t.Block):
            return self.teller.sentences(value) or quoted(value.span)
        if isinstance(value, t.Literal) and value.type is types.CONDITION:
            return self.grammar.say("yes_answer" if value.value else "no_answer")
        return self.teller.value(value)

    def of_word(self, word: words.Word, path: Path) -> str:
        key, name = path[0], path[-1]
        if key in ("steps", "options", "prefer") and name not in _points_of(word):
            return self.as_written(path, None)
        if key in _TOLD_BY_PASSAGE and not isinstance(word, words.Variable):
            return ""
        param = next((each for each in word.params if each.name == name), None)
        if key == "takes" and param and param.default:
            return self._usual(word, param, param.default)
        return self._of_sort(word, key, name) or self._key_as_written(word.entry, path)

    def _usual(self, word: words.Word, param: t.Var, usual: t.Expr) -> str:
        if param.type is types.NUMBER and self.grammar.knows("particulars.unless_given"):
            name = self.teller.value(local(usual, param), self.teller.place_of(word))
            return self._say("unless_given", name=name, value=self._value(usual))
        return self._say("usually", name=humanized(param.name), value=self._value(usual))

    def _of_sort(self, word: words.Word, key: str, name: str) -> str:
        match word, key:
            case words.Value(floor=floor), "floor" if floor:
                return self._say("floor", number=self.teller.value(floor))
            case words.Value(combine=combine), "combine":
                return self._say(f"combine.{combine}")
            case words.Option() as option, _:
                return f"{capitalized(self.option(option))}."
            case words.Resource(converts_from=other), "converts_from" if other:
                return self._say(
                    "converts_from", resource=self.grammar.noun(other.name).inflect(NOMINATIVE, False)
                )
            case words.Resource() as resource, "gain" if capped := self.teller.cap(resource):
                return f"{capitalized(capped)}."
            case words.Resource() as resource, "amount" | "gain" | "spend":
                body = {"amount": resource.amount, "gain": resource.gain, "spend": resource.spend}[key]
                return self._say(key, rule=self._rule(body, word)) if body else ""
            case words.Priority(before=before), "before" if name in before:
                return self._say("before", name=humanized(name), rule=self._rule(before[name], word))
        return ""

    def _rule(self, body: t.Expr | t.Block, word: words.Word) -> str:
        place = self.teller.place_of(word)
        told = (
            self.teller.sentences(body, place)
            if isinstance(body, t.Block)
            else self.teller.value(body, place)
        )
        return told or quoted(body.span)

    def option(self, option: words.Option) -> str:
        if option.type is types.CONDITION:
            return self.grammar.say("option_usual" if option.default else "option_unusual")
        bounds = {"least": str(option.least), "most": str(option.most), "usual": str(option.default)}
        return self.grammar.say("option_number", **bounds)

    def bearing(self, word: words.Word, heading: Callable[[words.Word], str]) -> str:
        """Where a helper matters, since its own name tells a player little."""
        is_told_apart = reliance_of(self.ruleset).is_told_apart
        if is_told_apart(word) or isinstance(word, words.Setting):
            return ""
        rules = [each for each in self.ruleset.words_of(words.Verb) if each in self.revisions.in_play]
        users = [
            heading(rule)
            for rule in filter(is_told_apart, rules)
            if word in leaned_on(definition_of(rule), is_told_apart)
        ]
        users = list(dict.fromkeys(users))
        return self._say("bearing", rules=", ".join(users)) if 0 < len(users) <= _MOST_NAMED else ""


def is_set(component: Component, flag: str) -> bool:
    value = component.values.get(flag)
    return isinstance(value, t.Literal) and value.value is True


def quoted(span: Span) -> str:
    """Without the sign with which YAML starts a text of several lines."""
    text = span.text.partition("\n")[2] if span.text.startswith((">", "|")) else span.text
    return f"`{' '.join(text.split())}`"


def _points_of(word: words.Word) -> list[str]:
    if isinstance(word, words.Priority):
        return list(word.preferences)
    return [step.name for step in word.steps] if isinstance(word, words.Verb) else []
