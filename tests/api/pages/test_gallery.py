from markupsafe import escape

from tests.engine.shipped import GAME

CATALOG = GAME.catalog
FRONTS = {card for stack in CATALOG.stacks.values() for card in stack.skills}


def test_the_gallery_has_every_card(visitor):
    plots = [face for plot in CATALOG.plots.values() for face in plot.values()]
    gallery = visitor.get("/cards").text

    for face in [*CATALOG.sheets.values(), *CATALOG.skills.values(), *plots]:
        assert escape(face.name) in gallery
        assert escape(face.text) in gallery
    assert all(escape(skill.overdrive) in gallery for skill in CATALOG.skills.values())
    assert all(escape(champion.name) in gallery for champion in CATALOG.champions.values())


def test_backs_are_shut_away_in_an_order_that_says_nothing_of_their_stacks(visitor):
    names = [face.name for card, face in CATALOG.skills.items() if card not in FRONTS]
    headings = [f"{escape(name)}</h3>" for name in sorted(names, key=str.lower)]

    on_show, shut = visitor.get("/cards").text.split("<details>")

    assert not any(heading in on_show for heading in headings)
    assert sorted(headings, key=shut.index) == headings
