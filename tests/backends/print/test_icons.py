import pytest
from support import composer, pack

from nucleum.front.check.svg import BadIcon, cleaned


def icon(inside, attributes=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" {attributes}>{inside}</svg>'


@pytest.mark.parametrize(
    "svg",
    [
        icon("<script>1</script>"),
        icon("", 'onload="1"'),
        icon('<image href="other.png"/>'),
        icon('<use href="other.svg#a"/>'),
        icon('<rect fill="url(other.svg#a)"/>'),
        icon('<style>@import "other.css";</style>'),
        icon("<foreignObject/>"),
        '<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>' + icon("<text>&a;</text>"),
        "no drawing",
    ],
)
def test_an_icon_can_only_draw(svg):
    with pytest.raises(BadIcon):
        cleaned(svg)


def test_what_a_drawing_program_adds_is_dropped():
    saved = icon('<metadata>mine</metadata><i:view/><rect i:label="a" width="3"/>', 'xmlns:i="urn:drawing"')
    assert cleaned(saved) == icon('<rect width="3"></rect>').replace('" >', '">')


@pytest.mark.parametrize(
    ("reward", "signs"),
    [
        ("gain 3 vp, 2 thaler", "3 vp · 2 thaler"),
        ("either gain 1 worker or unlock(2)", "1 worker / technology 2"),
        ("gain 2 vp; gain (my vp) thaler", "2 vp · thaler × vp"),
        ("gain (my vp) thaler, 2 vp", "thaler × vp · 2 vp"),
        ("gain 2 vp, (my vp) thaler", ""),
        ("gain 1 vp; move first(mine) to box", ""),
    ],
)
def test_a_strip_pictures_all_of_an_effect_or_none(reward, signs):
    made = composer(pack(f"patch:\n  contracts.C08.reward: {reward}"))
    contract = next(each for each in made.ruleset.components() if each.id == "C08")
    assert " ".join(sign.value for sign in made.strips.fact(contract, "reward")) == signs
