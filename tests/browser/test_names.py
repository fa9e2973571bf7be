"""Long names are shortened so that they can still be told apart."""

import pytest

from app.cardsets.files import shipped_cards
from app.games import TITLES
from support.party import TV
from support.staging import Stage
from support.tapping import show

# What can be read of each name that is on show: the letters that end before the ellipsis.
AS_READ = """(names) => [...document.querySelectorAll("bdi")]
    .filter((place) => names.includes(place.textContent) && place.getClientRects().length)
    .map((place) => {
        const name = place.textContent;
        const frame = place.clientWidth ? place : place.parentElement;
        if (place.dataset.short || frame.scrollWidth <= frame.clientWidth) {
            return [name, place.dataset.short ?? name];
        }
        const share = frame.clientWidth / frame.scrollWidth;
        return [name, name.slice(0, Math.floor(name.length * share) - 1)];
    })"""
ALIKE = ["Captain Thunder", *(f"Captain Thunder {end}" for end in ("Red 1", "Red 2", "Blue 1"))]


@pytest.mark.parametrize(("seat", "viewport"), [(0, {"width": 320, "height": 568}), (None, TV)])
@pytest.mark.parametrize("game", ["space", "clash", "duel"])
def test_names_with_one_beginning_are_never_cut_to_the_same_text(party, game, seat, viewport):
    title = TITLES[game]
    names, rules = ALIKE[-title.seats[-1] :], title.with_cards(shipped_cards(title))
    state, _ = rules.setup(names, {}, "alike")
    page = show(party, Stage(title, rules, state, names, seat), viewport)

    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    seen = {tuple(pair) for pair in page.evaluate(AS_READ, names)}

    assert len(seen) == len({text for _, text in seen}), seen
