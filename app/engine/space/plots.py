"""Plot devices, holes and twists."""

from app.engine.space import events
from app.engine.space.cards.terms import PlotSide
from app.engine.space.frames import DrawPlot, Perform, ReturnPlot, Scope
from app.engine.space.run import Run
from app.engine.space.state import Plot

OTHER_SIDE: dict[PlotSide, PlotSide] = {"device": "hole", "hole": "device"}


def draw(run: Run, frame: DrawPlot) -> None:
    state, plots = run.state, run.catalog.plot_cards
    if all(plots[card].twist for card in state.plot_deck):
        run.tell(events.Fizzled("no plot card is left to draw", frame.scope.card))
        return
    card, state.plot_deck = state.plot_deck[0], state.plot_deck[1:]
    state.plots_unseen = max(state.plots_unseen - 1, 0)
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
