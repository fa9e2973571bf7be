"""The order of play: a round's phases, and the turns of its action phase."""

from app.engine.clash import events as e
from app.engine.clash import frames as f
from app.engine.clash import piles, scoring
from app.engine.clash.run import Run
from app.engine.clash.state import Cards
from app.engine.game import Seat


def begin_round(run: Run) -> None:
    state = run.state
    if state.round:
        state.marker += run.catalog.sheet.marker_step
    state.round += 1
    state.phase, state.passes = "action", 0
    for monster in state.monsters:
        monster.actions = 0
    run.tell(e.RoundBegan(state.round, state.marker))
    _give_turn(run, state.king)


def finish_action(run: Run, frame: f.Finish) -> None:
    seat, state, monster = frame.seat, run.state, run.monsters[frame.seat]
    card = run.catalog.cards[state.playing] if state.playing else None
    state.playing, state.target, state.passes = None, None, 0
    monster.actions += 1
    if card and card.enhancement:
        monster.enhancements += (card.id,)
        run.tell(e.Enhanced(seat, card.id))
    elif card:
        monster.discards += (card.id,)
    for defender in state.monsters:
        defender.discards, defender.defences = defender.discards + defender.defences, ()
    if card and card.momentum and run.can_act(seat):
        state.has_momentum = True
    else:
        _give_turn(run, state.left_of(seat))


def pass_turn(run: Run, seat: Seat) -> None:
    if run.state.has_momentum:
        run.tell(e.TurnEnded(seat))
    else:
        run.state.passes += 1
        run.tell(e.Passed(seat, is_forced=False))
    _give_turn(run, run.state.left_of(seat))


def refresh(run: Run, seat: Seat, discards: Cards) -> None:
    piles.discard(run.monsters[seat], *discards)
    run.tell(e.Discarded(seat, discards, "refresh"))
    run.state.undecided = tuple(other for other in run.state.undecided if other != seat)
    if not run.state.undecided:
        _close_round(run)


def end_round(run: Run, _: f.EndRound) -> None:
    if scoring.is_last_round(run):
        scoring.end(run)
    else:
        begin_round(run)


def _give_turn(run: Run, seat: Seat) -> None:
    """Pass for those who can do nothing else, and refresh once all have passed in a row."""
    state = run.state
    state.has_momentum = False
    while state.passes < len(state.monsters):
        if run.can_act(seat):
            state.turn = seat
            return
        state.passes += 1
        run.tell(e.Passed(seat, is_forced=True))
        seat = state.left_of(seat)
    state.phase = "refresh"
    may_discard = () if scoring.is_last_round(run) else state.turn_order
    state.undecided = tuple(seat for seat in may_discard if state.monsters[seat].hand)
    run.tell(e.RefreshBegan())
    if not state.undecided:
        _close_round(run)


def _close_round(run: Run) -> None:
    frames: list[f.Frame] = []
    for seat in run.state.turn_order:
        if run.has(seat, "recall") and not scoring.is_last_round(run):
            frames.append(f.ChooseStack(seat, is_optional=True))
        frames.append(f.Refill(seat))
    for seat in run.state.turn_order:
        frames.append(f.Gain(seat, run.bonus(seat, "income"), "income"))
        if run.has(seat, "forage"):
            frames.append(f.ChooseForage(seat))
    run.next(*frames, *map(f.BeginEvent, run.state.events), f.EndRound())
