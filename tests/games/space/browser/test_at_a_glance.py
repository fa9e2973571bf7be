"""The shipped skills can be read whole on a small phone and on the TV."""

from itertools import cycle

import pytest
from msgspec.structs import replace

from app.engine.space.game import SPACE
from app.tables import changes
from app.tables.pencilling import PencilIn
from app.tables.table import Match
from support.flagship import GAME
from support.party import wait_for_version
from support.staging import Stage
from support.tapping import show
from tests.games.space.positions import position
from tests.games.space.staging import NAMES

STACKS = list(GAME.catalog.stacks)
LOCKED, AVAILABLE, OVERDRIVE = ({"dial": letter * 6} for letter in "LAO")
FLIPPED = {"flipped": ["left", "right"]}
# An overdrive's tile is the fullest, so every stack gets that. The other states take turns.
OTHER_STATES = [AVAILABLE, FLIPPED, LOCKED]
# They add marks and numbers to as many glyphs as possible.
CHAMPIONS = ["megacolossus", "jinx-o-matic", "nurse-ratchet"]

FAULTS = """([boxes, smallest]) => {
  const faults = [];
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("It scrolls.");
  const rim = document.querySelector("#dial .rim");
  const isOnDial = (x, y) =>
    rim?.isPointInFill(new DOMPoint(x, y).matrixTransform(rim.getScreenCTM().inverse()));
  for (const box of document.querySelectorAll(boxes)) {
    const frame = box.getBoundingClientRect();
    const name = box.querySelector("b, bdi, .title")?.textContent;
    const fault = (what) => faults.push(`${name}: ${what}`);
    for (const piece of box.querySelectorAll("b, small, .icon, .soon")) {
      const { left, top, right, bottom, width } = piece.getBoundingClientRect();
      if (!width) continue;
      const out = [frame.left - left, frame.top - top, right - frame.right, bottom - frame.bottom];
      if (Math.max(...out) > 1 || piece.scrollWidth > piece.clientWidth + 1) fault("cut off");
      for (const x of [left + 1, right - 1]) {
        for (const y of [top + 2, bottom - 2]) {
          if (isOnDial(x, y)) fault("under the dial");
          if (!box.contains(document.elementFromPoint(x, y))) fault("covered");
        }
      }
      const size = parseFloat(getComputedStyle(piece).fontSize);
      if (size < smallest[piece.localName]) fault(`${piece.localName} of ${size} px`);
    }
  }
  return faults;
}"""


def crowded(left, right, skills):
    """Five players, of whom the first holds these stacks. Encore has a long card to copy."""
    mine = {"left": left, "right": right, "sheet": "wrecks", "damage": 7} | skills
    state = position(mine, {}, {}, {}, {}, champions=CHAMPIONS, tokens=3).state
    return replace(state, names=tuple(NAMES), copyable="ask-for-directions")


@pytest.mark.parametrize(
    ("seat", "size", "boxes", "smallest"),
    [
        (0, (360, 640), ".skill, .passive, .human, .pill", {"b": 11, "small": 9}),
        (0, (320, 568), ".skill", {}),
        (None, (1280, 720), ".hand, .step", {"b": 13, "small": 9.5}),
    ],
)
def test_nothing_is_cut_off_covered_or_tiny(party, seat, size, boxes, smallest):
    stage = Stage(SPACE, GAME, crowded(*STACKS[:2], {}), NAMES, seat)
    page = show(party, stage, dict(zip(("width", "height"), size, strict=True)))
    page.evaluate("document.fonts.ready")

    faults = set()
    for left, right, other in zip(STACKS[::2], STACKS[1::2], cycle(OTHER_STATES), strict=False):
        for skills in (OVERDRIVE, other) if smallest else (OVERDRIVE,):
            match = Match(GAME, "staged", crowded(left, right, skills))
            stage.table = changes.advance(stage.table, match, []).table
            stage.say(1, PencilIn(match.actions(1)[0].id))
            wait_for_version(page, stage.table.version)
            assert seat is None or page.locator("#tip").is_visible()
            faults.update(page.evaluate(FAULTS, [boxes, smallest]))

    assert not faults, "\n".join(sorted(faults))
