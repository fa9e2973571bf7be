"""Dealing a game in which seat 0 can try one card at once."""

from collections.abc import Sequence
from typing import Final

from app.engine.game import Event
from app.engine.space.cards.box import Box
from app.engine.space.cards.kinds import CARD_RULES
from app.engine.space.cards.operations import At
from app.engine.space.cards.rules import Slots
from app.engine.space.cards.schema import (
    AnyCard,
    Back,
    Champion,
    Dial,
    PlotCard,
    Sheet,
    Skill,
    StackLabel,
)
from app.engine.space.champions import earn_token
from app.engine.space.deal import begin, dealt
from app.engine.space.dials import (
    AVAILABLE,
    CHARGED,
    FORMS,
    MELTDOWN,
    OVERDRIVE,
    POSITIONS,
    form_at,
    sectors_by_slot,
)
from app.engine.space.frames import DrawPlot, Scope
from app.engine.space.options import Options
from app.engine.space.resolve import run_on
from app.engine.space.run import Run
from app.engine.space.state import State

LEFT_SLOTS: Final = range(3)


def setup_for(
    box: Box, names: Sequence[str], options: Options, seed: str, key: tuple[str, str], tryout: str
) -> tuple[State, list[Event]]:
    card = _find(box, key, tryout)
    state = dealt(box, names, options, seed)
    _seat_sheets(box, state, card)
    _rig_hand(box, state, card, tryout)
    run = begin(box, state)
    if isinstance(card, Champion):
        # Its token comes on top of those to be won, and its entry is shown even on Easy.
        state.tokens_needed, state.entry_damage = state.tokens_needed + 1, True
        state.champion_deck = _on_top(card.id, state.champion_deck)
        earn_token(run, "city", Scope(card.id))
    elif isinstance(card, PlotCard):
        _draw(run, card, tryout)
    run_on(run)
    return state, run.events


def _find(box: Box, key: tuple[str, str], tryout: str) -> AnyCard:
    kind = CARD_RULES.kind(key[0])
    for card in box.cards.every_card():
        is_meant = kind and isinstance(card, kind.model) and card.id == key[1]
        if is_meant and tryout in CARD_RULES.face(card).tryouts:
            return card
    raise ValueError(f"The set has no {key[0]} `{key[1]}` that can be tried as `{tryout}`.")


def _on_top(card: str, deck: Sequence[str]) -> tuple[str, ...]:
    return (card, *(other for other in deck if other != card))


def _seat_sheets(box: Box, state: State, card: AnyCard) -> None:
    """Sheets that could lock the card or turn a dial before the first play are dealt last."""

    def meddles(sheet: str) -> bool:
        return any(isinstance(rule, Slots | At) for rule in box.sheets[sheet].passive)

    sheets: Sequence[str] = sorted(state.chance.shuffled(box.sheets), key=meddles)
    if isinstance(card, Sheet):
        sheets = _on_top(card.id, sheets)
    for kaiju, sheet in zip(state.kaijus, sheets, strict=False):
        kaiju.sheet = sheet


def _rig_hand(box: Box, state: State, card: AnyCard, tryout: str) -> None:
    kaiju = state.kaijus[0]
    match card:
        case StackLabel():
            _hand_over(state, card.id)
            _turn_until(box, state, AVAILABLE, LEFT_SLOTS)
        case Skill():
            stack = next(stack for stack in box.cards.skills if card in stack.skills)
            _hand_over(state, stack.id)
            sector = OVERDRIVE if tryout == "overdrive" else AVAILABLE
            _turn_until(box, state, sector, [stack.skills.index(card)])
        case Back():
            _hand_over(state, next(stack for stack, back in box.backs.items() if back == card.id))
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


def _turn_until(box: Box, state: State, sector: str, slots: Sequence[int]) -> None:
    """Give seat 0 the least damage at which the most of these slots, from 0, show `sector`."""
    kaiju = state.kaijus[0]

    def showing(setting: tuple[int, str]) -> int:
        damage, dial = setting
        return sum(sectors_by_slot(dial, damage % POSITIONS)[slot] == sector for slot in slots)

    # A base dial has no overdrive, and nobody else holds a dial of a higher form yet.
    if sector == OVERDRIVE:
        settings = [
            (at, dial) for at in range(CHARGED, MELTDOWN) for dial in box.dials[form_at(at)]
        ]
    else:
        settings = [(at, kaiju.dial) for at in range(CHARGED)]
    kaiju.damage, kaiju.dial = max(settings, key=showing)


def _draw(run: Run, card: PlotCard, tryout: str) -> None:
    run.state.plot_deck = _on_top(card.id, run.state.plot_deck)
    run.next(DrawPlot("hole" if tryout == "hole" else "device", Scope(card.id)))
