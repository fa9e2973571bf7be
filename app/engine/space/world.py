"""A card set's cities: the tour through them, the daily one, and the options that name them."""

from app.engine.chance import Chance
from app.engine.space.catalog import Catalog
from app.engine.space.dials import HUMAN_POSITIONS, MELTDOWN
from app.engine.space.options import Options
from app.engine.space.state import State
from app.engine.tours import Atlas, stops_through

PAR_ROUNDS = 15
POINTS_A_ROUND = 10


def atlas(catalog: Catalog) -> Atlas:
    cards = catalog.cards
    return Atlas(
        stops_through(list(catalog.cities)),
        tuple(card.id for card in cards.mutations),
        tuple(card.id for card in cards.scars),
        len(cards.alerts),
        _packs(catalog),
    )


def _packs(catalog: Catalog) -> tuple[tuple[str, ...], ...]:
    """There is one for each stack, and the other kinds are spread evenly over them."""
    decks = catalog.stacks, catalog.sheets, catalog.champions, catalog.plot_cards
    kinds = [[card for card in deck if card in catalog.second_box] for deck in decks]
    packs: list[tuple[str, ...]] = [()] * (len(kinds[0]) or any(kinds))
    for cards in kinds:
        for place, card in enumerate(cards):
            packs[place * len(packs) // len(cards)] += (card,)
    return tuple(packs)


def options_fault(catalog: Catalog, options: Options) -> str | None:
    cards = catalog.cards
    if options.city and options.city not in catalog.cities:
        known = f"They have: {', '.join(catalog.cities)}." if catalog.cities else "They have none."
        return f"These cards have no city `{options.city}`. {known}"
    if options.alert > len(cards.alerts):
        return f"These cards have {len(cards.alerts) or 'no'} alert levels."
    unknown = (
        {*options.mutations} - {card.id for card in cards.mutations}
        or {*options.scars} - {card.id for card in cards.scars}
        or {*options.extra_cards} - catalog.second_box
    )
    return f"These cards have no `{min(unknown)}` of that kind." if unknown else None


def of_the_day(catalog: Catalog, options: Options) -> Options:
    """The date picks a city, a mutation and a scar, in the big box. It overrides the rest."""
    if options.daily is None:
        return options
    chance, cards = Chance(f"daily/twist/{options.daily}"), catalog.cards
    cities, mutations, scars = (
        chance.shuffled(card.id for card in deck)[:1]
        for deck in (cards.cities, cards.mutations, cards.scars)
    )
    company = options.spelt_out().model_dump(include={"dares", "questions", "daily"})
    city = next(iter(cities), None)
    return Options(box="big", city=city, mutations=mutations, scars=scars, **company)


def score(state: State) -> int | None:
    """A daily game's. The way to the last token gives up to 100. A win adds speed and health."""
    if not state.daily:
        return None
    if state.status != "won":
        dealt = state.tokens * HUMAN_POSITIONS + max(state.city, state.defenders)
        return 100 * dealt // (state.tokens_needed * HUMAN_POSITIONS)
    health = sum(MELTDOWN - kaiju.damage for kaiju in state.kaijus) // len(state.kaijus)
    return 100 + POINTS_A_ROUND * max(PAR_ROUNDS - state.round, 0) + health
