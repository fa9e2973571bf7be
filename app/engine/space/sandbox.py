"""Dealing a game in which seat 0 can try one card at once."""

from collections.abc import Sequence
from typing import Final

from app.engine.kit.rules import Tryout
from app.engine.space import bosses, events
from app.engine.space.cards.operations import At, When
from app.engine.space.cards.rules import Slots
from app.engine.space.cards.schema import (
    AnyCard,
    Back,
    Boss,
    Champion,
    Dial,
    PlotCard,
    Sheet,
    Skill,
    StackLabel,
    Trait,
)
from app.engine.space.catalog import Catalog
from app.engine.space.champions import earn_token
from app.engine.space.deal import begin, dealt
from app.engine.space.dials import (
    AVAILABLE,
    CHARGED,
    FORMS,
    MELTDOWN,
    OVERDRIVE,
    POSITIONS,
    UNSTABLE,
    form_at,
    sectors_by_slot,
)
from app.engine.space.frames import DrawPlot, Flip, Scope
from app.engine.space.kaijus import spare_dials, stun
from app.engine.space.lasting import begin_passive
from app.engine.space.options import Options
from app.engine.space.resolve import run_on
from app.engine.space.run import Run
from app.engine.space.sandbox_needs import Need, needs_of
from app.engine.space.stacks import flip
from app.engine.space.state import Play, State

LEFT_SLOTS: Final = range(3)
SOME_DAMAGE: Final = 5
"""The most that leaves a kaiju in base form."""
SOME_TOKENS: Final = 4


def setup_for(
    catalog: Catalog, names: Sequence[str], options: Options, seed: str, tried: Tryout
) -> Run:
    card, tryout, staged = tried
    needs = needs_of(_playable_from(catalog, card)) if staged else set()
    state = dealt(catalog, names, _options_for(catalog, options, card, needs), seed)
    if isinstance(card, Trait):
        state.traits = tuple(dict.fromkeys((*state.traits, card.id)))
    _seat_sheets(catalog, state, card)
    _damage_dials(catalog, state, needs)
    _rig_hand(catalog, state, card, tryout)
    run = begin(catalog, state)
    _stage_the_past(run, card, needs)
    if "boss" in needs and state.location and not isinstance(card, Boss):
        state.tokens_needed = max(state.tokens_needed, 2)
        state.tokens = bosses.arrives_at(state)
        waiting = len(state.agenda)
        bosses.arrive(run, ())
        if isinstance(card, Back):  # The boss's entry would turn the dial away from the skill.
            del state.agenda[waiting:]
    if isinstance(card, Champion):
        # Its token comes on top of those to be won, and its entry is shown even on Easy.
        state.tokens_needed, state.entry_damage = state.tokens_needed + 1, True
        state.champion_deck = _on_top(card.id, state.champion_deck)
        earn_token(run, "city", Scope(card.id))
    elif isinstance(card, Boss):
        state.tokens_needed = max(state.tokens_needed, 2)
        state.tokens, state.entry_damage = bosses.arrives_at(state) - 1, True
        earn_token(run, "city", Scope(card.id))
    elif isinstance(card, PlotCard):
        _draw(run, card, tryout)
    run_on(run)
    return run


def _options_for(catalog: Catalog, options: Options, card: AnyCard, needs: set[Need]) -> Options:
    """Go to the card's city, or put it in the box. What belongs to a tour gets the first city."""
    for city in catalog.cards.cities:
        if card.id in (city.id, city.boss.id):
            return options.model_copy(update={"city": city.id})
    if (isinstance(card, Trait) or "boss" in needs) and not options.city:
        options = options.model_copy(update={"city": next(iter(catalog.cities), None)})
    stacks = (stack.id for stack in catalog.cards.skills if card in (*stack.skills, stack.back))
    return options.model_copy(update={"extra_cards": (card.id, *stacks)})


def _playable_from(catalog: Catalog, card: AnyCard) -> Sequence[AnyCard]:
    if isinstance(card, StackLabel):
        return next(stack.skills for stack in catalog.cards.skills if stack.id == card.id)
    return (card,)


def _on_top(card: str, deck: Sequence[str]) -> tuple[str, ...]:
    return (card, *(other for other in deck if other != card))


def _seat_sheets(catalog: Catalog, state: State, card: AnyCard) -> None:
    """Sheets that could lock the card or turn a dial before the first play are dealt last."""

    def meddles(sheet: str) -> bool:
        return any(isinstance(rule, Slots | At) for rule in catalog.sheet_cards[sheet].passive)

    in_box = catalog.in_box(catalog.sheet_cards, state.extra_sheets)
    sheets: Sequence[str] = sorted(state.chance.shuffled(in_box), key=meddles)
    if isinstance(card, Sheet):
        sheets = _on_top(card.id, sheets)
    for kaiju, sheet in zip(state.kaijus, sheets, strict=False):
        kaiju.sheet = sheet


def _damage_dials(catalog: Catalog, state: State, needs: set[Need]) -> None:
    damage = SOME_DAMAGE if "damaged_kaijus" in needs else 0
    for kaiju in state.kaijus:
        kaiju.damage, kaiju.hurt = damage, "hurt" in needs
    for seat, who in enumerate(("tester", "mate")):
        # With two unstable kaijus, the game could be lost before it began.
        is_unstable = f"unstable_{who}" in needs and state.kaijus[0].damage < UNSTABLE
        if is_unstable or f"charged_{who}" in needs:
            kaiju = state.kaijus[seat]
            kaiju.damage = UNSTABLE if is_unstable else kaiju.damage + CHARGED
            kaiju.dial = catalog.dials[form_at(kaiju.damage)][seat]
    if "damaged_humans" in needs:
        state.city = state.defenders = SOME_DAMAGE


def _stage_the_past(run: Run, card: AnyCard, needs: set[Need]) -> None:
    """Put in place what a game in progress would have: a token, a champion, a mate's play."""
    catalog, state = run.catalog, run.state
    others = [catalog.champion_cards[other] for other in state.champion_deck if other != card.id]
    if needs & {"token", "champion"}:
        state.tokens, state.tokens_needed = 1, state.tokens_needed + 1
        state.has_earned_token = True
    if needs & {"token", "champion"} and others:
        # One that only reacts to things is the least likely to get in the card's way.
        champion = max(others, key=lambda c: all(isinstance(rule, When) for rule in c.passive))
        state.champions = (champion.id,)
        state.champion_deck = _on_top(champion.id, state.champion_deck)[1:]
        run.tell(events.ChampionEntered(champion.id))
        begin_passive(run, champion.id, champion.passive)
    if "tokens" in needs:
        state.tokens, state.tokens_needed = SOME_TOKENS, state.tokens_needed + SOME_TOKENS
    if "destroyed" in needs and (spares := [c.id for c in others if c.id in state.champion_deck]):
        state.destroyed = (spares[0],)
        state.champion_deck = _on_top(spares[0], state.champion_deck)[1:]
    if "stunned_mate" in needs and "able_mate" not in needs:
        stun(run, 1, "")
    if "flipped_mate" in needs:
        flip(run, Flip(1, "right"))
    if needs & {"earlier_play", "earlier_hits"}:
        mate = state.kaijus[1]
        mate.plays, mate.played = 0, 1
        skills = [
            skill
            for stack in catalog.cards.skills
            for skill in stack.skills
            if stack.id in state.backs and skill.id in catalog.copyable
        ]
        if skill := min(skills, key=lambda each: len(needs_of([each])), default=None):
            state.copyable, state.last_play = skill.id, Play(1, skill.id, overdrive=False)
            state.previous_play = Play(1, skill.id, overdrive="earlier_hits" in needs)
    if "earlier_hits" in needs:
        state.city_hits, state.defenders_hits, state.previous_damage = 1, 1, 2


def _rig_hand(catalog: Catalog, state: State, card: AnyCard, tryout: str) -> None:
    kaiju = state.kaijus[0]
    match card:
        case StackLabel():
            _hand_over(state, card.id)
            _turn_until(catalog, state, AVAILABLE, LEFT_SLOTS)
        case Skill():
            stack = next(stack for stack in catalog.cards.skills if card in stack.skills)
            _hand_over(state, stack.id)
            sector = OVERDRIVE if tryout == "overdrive" else AVAILABLE
            _turn_until(catalog, state, sector, [stack.skills.index(card)])
        case Back():
            _hand_over(
                state, next(stack for stack, back in catalog.backs.items() if back == card.id)
            )
            kaiju.flipped = ("left",)
            for onlooker in state.kaijus:
                onlooker.seen_backs = (kaiju.left,)
        case Dial():
            holders = (other for other in state.kaijus if other.dial == card.sectors)
            if card.form == "base":
                next(holders, kaiju).dial = kaiju.dial
            kaiju.dial, kaiju.damage = card.sectors, POSITIONS * FORMS.index(card.form)


def _hand_over(state: State, stack: str) -> None:
    """Swap seat 0's left stack with `stack`, wherever that lies."""
    swap = {stack: state.kaijus[0].left, state.kaijus[0].left: stack}
    state.skill_deck = tuple(swap.get(other, other) for other in state.skill_deck)
    for kaiju in state.kaijus:
        kaiju.left = swap.get(kaiju.left, kaiju.left)
        kaiju.right = swap.get(kaiju.right, kaiju.right)


def _turn_until(catalog: Catalog, state: State, sector: str, slots: Sequence[int]) -> None:
    """Turn seat 0's dial as little as will make the most of these slots, from 0, show `sector`."""
    kaiju = state.kaijus[0]

    def merit(setting: tuple[int, str]) -> tuple[bool, bool, int, int]:
        damage, dial = setting
        sectors = sectors_by_slot(dial, damage % POSITIONS)
        showing = sum(sectors[slot] == sector for slot in slots)
        keeps_form = form_at(damage) == form_at(kaiju.damage)
        return showing > 0, keeps_form, showing, -abs(damage - kaiju.damage)

    settings = [
        (damage, dial)
        for damage in range(min(kaiju.damage, 1), MELTDOWN)  # Damage to heal is kept.
        for dial in spare_dials(catalog, state, 0, form_at(damage))
    ]
    kaiju.damage, kaiju.dial = max(settings, key=merit)


def _draw(run: Run, card: PlotCard, tryout: str) -> None:
    run.state.plot_deck = _on_top(card.id, run.state.plot_deck)
    run.next(DrawPlot("hole" if tryout == "hole" else "device", Scope(card.id)))
