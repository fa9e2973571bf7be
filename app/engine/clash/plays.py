"""What a monster does on its turn: playing a card, or discarding one for a discard action.

Either includes its aim, so that a card stays hidden until its player has settled what it does.
"""

from collections.abc import Iterator

from app.engine.clash import effects, piles, questions
from app.engine.clash import events as e
from app.engine.clash import frames as f
from app.engine.clash.cards.monsters import MonsterCard
from app.engine.clash.cards.operations import Steps
from app.engine.clash.choice import Choice
from app.engine.clash.run import Position, Run
from app.engine.game import Action, Kind, Seat
from app.engine.kit.state import without

Aimed = f.ChooseMove | f.ChooseAttack | f.ChooseThrow


def actions(at: Position, seat: Seat, clock: str) -> Iterator[Action]:
    hand = dict.fromkeys(at.monsters[seat].hand)
    for card in hand:
        head, tap = f"{clock}:play:{card}", f"card:{card}"
        for aim in card_aims(at, seat, at.catalog.cards[card]):
            action_id = f"{head}:{aim.key}" if aim.key else head
            yield Action(action_id, Kind.PLAY, aim.label, card=card, taps=(tap, *aim.taps))
    for slot in range(2):
        aims, tap = discard_aims(at, seat, slot), f"discard_action:{slot}"
        for card in hand:
            head, first = f"{clock}:{tap}:{card}", (tap, f"card:{card}")
            for aim in aims:
                action_id = f"{head}:{aim.key}" if aim.key else head
                yield Action(action_id, Kind.PLAY, aim.label, value=card, taps=first + aim.taps)


def obstacle(at: Position, seat: Seat, card: MonsterCard) -> str:
    """Say what keeps a card from being played wherever its monster stands, if anything does."""
    monster = at.monsters[seat]
    if not card.is_playable:
        return f"You can play {card.name} only when you are attacked."
    if card.cost > monster.energy:
        return too_costly(card, monster.energy)
    if card.id in monster.enhancements:
        return f"You have {card.name} in play already."
    return ""


def too_costly(card: MonsterCard, energy: int) -> str:
    return f"Not enough energy: {card.name} costs {card.cost}, and you have {energy}."


def card_aims(at: Position, seat: Seat, card: MonsterCard) -> list[Choice]:
    return [] if obstacle(at, seat, card) else _aims(at, seat, card.effects, f"Play {card.name}")


def discard_aims(at: Position, seat: Seat, slot: int) -> list[Choice]:
    action = at.catalog.mats[at.monsters[seat].id].discard_actions[slot]
    return _aims(at, seat, action.effects, action.name)


def aimed(steps: Steps, seat: Seat) -> Aimed | None:
    """Return the first move, attack or throw. No step that may come before it changes the city."""
    frames = effects.frames_of(steps, seat)
    return next((frame for frame in frames if isinstance(frame, Aimed)), None)


def play(run: Run, seat: Seat, card: MonsterCard, aim: Choice) -> None:
    monster = run.monsters[seat]
    monster.hand = without(monster.hand, card.id)
    monster.energy -= card.cost
    run.state.playing = card.id
    run.tell(e.Played(seat, card.id, card.cost))
    barrage = [f.Barrage(seat, card.id)] if card.barrage else []
    run.next(*_frames(card.effects, seat, "card", aim), *barrage, f.Finish(seat))


def discard(run: Run, seat: Seat, slot: int, card: str, aim: Choice) -> None:
    piles.discard(run.monsters[seat], card)
    run.tell(e.DiscardActionTaken(seat, card, slot))
    steps = run.catalog.mats[run.monsters[seat].id].discard_actions[slot].effects
    run.next(*_frames(steps, seat, "discard_action", aim), f.Finish(seat))


def _aims(at: Position, seat: Seat, steps: Steps, label: str) -> list[Choice]:
    question = aimed(steps, seat)
    return questions.choices(at, question) if question else [Choice("", label, (), None)]


def _frames(steps: Steps, seat: Seat, source: f.Source, aim: Choice) -> list[f.Frame]:
    frames = effects.frames_of(steps, seat, source)
    if aim.then and (question := aimed(steps, seat)):
        frames[frames.index(question)] = aim.then
    return frames
