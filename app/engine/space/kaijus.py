"""What can happen to one kaiju: its dial turns, it is stunned, it gets another sheet."""

from typing import Final

from app.engine.game import Seat
from app.engine.space import events
from app.engine.space.catalog import Catalog
from app.engine.space.dials import MELTDOWN, POSITIONS, UNSTABLE, Form, form_at
from app.engine.space.frames import OfferTurn, SetDial
from app.engine.space.lasting import begin_passive, end_passive, holding
from app.engine.space.questions import DECLINE, Choice, decide, gets_offer
from app.engine.space.run import Run
from app.engine.space.state import State

MOST_ACTIVATIONS: Final = 5
"""In a turn. Each new sheet brings one, so passives that swap sheets could go on for ever."""


def step_clockwise(run: Run, seat: Seat, steps: int) -> None:
    """Turn the dial by damage, until the game is lost."""
    state, kaiju = run.state, run.state.kaijus[seat]
    for _ in range(steps):
        kaiju.damage += 1
        if kaiju.damage == MELTDOWN:
            kaiju.damage = UNSTABLE
            kaiju.meltdowns += 1
            run.tell(events.MeltedDown(seat))
            stun(run, seat, "")
        elif kaiju.damage % POSITIONS == 0:
            _swap_dial(run, seat, healing=False)
            if all(other.damage >= UNSTABLE for other in state.kaijus):
                state.status = "lost"
                run.tell(events.Lost())
                break


def step_back(run: Run, seat: Seat, steps: int) -> None:
    kaiju = run.state.kaijus[seat]
    for _ in range(steps):
        kaiju.damage -= 1
        if kaiju.damage % POSITIONS == POSITIONS - 1:
            _swap_dial(run, seat, healing=True)


def _swap_dial(run: Run, seat: Seat, healing: bool) -> None:
    kaiju = run.state.kaijus[seat]
    form = form_at(kaiju.damage)
    kaiju.dial = run.state.chance.pick(spare_dials(run.catalog, run.state, seat, form))
    run.tell(events.Transformed(seat, form, healing))


def spare_dials(catalog: Catalog, state: State, seat: Seat, form: Form) -> list[str]:
    """Return the dials of a form that no other kaiju holds."""
    spares = catalog.dials[form].copy()
    for other, kaiju in enumerate(state.kaijus):
        if other != seat and form_at(kaiju.damage) == form and kaiju.dial in spares:
            spares.remove(kaiju.dial)
    return spares


def stun(run: Run, seat: Seat, card: str) -> bool:
    """Return whether that changed anything."""
    state = run.state
    if immunity := holding(state, "be_stunned", seat):
        run.tell(events.Prevented(seat, "be_stunned", immunity[0].card))
    elif not state.is_stunned(seat):
        state.kaijus[seat].stunned_until = state.next_kaiju_turn + 1
        run.tell(events.Stunned(seat, card))
        return True
    return False


def swap_sheet(run: Run, seat: Seat, card: str) -> None:
    state, kaiju = run.state, run.state.kaijus[seat]
    taken = {other.sheet for other in state.kaijus}
    end_passive(state, kaiju.sheet)
    sheets = run.catalog.in_box(run.catalog.sheet_cards, state.extra_sheets)
    kaiju.sheet = state.chance.pick([sheet for sheet in sheets if sheet not in taken])
    kaiju.passive_used = kaiju.activations >= MOST_ACTIVATIONS
    run.tell(events.SheetSwapped(seat, kaiju.sheet, card))
    begin_passive(run, kaiju.sheet, run.catalog.sheet_cards[kaiju.sheet].passive, seat)


def offer_turn(run: Run, frame: OfferTurn) -> None:
    seat, scope = frame.seat, frame.scope
    if not gets_offer(run, scope.you, scope):
        return
    now = run.state.kaijus[seat].position
    choices: list[Choice] = [
        (to, f"{'Forward' if to > now else 'Back'} to {to}", (SetDial(seat, to, scope.card),))
        for to in range(POSITIONS)
        if 0 < abs(to - now) <= frame.up_to
    ]
    prompt = f"Turn {run.state.names[seat]}'s dial from {now}?"
    decide(run, scope.you, "dial", prompt, scope.card, [*choices, DECLINE])


def set_dial(run: Run, frame: SetDial) -> None:
    kaiju = run.state.kaijus[frame.seat]
    before = kaiju.damage
    kaiju.damage += frame.position - kaiju.position
    run.tell(events.DialTurned(frame.seat, before, kaiju.damage, frame.position, frame.card))
