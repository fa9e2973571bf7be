"""Plot devices, holes and twists."""

from msgspec.structs import replace

from app.engine.space import events
from app.engine.space.cards.terms import PlotSide
from app.engine.space.frames import DrawPlot, LookAtPlots, MovePlot, Perform, ReturnPlot, Scope
from app.engine.space.questions import Choice, decide
from app.engine.space.run import Run
from app.engine.space.state import Plot

OTHER_SIDE: dict[PlotSide, PlotSide] = {"device": "hole", "hole": "device"}
PLACES = ("first", "second", "third", "fourth")


def draw(run: Run, frame: DrawPlot) -> None:
    state, plots = run.state, run.catalog.plot_cards
    if all(plots[card].twist for card in state.plot_deck):
        run.tell(events.Fizzled("no plot card is left to draw", frame.scope.card))
        return
    card, state.plot_deck = state.plot_deck[0], state.plot_deck[1:]
    state.plots_unseen = max(state.plots_unseen - 1, 0)
    for kaiju in state.kaijus:
        if kaiju.plots_seen:
            kaiju.plots_seen -= 1
    if plots[card].twist:
        state.plot_deck += (card,)
        run.tell(events.Twisted(OTHER_SIDE[frame.side]))
        run.next(DrawPlot(OTHER_SIDE[frame.side], frame.scope, not frame.twisted))
        return
    state.last_plot = Plot(card, frame.side, frame.twisted)
    run.tell(events.PlotDrawn(card, frame.side))
    # The scope has no `you`: whoever drew the card, its damage is dealt by no kaiju.
    scope = Scope(f"{card}/{frame.side}", fired=frame.scope.fired)
    run.next(Perform(f"{scope.card}/effects", scope), ReturnPlot(card))


def put_back(run: Run, frame: ReturnPlot) -> None:
    run.state.plot_deck += (frame.card,)


def look(run: Run, frame: LookAtPlots) -> None:
    state, count = run.state, min(frame.count, len(run.state.plot_deck))
    if count < 2:
        run.tell(events.Fizzled("too few plot cards are left to reorder", frame.card))
        return
    for seat, kaiju in enumerate(state.kaijus):  # What others knew of the order no longer holds.
        kaiju.plots_seen = max(kaiju.plots_seen, count) if seat == frame.seat else 0
    state.plots_unseen = max(state.plots_unseen, count)
    run.tell(events.Peeked(frame.seat, count, frame.card))
    _ask_for_place(run, MovePlot(frame.seat, 0, 0, count, frame.card))


def move(run: Run, frame: MovePlot) -> None:
    deck = list(run.state.plot_deck)
    deck.insert(frame.place, deck.pop(frame.origin))
    run.state.plot_deck = tuple(deck)
    if frame.place + 2 < frame.count:
        _ask_for_place(run, replace(frame, place=frame.place + 1))


def _ask_for_place(run: Run, frame: MovePlot) -> None:
    """Ids and labels are public, so they name places. Only the player's view has the cards."""
    choices: list[Choice] = [
        (origin, f"The {PLACES[origin]} card", (replace(frame, origin=origin),))
        for origin in range(frame.place, frame.count)
    ]
    prompt = f"Which plot card should come {PLACES[frame.place]}?"
    decide(run, frame.seat, "plot", prompt, frame.card, choices)
