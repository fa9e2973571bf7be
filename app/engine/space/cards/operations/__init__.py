"""The operations that a card's effect is built from.

Each class is at once the schema of a step, its rules text and its glyphs, so a card says what it
does. `app.engine.space.effects` holds the handler for each.
"""

from typing import Annotated

from pydantic import Field

from app.engine.space.cards.operations.base import Operation, clauses, glyphs_of, rules_text
from app.engine.space.cards.operations.branching import (
    AskNumber,
    AskYesNo,
    Choose,
    Compare,
    Each,
    If,
    Option,
    Pick,
    Relay,
    Roll,
    Vote,
)
from app.engine.space.cards.operations.simple import (
    BossHealth,
    ByHand,
    Copy,
    Damage,
    Destroy,
    Draw,
    ExtraPlay,
    ExtraTurn,
    Heal,
    LosePlay,
    Measured,
    NextAttack,
    PassStacks,
    Peek,
    ReplaceStack,
    Stun,
    Summon,
    SwapSheet,
    SwapStack,
    TurnDial,
    Unleash,
    Wake,
)
from app.engine.space.cards.operations.timed import (
    At,
    Happening,
    Lasting,
    Moment,
    Rule,
    When,
    lasting_clause,
    rule_clause,
)

__all__ = [
    "AskNumber",
    "AskYesNo",
    "At",
    "BossHealth",
    "ByHand",
    "Choose",
    "Compare",
    "Copy",
    "Damage",
    "Destroy",
    "Draw",
    "Each",
    "Effect",
    "ExtraPlay",
    "ExtraTurn",
    "Happening",
    "Heal",
    "If",
    "Lasting",
    "LosePlay",
    "Measured",
    "Moment",
    "NextAttack",
    "Operation",
    "Option",
    "PassStacks",
    "Peek",
    "Pick",
    "Relay",
    "ReplaceStack",
    "Roll",
    "Rule",
    "Step",
    "Steps",
    "Stun",
    "Summon",
    "SwapSheet",
    "SwapStack",
    "TurnDial",
    "Unleash",
    "Vote",
    "Wake",
    "When",
    "clauses",
    "glyphs_of",
    "lasting_clause",
    "rule_clause",
    "rules_text",
]

Step = Annotated[
    Damage
    | Heal
    | TurnDial
    | Stun
    | Wake
    | Unleash
    | Destroy
    | Summon
    | BossHealth
    | SwapSheet
    | ReplaceStack
    | SwapStack
    | PassStacks
    | ExtraPlay
    | LosePlay
    | ExtraTurn
    | NextAttack
    | Draw
    | Peek
    | Copy
    | Roll
    | Relay
    | If
    | Compare
    | Choose
    | Pick
    | Each
    | Vote
    | AskNumber
    | AskYesNo
    | Lasting
    | ByHand,
    Field(discriminator="op", json_schema_extra={"x-hint": "deal 3"}),
]
Effect = Annotated[tuple[Step, ...], Field(max_length=8)]
"""Steps that resolve in the order written."""
Steps = Annotated[Effect, Field(min_length=1)]

# These hold steps, so they can be finished only now that every kind of step is known.
for _model in (
    Roll,
    Relay,
    If,
    Compare,
    Option,
    Choose,
    Pick,
    Each,
    Vote,
    AskNumber,
    AskYesNo,
    When,
    At,
    Lasting,
):
    _model.model_rebuild()
