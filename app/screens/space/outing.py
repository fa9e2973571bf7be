"""Where a table's options lead: the city, and the cards that come along."""

from app.engine.space.catalog import Catalog
from app.engine.space.options import Options
from app.engine.space.world import of_the_day
from app.screens.tour import Outing

SET_BY_THE_DAY = ("difficulty", "tokens_needed", "entry_damage")


def outing(catalog: Catalog, chosen: Options) -> Outing:
    options = of_the_day(catalog, chosen)
    city = catalog.cities.get(options.city or "")
    return Outing(
        city=options.city if city else None,
        city_name=city.name if city else None,
        daily=options.daily,
        box=options.box,
        mutations=tuple(card for card in options.mutations if card in catalog.traits),
        scars=tuple(card for card in options.scars if card in catalog.traits),
        alerts=tuple(card.id for card in catalog.cards.alerts[: options.alert]),
        overrides=SET_BY_THE_DAY if options.daily else (),
    )
