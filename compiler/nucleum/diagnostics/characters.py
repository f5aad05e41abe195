"""Characters that cannot be seen, or that pass for others. Word processors and web pages leave them."""

import re
import unicodedata

_PLAIN = {
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‘’‚‛′´", "'"),
    **dict.fromkeys("‐‑‒–—−•", "-"),
    **{"≥": ">=", "≤": "<=", "×": "*", "÷": "/", "≠": "is not", "。": ".", "、": ","},
}
_BLANK_LETTERS = "\u034f\u115f\u1160\u2800\u3164\uffa0"
_WORD = re.compile(r"\w+")


def is_invisible(char: str) -> bool:
    if char in "\t\n\r":
        return False
    is_selector = "\ufe00" <= char <= "\ufe0f"
    return unicodedata.category(char) in ("Cf", "Cc") or is_selector or char in _BLANK_LETTERS


def plain_form(char: str) -> str:
    """What a keyboard would have typed for a typographic sign; "" if it is none."""
    if char in _PLAIN:
        return _PLAIN[char]
    folded = unicodedata.normalize("NFKC", char)
    return folded if folded != char and folded.isascii() and not folded.isspace() else ""


def is_quote(char: str) -> bool:
    return plain_form(char) in ('"', "'")


def named(char: str) -> str:
    """Such as `an invisible soft hyphen (U+00AD)`."""
    name = unicodedata.name(char, "control character").lower()
    code = f"(U+{ord(char):04X})"
    if is_invisible(char):
        return f"an invisible {name} {code}"
    if is_quote(char):
        return f"the curly quote {char} {code}"
    return f"the {name} {code}" if char.isspace() else f'the {name} "{char}" {code}'


def remedy(char: str) -> str:
    if is_invisible(char):
        return "delete it, or type this part again"
    if is_quote(char):
        return f"type a straight {plain_form(char)} in its place, or leave the quotes out"
    if plain := plain_form(char):
        return f'write "{plain}"'
    return "type a plain space in its place" if char.isspace() else "type the word again"


def first_impostor(text: str) -> int | None:
    """Where `text` has an invisible character, a typographic sign, or a foreign letter in a Latin word."""
    for at, char in enumerate(text):
        if is_invisible(char) or plain_form(char):
            return at
    for word in _WORD.finditer(text):
        scripts = [unicodedata.name(char, "").partition(" ")[0] for char in word[0]]
        for at, script in enumerate(scripts, word.start()):
            if script in ("CYRILLIC", "GREEK") and "LATIN" in scripts:
                return at
    return None
