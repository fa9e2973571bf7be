"""Turns the lines of a part into SVG, in the one style that every creature shares."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

INK = "#140c28"
OUTLINE = 2.4
SHADOW = (0.74, 0.72, 0.86)
_NUMBER = re.compile(r"-?[\d.]+")


def shaded(colour: str) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), SHADOW, strict=True)
    return "#" + bytes(round(light * left) for light, left in pairs).hex()


def _short(number: float) -> str:
    return f"{round(number, 1):g}"


def _element(shape: str) -> tuple[str, list[float]]:
    """The start of a shape's tag, and points that bound it as x, y, x, y…"""
    numbers = [float(number) for number in _NUMBER.findall(shape)]
    match shape.split():
        case ["oval", x, y, across, *down]:
            cx, cy, rx, ry = *numbers[:3], numbers[-1]
            tag = f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down[0] if down else across}"'
            return tag, [cx - rx, cy - ry, cx + rx, cy + ry]
        case ["box", x, y, width, height, corner]:
            tag = f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}"'
            return tag, [*numbers[:2], numbers[0] + numbers[2], numbers[1] + numbers[3]]
    if not shape.startswith("M"):
        raise ValueError(f"{shape!r} is not an oval, a box or a path.")
    path = re.sub(" (?=[A-Z-])", "", shape)
    return f'<path d="{path}"', numbers


def _solid(colour: str, shape: str) -> str:
    """A copy that shrinks towards the light leaves a crescent of shadow, with no clipping."""
    tag, points = _element(shape)
    xs, ys = points[::2], points[1::2]
    x, y = 0.25 * min(xs) + 0.75 * max(xs), 0.8 * min(ys) + 0.2 * max(ys)
    shrunk = f"matrix(.85 0 0 .85 {_short(0.15 * x)} {_short(0.15 * y)})"
    return (
        f'{tag} fill="{shaded(colour)}"/>'
        f'{tag} fill="{colour}" stroke="none" transform="{shrunk}"/>{tag}/>'
    )


@dataclass(frozen=True, slots=True)
class Pen:
    parts: Mapping[str, str]
    colours: Mapping[str, str]
    state: frozenset[str]
    """The form, the mood, and whether the mouth is open or shut."""

    def draw(self, lines: str, scale: float = 1) -> str:
        drawn = []
        for line in lines.strip().splitlines():
            when, _, step = line.rpartition(":")
            if all(self.state.intersection(one_of.split("|")) for one_of in when.split()):
                drawn.append(self._step(step.split(), scale))
        return "".join(drawn)

    def _step(self, words: list[str], scale: float) -> str:
        match words:
            case ["solid", colour, *shape]:
                return _solid(self.colours[colour], " ".join(shape))
            case ["flat", colour, *shape]:
                return f'{_tag(shape)} fill="{self.colours[colour]}"/>'
            case ["fine", colour, *shape]:
                thin = _short(_outline(scale) / 2)
                return f'{_tag(shape)} fill="{self.colours[colour]}" stroke-width="{thin}"/>'
            case ["patch", colour, *shape]:
                return f'{_tag(shape)} fill="{self.colours[colour]}" stroke="none"/>'
            case ["line", colour, width, *shape]:
                return f'{_tag(shape)} stroke="{self.colours[colour]}" stroke-width="{width}"/>'
            case ["tube", colour, width, *shape]:
                outer = _short(float(width) + 2 * _outline(scale))
                inner = self._step(["line", colour, width, *shape], scale)
                return f'{_tag(shape)} stroke-width="{outer}"/>{inner}'
            case [part, *place] if part in self.parts:
                return self._placed(self.parts[part], scale, *map(float, place))
        raise ValueError(f"{' '.join(words)!r} names neither a stroke nor a part of the kit.")

    def _placed(
        self, part: str, scale: float, x: float = 0, y: float = 0, size: float = 1, turn: float = 0
    ) -> str:
        scale *= abs(size)
        drawn = self.draw(part, scale)
        if not drawn or (x, y, size, turn) == (0, 0, 1, 0):
            return drawn
        moved = f"translate({x:g} {y:g})" + (f"rotate({turn:g})" if turn else "")
        if size == 1:
            return f'<g transform="{moved}">{drawn}</g>'
        moved += f"scale({size:g} {abs(size):g})"
        return f'<g transform="{moved}" stroke-width="{_short(_outline(scale))}">{drawn}</g>'


def _tag(shape: list[str]) -> str:
    return _element(" ".join(shape))[0]


def _outline(scale: float) -> float:
    """A part that is drawn small keeps most of its outline's weight."""
    return float(OUTLINE / scale**0.6)
