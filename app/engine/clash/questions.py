"""The answers to each question, and the words in which the whole table hears it asked.

Answers are worked out when they are wanted and never stored, so a frame holds no secret.
"""

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

from app.engine.clash import aims, combat
from app.engine.clash import frames as f
from app.engine.clash.cards.terms import HAND_LIMIT, PIECES
from app.engine.clash.choice import Choice
from app.engine.clash.run import Position
from app.engine.game import Kind

Topic: TypeAlias = Literal[
    "move", "attack", "throw", "push", "between", "wreck", "defence", "fetch", "stack", "sifted",
    "peek", "forage", "route", "loss", "discard",
]  # fmt: skip


class Form(NamedTuple):
    """One kind of question."""

    topic: Topic
    choices: Callable[[Position, Any], Iterator[Choice]]
    words: str
    """What is being chosen."""


def choices(at: Position, question: f.Question) -> list[Choice]:
    return list(FORMS[type(question)].choices(at, question))


def prompt(at: Position, question: f.Question) -> str:
    name = at.name(question.seat)
    match question:
        case f.ChooseDefence():
            attacker = at.name(question.attacker)
            rest = " A full block stops the rest." * combat.has_more_in_store(at, question)
            return f"{name} may defend against {question.value} damage from {attacker}.{rest}"
        case f.ChooseRoute():
            return f"{name} chooses where the {at.state.vehicle(question.vehicle).kind} goes."
    return f"{name} chooses {FORMS[type(question)].words}."


def hides_its_answers(at: Position, question: f.Question) -> bool:
    """Whether skipping it for having one answer would tell the table about hidden cards."""
    monster = at.monsters[question.seat]
    match question:
        case f.ChooseDefence():
            return bool(monster.hand)
        case f.ChooseDiscard():
            return len(monster.hand) > 1
        case f.ChooseSifted():
            return len(monster.sifted) > 1
    return False


def _defences(at: Position, ask: f.ChooseDefence) -> Iterator[Choice]:
    monster = at.monsters[ask.seat]
    for card in map(at.catalog.cards.__getitem__, dict.fromkeys(monster.hand)):
        if card.defence and card.cost <= monster.energy:
            label = f"Block {min(combat.defence(card, monster), ask.value)} with {card.name}"
            then = f.Defend(ask.seat, ask, card.id)
            yield Choice(f"defend:{card.id}", label, (f"card:{card.id}",), then, card.id, Kind.PLAY)
    yield Choice("take", "Take it", (), f.Defend(ask.seat, ask, None), kind=Kind.PASS)


def _fetches(at: Position, ask: f.ChooseFetch) -> Iterator[Choice]:
    monster = at.monsters[ask.seat]
    if len(monster.hand) >= HAND_LIMIT:
        return
    for card in map(at.catalog.cards.__getitem__, sorted(set(monster.discards))):
        if {"any": True, "attack": card.is_attack, "enhancement": card.enhancement}[ask.wanted]:
            then = f.Fetch(ask.seat, card.id)
            yield Choice(f"fetch:{card.id}", f"Take {card.name}", (), then, card.id)


def _stacks(at: Position, ask: f.ChooseStack) -> Iterator[Choice]:
    for card in sorted(set(at.monsters[ask.seat].discards)):
        label = f"Put {at.catalog.names[card]} on top"
        yield Choice(f"stack:{card}", label, (), f.Stack(ask.seat, card), card)
    if ask.is_optional:
        yield Choice("decline", "Leave the deck as it is", (), None, kind=Kind.PASS)


def _keeps(at: Position, ask: f.ChooseSifted) -> Iterator[Choice]:
    for card in dict.fromkeys(at.monsters[ask.seat].sifted):
        yield Choice(
            f"keep:{card}", f"Keep {at.catalog.names[card]}", (), f.Keep(ask.seat, card), card
        )


def _peeks(at: Position, ask: f.ChoosePeek) -> Iterator[Choice]:
    for rival in at.state.rivals(ask.seat):
        if at.monsters[rival].deck:
            label = f"Look at {at.name(rival)}'s top card"
            yield Choice(f"peek:seat{rival}", label, (), f.Peek(ask.seat, rival))


def _forages(at: Position, ask: f.ChooseForage) -> Iterator[Choice]:
    buildings, near = at.state.buildings, at.city.within(at.monsters[ask.seat].space, 1)[1:]
    spaces = [space for space in near if space in buildings]
    if len({buildings[space] for space in spaces}) == 1:
        del spaces[1:]  # They all give the same.
    for space in spaces:
        label = f"Use the {PIECES[buildings[space]]} in {space}"
        yield Choice(f"forage:{space}", label, (f"space:{space}",), f.Forage(ask.seat, space))


def _routes(at: Position, ask: f.ChooseRoute) -> Iterator[Choice]:
    kind = at.state.vehicle(ask.vehicle).kind
    for to in ask.spaces:
        label = f"Send the {kind} to {to}"
        yield Choice(f"route:{to}", label, (f"space:{to}",), f.Advance(ask.vehicle, to))


def _losses(at: Position, ask: f.ChooseLoss) -> Iterator[Choice]:
    for card in at.monsters[ask.seat].enhancements:
        then = f.LoseEnhancement(ask.seat, card, "jet")
        yield Choice(f"lose:{card}", f"Give up {at.catalog.names[card]}", (), then, card)


def _discards(at: Position, ask: f.ChooseDiscard) -> Iterator[Choice]:
    for card in dict.fromkeys(at.monsters[ask.seat].hand):
        label, then = f"Discard {at.catalog.names[card]}", f.Surrender(ask.seat, card)
        yield Choice(f"discard:{card}", label, (f"card:{card}",), then, card)


FORMS: dict[type[f.Question], Form] = {
    f.ChooseMove: Form("move", aims.moves, "where to move"),
    f.ChooseAttack: Form("attack", aims.attacks, "what to attack"),
    f.ChooseThrow: Form("throw", aims.throws, "where to throw a monster"),
    f.ChoosePush: Form("push", aims.pushes, "where to move the target"),
    f.ChooseBetween: Form("between", aims.buildings_between, "a building to destroy"),
    f.ChooseWreck: Form("wreck", aims.wrecks, "what the thrown monster destroys"),
    f.ChooseDefence: Form("defence", _defences, "a defence"),
    f.ChooseFetch: Form("fetch", _fetches, "a discard to take back"),
    f.ChooseStack: Form("stack", _stacks, "a discard to put on top of the deck"),
    f.ChooseSifted: Form("sifted", _keeps, "a card to keep"),
    f.ChoosePeek: Form("peek", _peeks, "whose top card to look at"),
    f.ChooseForage: Form("forage", _forages, "a building to benefit from"),
    f.ChooseRoute: Form("route", _routes, "where a vehicle goes"),
    f.ChooseLoss: Form("loss", _losses, "an enhancement to lose to the jet"),
    f.ChooseDiscard: Form("discard", _discards, "a card to lose to the saucer"),
}
