"""The plan's steps as the screens show them."""

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from app.engine.game import Kind, Seat
from app.engine.space.cards.glyphs import Glyph
from app.engine.space.dials import OVERDRIVE
from app.engine.space.forecast.forecaster import SpaceForecast, SpaceStep
from app.engine.space.glance import Glyphs

if TYPE_CHECKING:
    from app.screens.space.scene import SpaceScene

_IN_THE_RESULT = (
    *("damage", "heal", "destroy", "or", "roll", "relay", "if", "each", "vote"),
    *("ask_number", "ask_yes_no", "copy", "when", "boss_health", "compare"),
)


class Row(Struct, frozen=True):
    seat: Seat
    name: str
    label: str
    is_overdrive: bool
    answer: str
    """The label of the answer that is pencilled with it."""
    glyphs: Glyphs
    step: SpaceStep

    @property
    def gist(self) -> Glyphs:
        """What it does to the humans, or else its first glyph that isn't a price to pay."""
        gains = [glyph for glyph in self.glyphs if not _is_price(glyph)]
        blows = [glyph for glyph in gains if glyph.kind in ("damage", "token", "boss_health")]
        return tuple(replace(glyph, inside=()) for glyph in blows or (gains or self.glyphs)[:1])


def _is_price(glyph: Glyph) -> bool:
    return glyph.kind == ("heal" if glyph.target in ("city", "defenders") else "damage")


def rows(forecast: SpaceForecast | None, scene: "SpaceScene") -> tuple[Row, ...]:
    found = []
    for step in forecast.steps if forecast else ():
        assert isinstance(step, SpaceStep)
        seat, action = step.seat, step.action
        answer = next((a.label for a in step.choices if a.value == step.pencil.answer), "")
        tile = next((tile for tile in scene.tiles[seat] if tile.card == action.card), None)
        passive = scene.glance.passives[seat] if action.kind is Kind.PASSIVE else ()
        label = scene.catalog.names[tile.card] if tile else action.label
        is_overdrive = tile is not None and tile.letter == OVERDRIVE
        glyphs = _glyphs(step, tile.glyphs if tile else passive)
        found.append(Row(seat, scene.names[seat], label, is_overdrive, answer, glyphs, step))
    return tuple(found)


def _glyphs(step: SpaceStep, card: Glyphs) -> Glyphs:
    """The result in numbers, and from the card whatever those don't tell."""
    if step.is_snag_sure:
        return ()
    names = {"you": "self"}
    if any(a.value == step.pencil.answer and isinstance(a.value, int) for a in step.choices):
        names |= {"chosen": "them", "anyone": "them"}
    card = tuple(replace(g, target=names.get(g.target, g.target)) for g in card)
    if not step.result:
        return tuple(g for g in card if not (step.is_known and g.kind == "boss_health"))
    # The result counts the team as one, but the card may tell whose share that is.
    whose = {(g.kind, g.least, g.most): g.target for g in card if g.target in names.values()}
    result = (
        replace(g, target=whose.get((g.kind, g.least, g.most), "team")) if g.target == "team" else g
        for g in step.result
    )
    return (*result, *(glyph for glyph in card if glyph.kind not in _IN_THE_RESULT))
