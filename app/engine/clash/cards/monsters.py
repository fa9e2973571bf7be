"""The monsters' mats, and the cards of their decks."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictBool, StrictInt

from app.engine.card_fields import Art, Card, Model, Name, Slug, Wording, labelled
from app.engine.clash.cards.operations import Reply, Steps
from app.engine.clash.cards.terms import Amount, Small

Rule: TypeAlias = Literal[
    "throw", "stride", "melee_damage", "ranged_damage", "ranged_trophies", "income", "hand", "meter"
]
RULES: dict[Rule, str] = {
    "throw": "your throws have +N distance",
    "stride": "your moves have +N distance",
    "melee_damage": "your attacks without range deal +N damage",
    "ranged_damage": "your ranged attacks deal +N damage",
    "ranged_trophies": "your ranged attacks keep N more of the cards as trophies",
    "income": "gain N energy after you draw each round",
    "hand": "the hand that you draw each round is N larger",
    "meter": "your meter holds N charge, and a barrage fires when it is full",
}
Trait: TypeAlias = Literal["recall", "friend", "forage"]
TRAITS: dict[Trait, str] = {
    "recall": "before you draw each round, you may put one of your discards on top of your deck",
    "friend": "jets, tanks and battleships leave you alone, but destroying gives you no energy",
    "forage": "each round, gain the benefits of one building next to your space",
}
Lasts: TypeAlias = Literal["until_removed", "one_ranged_attack"]
LASTS: dict[Lasts, str] = {
    "until_removed": "until it is removed",
    "one_ranged_attack": "for one ranged attack",
}


class Bonus(Model, title="Bonus"):
    reads = "{rule}, where N is {amount}"

    rule: Annotated[Rule, labelled(RULES)]
    amount: Small = Field(title="N")

    def clause(self) -> str:
        return RULES[self.rule].replace("N", str(self.amount))


Bonuses = Annotated[tuple[Bonus, ...], Field(max_length=3)]


class DiscardAction(Model, title="Discard action"):
    reads = "{name}"

    name: Name
    effects: Steps = Field(min_length=1)


class Mat(Card, title="Monster"):
    name: Name
    art: Art
    ability: Name = Field(examples=["New ability"], title="Name of its ability")
    bonuses: Bonuses = ()
    traits: tuple[Annotated[Trait, labelled(TRAITS, title="Trait")], ...] = Field(
        default=(), max_length=3
    )
    wording: Wording = None
    discard_actions: tuple[DiscardAction, ...] = Field(
        min_length=2, max_length=2, title="Discard actions", json_schema_extra={"x-count-from": 1}
    )


class MonsterCard(Card, title="Monster card"):
    name: Name
    art: Art
    monster: Slug = Field(json_schema_extra={"x-refers-to": ["monster"]})
    copies: Small
    cost: Amount = Field(default=0, title="Energy cost")
    dominance: StrictInt = Field(default=0, ge=0, le=9, description="Its worth as a trophy.")
    momentum: StrictBool = Field(default=False, description="You may act again after it.")
    effects: Steps = Field(default=(), title="On your turn")
    barrage: Steps = Field(default=(), title="Barrage: then, if your meter is full")
    enhancement: Bonuses = Field(default=(), title="As an enhancement")
    lasts: Annotated[Lasts, labelled(LASTS, title="The enhancement lasts")] = "until_removed"
    defence: Amount = Field(default=0, title="Defence value")
    per_charge: StrictBool = Field(default=False, title="One more defence for each charge")
    reply: Reply = Field(default=(), title="After defending")
    wording: Wording = None

    @property
    def is_playable(self) -> bool:
        """On its owner's turn, as opposed to in defence."""
        return bool(self.effects or self.enhancement)

    @property
    def is_attack(self) -> bool:
        return any(step.op == "attack" for step in self.effects)
