"""What a skill's tile shows, as short texts."""

from app.engine.space.cards.glyphs import flattened


def shown(table, card, seat=0):
    """Each glyph as its kind, its target, its range and its marks."""
    kaiju, stacks = table.state.kaijus[seat], table.game.catalog.stacks
    held = [
        table.state.backs[kaiju.stack(side)] if side in kaiju.flipped else skill
        for side in ("left", "right")
        for skill in stacks[kaiju.stack(side)].skills
    ]
    glyphs = flattened(table.game.glance(table.state).skills[seat][held.index(card)])
    return [
        " ".join(
            filter(
                None,
                (
                    *(g.kind, g.target, g.detail),
                    g.most and (str(g.most) if g.least == g.most else f"{g.least}-{g.most}"),
                    "0" if g.void and g.kind in ("damage", "heal") else "",
                    {1: "raised", -1: "lowered"}.get(g.trend),
                    g.void,
                    g.is_extra and "extra",
                ),
            )
        )
        for g in glyphs
    ]
