"""What a line is for, in a translator's words."""

from nucleum.backends.text.grammar import humanized

_BY_SECTION = {
    "packs": "The name of the pack {id}, or what to do with its boards",
    "adjectives": "An adjective. Write {{noun}} where the noun goes, unless that is straight after it",
    "fields": "The label of a field on a component",
    "predicates": "What is said of a thing, after its name",
    "icons": "What an icon means, in a legend",
}
_PHRASES = {
    "log": "A line of the game's log, or a part of one",
    "play": "In the terminal game",
    "web": "In the browser",
    "table": "At the table in the browser",
    "companion": "On the companion page",
}
_BY_PART = {
    "name": "The name of {entry}",
    "one": "{entry}, in the singular",
    "many": "{entry}, in the plural",
    "in": "How to say that something is in or on {entry}",
    "ruling": "A house ruling on {entry}",
    "about": "The rules of {entry}, in prose",
    "brief": "One line on {entry}, for a card to glance at",
    "steps": "A step of {entry}",
    "options": "An option of {entry}",
    "prefer": "A preference of {entry}",
    "says": "How sentences say {entry}. A command starts with its verb",
    "with": "What is added in brackets after {entry}",
    "asks": "A question that {entry} puts to a player",
    "labels": "The label of a choice in {entry}",
    "after": "The opening of a sentence about an ability that follows {entry}",
    "log": "In the game's log, for {entry}",
    "companion": "On the companion page, for {entry}",
    "notices": "A notice between turns, on {entry}",
    "modified": "An ability that raises {entry}",
    "lowered": "An ability that lowers {entry}",
    "called": "How each of {entry} is named",
    "fields": "The label of a field of {entry}",
    "columns": "A column's heading in {entry}",
}


def context_of(key: str) -> str:
    section, id, part = [*key.split("."), "", ""][:3]
    entry = f'the {section.removesuffix("s").replace("_", " ")} "{humanized(id)}"'
    if section == "phrases":
        return _PHRASES.get(id, "A phrase that sentences and pages are built from")
    if section in _BY_SECTION and (section != "adjectives" or not part):
        return _BY_SECTION[section].format(id=id)
    told = _BY_PART.get(part, "A way of wording {entry}").format(entry=entry)
    return told[0].upper() + told[1:]
