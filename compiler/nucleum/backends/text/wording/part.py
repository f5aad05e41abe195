"""What each part of speech has at hand."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from nucleum.analysis.constants import figure

if TYPE_CHECKING:
    from nucleum.backends.text.wording.speaker import Speaker


class Part:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker, self.lexicon, self.grammar = speaker, speaker.lexicon, speaker.grammar
        self.is_automatic = bool(speaker.actor and speaker.actor.is_automatic)
        self.figure = partial(figure, automatic=self.is_automatic)
        self.say, self.knows, self.built = self.grammar.say, self.grammar.knows, self.grammar.built
