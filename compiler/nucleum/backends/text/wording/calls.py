"""The packs' words: by their own phrases, or else by their names."""

from dataclasses import replace

from nucleum.analysis.constants import for_everyone
from nucleum.backends.text.grammar import Phrase, Slots, fixed, humanized
from nucleum.backends.text.planning import edited
from nucleum.backends.text.planning.trees import number
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.part import Part
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.templates import placeholders
from nucleum.model.types import Shape

Arguments = dict[t.Var, t.Expr]


class Calls(Part):
    def slots(self, word: words.Word, args: Arguments, at: Context) -> dict[str, Phrase]:
        given = {param: args.get(param) or param.default for param in word.params}
        return {
            param.name: self.speaker.phrase(value, at) if value else self.speaker.mentions.unbound(param)
            for param, value in given.items()
        }

    def template(
        self, word: words.Word, args: Arguments, at: Context, key: str = ""
    ) -> tuple[str, Slots] | None:
        """A word's own phrase, with remarks on the arguments that it has no place for."""
        line = self.lexicon.says(word)
        if line is None:
            return None
        numbers = [args.get(param) or param.default for param in word.params if param.type is types.NUMBER]
        is_one = bool(numbers) and all(isinstance(each, t.Literal) and each.value == 1 for each in numbers)
        said = {name for each in placeholders(line.text) for name in (each.name, each.unit)}
        line = self.lexicon.extra(word, key or "says_one") or line if key or is_one else line
        slots = self.slots(word, args, at)
        remarks = self.remarks(
            word, {param: value for param, value in args.items() if param.name not in said}, slots
        )
        return line.text + " ({remarks})" * bool(remarks), {**slots, "remarks": remarks}

    def remarks(self, word: words.Word, args: Arguments, slots: dict[str, Phrase]) -> str:
        return ", ".join(
            filter(None, (self._remark(word, param, value, slots) for param, value in args.items()))
        )

    def _remark(self, word: words.Word, param: t.Var, given: t.Expr, slots: dict[str, Phrase]) -> str:
        if (
            isinstance(given, t.Literal)
            and isinstance(param.default, t.Literal)
            and given.value == param.default.value
        ):
            return ""
        line = self.lexicon.catalogue.of(word.entry, f"with.{param.name}")
        if line is None and param.type is not types.CONDITION:
            if param.type.shape is Shape.THING and len(word.params) == 1:
                return self.grammar.fill("{it}", {"it": replace(slots[param.name], short="")})
            return self.say("argument", name=self._label(param), value=slots[param.name])
        remark = self.grammar.fill(line.text, slots) if line else self._label(param)
        is_passed_on = isinstance(given, t.Local) and given.var.name == param.name
        if param.type is types.CONDITION and is_passed_on and self.knows("if_given"):
            return self.say("if_given", what=remark)
        if param.type is types.CONDITION and not (isinstance(given, t.Literal) and given.value):
            return self.say("only_if", what=remark, condition=slots[param.name])
        return remark

    def _label(self, param: t.Var) -> str:
        if self.lexicon.catalogue.own(f"nouns.{param.name}.one"):
            return self.grammar.fill("{it}", {"it": self.grammar.noun(param.name)})
        return humanized(param.name)

    def spoken(self, word: words.Word, args: Arguments, at: Context) -> Phrase | None:
        """None if it has no phrase, or a patch has outdated it."""
        if not (found := self.template(word, args, at)):
            return None
        template, slots = found
        if "{noun" not in template:
            return fixed(self.grammar.fill(template, slots))
        return self.grammar.around(self._head(word), template, **slots)

    def _head(self, word: words.Word) -> Phrase:
        noun = self.lexicon.pointer(f"{word.path}.noun")
        return self.grammar.noun(noun) if noun else self.speaker.things.noun(word.type)

    def counted(self, use: t.Use, at: Context) -> Phrase | None:
        """What a number counts, if its word says so."""
        if line := self.lexicon.extra(use.word, "counts"):
            things = self.grammar.around(
                self._head(use.word), line.text, **self.slots(use.word, use.args, at)
            )
            return replace(things, many=True)
        return None

    def use(self, use: t.Use, at: Context, is_modified: bool = False) -> Phrase:
        """`is_modified` is for the sentence of one of its modifiers."""
        word = use.word
        if phrase := self.spoken(word, use.args, at):
            return phrase
        if isinstance(word, words.Setting):
            return self.speaker.phrase(edited(word.body, at.situation), at)
        if not self.knows("term") or word.type is types.CONDITION:
            return fixed(self.by_name(use, at))
        name = self._name(word)
        if remarks := self.remarks(word, use.args, self.slots(word, use.args, at)):
            name = self.grammar.around(name, "{noun} ({remarks})", remarks=remarks)
        if isinstance(word, words.Value) and (usual := self._usual(word, is_modified)):
            name = self.built(name, "normally", usual=self.speaker.phrase(usual, at))
        return name

    def _usual(self, value: words.Value, is_modified: bool) -> t.Expr | None:
        """The figure to remind the reader of, for a value that has no name of its own."""
        if self.lexicon.title(value) or not (plain := self.figure(value.body)):
            return None
        played = None if is_modified or self.is_automatic else for_everyone(value)
        if played is not None and played != plain:
            return number(value.body, played)
        floor = self.figure(value.floor) if value.floor else plain
        return value.body if floor is not None and floor <= plain else None

    def _name(self, word: words.Word) -> Phrase:
        title = self.lexicon.title(word)
        if isinstance(word, words.Option):
            return fixed(
                self.say("option_value", name=self.say("quoted", name=title or humanized(word.name)))
            )
        if word.type.shape in (Shape.NUMBER, Shape.NUMBERS):
            return self.speaker.mentions.term(word.name, title)
        name = title or humanized(word.name)
        is_adjective = name.endswith(tuple(self.grammar.listed("participles"))) and " " not in name
        key = "unlisted_adjective" if is_adjective else "variable"
        named = self.built(self.speaker.things.noun(word.type), key, name=name)
        return self.grammar.determine(named, "the")

    def by_name(self, use: t.Use | t.Call, at: Context, quoted: bool = True) -> str:
        name = self.lexicon.title(use.word) or humanized(use.word.name)
        remarks = self.remarks(use.word, use.args, self.slots(use.word, use.args, at))
        return (self.say("quoted", name=name) if quoted else name) + f" ({remarks})" * bool(remarks)
