"""What every page is rendered with."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from babel import Locale
from flask import render_template

from nucleum.apps.web.builds import LOCK, Build
from nucleum.backends.text.grammar import capitalized
from nucleum.diagnostics.render import as_text
from nucleum.front.load.menu import pack_menu

P = ParamSpec("P")
T = TypeVar("T")


def alone(view: Callable[P, T]) -> Callable[P, T]:
    @wraps(view)
    def locked(*args: P.args, **kwargs: P.kwargs) -> T:
        with LOCK:
            return view(*args, **kwargs)

    return locked


def page(template: str, build: Build, language: str, /, **context: object) -> str:
    localized = build.localized(language)
    return render_template(
        template,
        say=localized.say,
        bot_name=localized.bot,
        language=localized.language,
        languages={each: _own_name(each) for each in build.languages},
        icons=build.icons,
        numbers={name: number for number, name in enumerate(build.icons)},
        as_text=as_text,
        pack_menu=pack_menu,
        **context,
    )


def _own_name(language: str) -> str:
    return capitalized(Locale.parse(language, sep="-").display_name or language)
