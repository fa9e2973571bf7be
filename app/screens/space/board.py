"""A player's own kaiju on their phone: its dial, the skills around it and its passive."""

from collections.abc import Sequence
from functools import lru_cache

from app.engine.game import Action, Kind, Seat
from app.engine.space.catalog import Catalog
from app.engine.space.dials import AVAILABLE, LOCKED, OVERDRIVE, sectors_by_slot
from app.engine.space.state import SIDES
from app.engine.space.view import KaijuView
from app.screens.fragments import Fragment, fragment
from app.screens.space.common import SpaceScene, common

_HEIGHTS = ("top", "middle", "bottom")
_BETTER = {LOCKED: (AVAILABLE, OVERDRIVE), AVAILABLE: (OVERDRIVE,), OVERDRIVE: ()}


def board(scene: SpaceScene, seat: Seat, actions: Sequence[Action]) -> list[Fragment]:
    me, resting, catalog = scene.view.kaijus[seat], common(scene).resting[seat], scene.catalog
    face = catalog.sheets[me.sheet]
    plays = tuple([action for action in actions if action.kind is Kind.PLAY])
    passive = next((action for action in actions if action.kind is Kind.PASSIVE), None)
    return [
        fragment("me", "space/phone/me.html", kaiju=resting, face=face),
        fragment("dial", "space/phone/dial.html", kaiju=resting, picture=face.art),
        fragment(
            "passive",
            "space/phone/passive.html",
            face=face,
            used=me.passive_used,
            action=passive,
        ),
        *_skills(resting, catalog, plays, _hindrance(scene, seat), scene.view.quiet),
    ]


def _hindrance(scene: SpaceScene, seat: Seat) -> str:
    """Why a skill that isn't locked can't be played."""
    me = scene.view.kaijus[seat]
    reasons = (
        (scene.occupants[seat].bot, "A bot is playing for you."),
        (me.stunned, "You are stunned."),
        (not me.can_act, "You can't act this turn."),
        (not me.plays, "You have no play left this turn."),
        (me.passed, "You have passed. Take it back to play."),
        (scene.view.question, "A question has to be answered first."),
    )
    for holds, reason in reasons:
        if holds:
            return reason
    return "It needs another player who can act."


@lru_cache(maxsize=512)
def _skills(
    me: KaijuView, catalog: Catalog, plays: tuple[Action, ...], hindrance: str, quiet: bool
) -> tuple[Fragment, ...]:
    play_of = {play.card: play for play in plays}
    printed = sectors_by_slot(me.dial, me.position)

    def skill(id_: str, spot: str, stack: str, card: str, slot: int | None) -> Fragment:
        letter, play = None if slot is None else me.slots[slot], play_of.get(card)
        reason = "" if play else hindrance
        if slot is not None and letter == LOCKED:
            is_printed = printed[slot] == LOCKED
            reason = "until your dial turns" if is_printed else "by a champion or a lasting effect"
        return fragment(
            id_,
            "space/phone/skill.html",
            spot=spot,
            card=card,
            skill=catalog.skills[card],
            stack=catalog.stacks[stack],
            letter=letter,
            gain=None if slot is None else _gain(me, slot),
            play=play,
            reason=reason,
            quiet=quiet,
        )

    found = []
    for first, side in zip((0, 3), SIDES, strict=True):
        stack = getattr(me, side)
        if side in me.flipped:
            found.append(
                skill(f"{side}-back", f"{side} whole", stack, getattr(me.backs, side), None)
            )
            continue
        for slot, card in enumerate(catalog.stacks[stack].skills, first):
            spot = f"{side} {_HEIGHTS[slot - first]}"
            found.append(skill(f"slot-{slot + 1}", spot, stack, card, slot))
    return tuple(found)


def _gain(me: KaijuView, slot: int) -> tuple[int, str] | None:
    """The least further damage that would improve a slot, and the letter that it would show."""
    for damage, slots in enumerate(me.outlook, 1):
        if slots[slot] in _BETTER[me.slots[slot]]:
            return damage, slots[slot]
    return None
