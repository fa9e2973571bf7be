"""What a move is certain to do, or for a re-roll its odds."""

from itertools import takewhile

from app.engine.chance import Chance
from app.engine.game import Branch, Event, Preview
from app.engine.kday import events as e
from app.engine.kday import moves, objectives
from app.engine.kday.board import Board
from app.engine.kday.cities import army_at_nightfall
from app.engine.kday.dice import decode_dice
from app.engine.kday.narration import narrate
from app.engine.kday.odds import odds
from app.engine.kday.state import State
from app.engine.words import counted


def preview(board: Board, state: State, action_id: str) -> Preview:
    action = moves.find(board, state, action_id)
    if state.roll and moves.verb_of(action) == "reroll":
        chances = odds(board, state, state.roll, decode_dice(action.value))
        branches = (Branch(goal, Preview(), (ways, out_of)) for goal, ways, out_of in chances)
        return Preview(branches=tuple(branches))

    guess = state.copy()
    guess.chance = Chance("preview")
    run = moves.apply(board, guess, action_id)
    certain = list(takewhile(lambda event: not event.by_chance, run.events))
    entries = tuple(narrate(board, state, certain))
    if len(certain) < len(run.events):
        return Preview(entries, then=_chance_in(board, run.events[len(certain)]))
    is_move = moves.verb_of(action) == "move"
    return Preview(entries, _perils(board, run.state) if is_move or run.state.ending else ())


def _chance_in(board: Board, event: Event) -> str:
    match event:
        case e.Rolled():
            return f"Roll {event.fresh} dice."
        case e.FoeRolled():
            return f"{board.names[event.foe]} rolls its dice."
        case e.AirStrike():
            return "The air strike is rolled."
        case e.SpecialUsed():
            damage = board.sheet.ray if event.special == "ray" else board.sheet.tail_sweep
            return f"Roll for {min(damage)} to {max(damage)} damage."
    return "The hunters roll to move." if board.is_pacific else "The guardian rolls to move."


def _perils(board: Board, after: State) -> tuple[str, ...]:
    if after.ending:
        return () if after.ending == "won" else ("This loses the game.",)
    if after.battle:
        return ()
    if post := after.post_at(after.space):
        toll = objectives.battle_toll(board, after)
        extra = f" It costs {toll} health at the outset." if toll else ""
        return (f"{board.names[post.foe]} is there, and you will have to battle it.{extra}",)
    if army := army_at_nightfall(after):
        return (
            f"End the day there, and {counted(army, 'army unit')} will cost you {army} health.",
        )
    return ()
