"""Shipped sets, altered at random into playable ones that nobody would design."""

from contextlib import suppress
from random import Random

from app.engine.game import BadCardsError
from support.schema_values import SchemaValues, between
from tests.games.kday.boxes import box

LONGEST_GAME = 6
"""In days, which keeps the planner quick."""


def odd_game(title, rng: Random):
    """The alterations know little of the checks, so it is the checks that keep a set playable."""
    while True:
        with suppress(BadCardsError):
            return title.with_cards(_Alterer(title, rng).altered())


class _Values(SchemaValues):
    def number(self, least, most):
        """Deadlines are drawn from the days that are played."""
        return super().number(least, LONGEST_GAME if most == 30 else most)


class _Alterer:
    def __init__(self, title, rng):
        self.rules, self.rng, self.document = title.cards, rng, box(title)

    def altered(self):
        rng, document = self.rng, self.document
        for part, cards in document.items():
            least = 0 if part in ("walls", "tracks") else 1
            document[part] = rng.sample(cards, between(rng, least, len(cards)))
        self.ids = {"city": [c["id"] for c in document["cities"]]}
        self.ids["site"] = [site["id"] for site in document["sites"]]
        for kind in self.rules.kinds:
            values = _Values(kind.model.model_json_schema(), rng, self.ids)
            for card in document[kind.field]:
                for name, field in values.schema["properties"].items():
                    if name not in ("id", "name", "art", "x", "y") and rng.random() < 0.6:
                        card[name] = values.of(field)
        document["sheets"][0]["days"] = between(rng, 1, LONGEST_GAME)
        self.redraw_the_map()
        for part in {"events", "missions"} & document.keys():
            document[part] = [card for card in document[part] if self.is_on_the_map(card)]
        return document

    def redraw_the_map(self):
        rng, document = self.rng, self.document
        cities, sites = document["cities"], document["sites"]
        for city, number in zip(cities, rng.sample(range(1, 19), len(cities)), strict=True):
            city["number"] = number
        for site in sites:
            site["starts_on"] = []
        starts = sites[: between(rng, 1, len(sites))]
        for roll in range(1, 7):
            rng.choice(starts)["starts_on"].append(roll)
        spaces = rng.sample(cities + sites, len(cities + sites))
        for at, space in enumerate(spaces):
            earlier = rng.sample(spaces[:at], min(at, rng.choice([1, 1, 2])))
            space["links"] = [other["id"] for other in earlier]
        if "walls" not in document:
            return
        routes = [(space["id"], link) for space in spaces for link in space["links"]]
        ends = zip(document["walls"], rng.sample(routes, len(routes)), strict=False)
        document["walls"] = [wall | {"city": one, "beyond": other} for wall, (one, other) in ends]
        free = [s["id"] for s in spaces if not s.get("starts_on") and s.get("terrain") != "breach"]
        del document["tracks"][len(free) // 7 :]
        for track in document["tracks"]:
            track["stops"] = [{"spaces": [free.pop()]} for _ in range(6)]
            rng.choice(track["stops"])["spaces"].append(free.pop())

    def is_on_the_map(self, card):
        terms = card["terms"]
        if "worth" in terms:
            terms.update(worth=self.document["cities"][0]["points"], count=1)
        named = terms.get("cities", [terms["city"]] if "city" in terms else [])
        return set(named) <= set(self.ids["city"])
