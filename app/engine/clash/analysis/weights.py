"""What the planner thinks things are worth. Every worth is in points of dominance."""

from app.engine.clash.cards.monsters import Rule
from app.engine.clash.cards.terms import Piece

ENERGY = 0.5
"""The first point of energy. Each further one is worth `ENERGY_FADE` of the one before."""
ENERGY_FADE = 0.8
LAST_ENERGY = 0.03
"""Energy that outlasts the game only breaks a tie."""
CHARGE = 0.5
DRAW = 0.7
CHOICE = 0.15
"""Each further card to pick from."""
STEP = 0.16
"""Each space of a card's move."""
MOMENTUM = 0.15
PUSH = 0.1
DRAIN = 0.3
EXTRAS: dict[Piece, float] = {"power_plant": DRAW, "bunker": 0.3, "radar": 0.05}
"""What a building gives besides energy."""
BONUSES: dict[Rule, float] = {
    "throw": 0.15,
    "stride": 0.2,
    "melee_damage": 0.6,
    "ranged_damage": 0.5,
    "ranged_trophies": 0.9,
    "income": 0.35,
    "hand": 0.7,
    "meter": 0.1,
}
"""Each point of an enhancement, for each round that it lasts."""
ONE_RAY_ROUNDS = 0.7
"""An enhancement that one attack uses up counts as lasting so many rounds."""

CROWN = 0.8
"""Before the last round, the crown is a card and the first turn, if it can be kept."""
CROWN_KEPT = 0.85
"""The chance that the crown survives one card in a rival's hand."""
RIVALRY = {2: 1.0, 3: 0.55, 4: 0.4}
"""How much one rival's gain hurts, by the number of players."""

GUARD = 0.5
GUARD_POINT = 0.2
"""A defence card is worth `GUARD`, and this for each point that it blocks."""
GUARD_SAVED = 0.8
"""The share of that worth which is lost by spending it while rivals still hold cards."""
FULL_THREAT = 4
"""So many cards in rivals' hands make another attack all but certain."""
GUARD_DRAWN = 0.35
"""Making a rival spend a defence."""
GUARDS_KEPT = 1.5
"""Players hold defences back, so a hand has more of them than the deck does."""
USUAL_BLOCK = 2
USUAL_BLOCK_CHANCE = 0.4
USUAL_TROPHY = 2

SPENT_CARD = 0.09
"""The least that a card costs to use, so that a pass beats a move that achieves nothing."""
KEPT_CARD = 0.35
"""The share that counts of how much better a card is than the one that would replace it."""
READY = 0.5
READY_PER_SPACE = 0.1
"""The chance that an attack will find a target: `READY`, and this for each space of reach."""
BARRAGE_READY = 0.4
SPARE = 0.5
"""A second move or a second defence is worth this share of the first."""
ROUND_INCOME = 2
"""The energy that a monster can expect to come by during a round."""

AT_ONCE = 0.9
NEXT_TURN = 0.68
AFTER_A_PASS = 0.38
"""The share of what a hand could do next that counts: with momentum, without it, and on passing."""
LATER = 0.75
"""Each further card of a hand counts for this share of the one before."""
ONE_SHORT = 0.5
FURTHER_SHORT = 0.65
"""The share of an attack that counts from one space out of reach, and for each space beyond."""
CAUTION = 0.55
"""How much the attacks that a rival could make count, beside one's own."""
NEXT_ROUND = 0.18
"""How much a position counts for the hands that have yet to be drawn."""
UNSETTLED = 0.5
"""How fast a position loses its weight for each point that the hand could still win."""
STAYING = 0.6
"""The chance that a monster will still be in its space when the round ends."""
HUNTED = 0.6
"""The chance that a tank or a saucer fires on a space that it could reach."""
