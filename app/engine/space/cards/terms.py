"""The terms that cards are written in, each beside the words that print it."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic.config import JsonDict

from app.engine.card_fields import labelled

Humans = Literal["city", "defenders"]
Kaijus = Literal[
    "you",
    "chosen",
    "others",
    "everyone",
    "base",
    "charged_or_unstable",
    "least_damaged",
    "most_damaged",
    "matching",
    "previous",
    "waiting",
]
Anyone = Literal[Kaijus, Humans]
PlotSide = Literal["device", "hole"]

Quantity = Literal[
    "number",
    "champions",
    "tokens",
    "position",
    "form",
    "allies_played",
    "allies_waiting",
    "hits",
    "last_damage",
]
TableCondition = Literal[
    "champion_in_play",
    "city_hit",
    "defenders_hit",
    "both_hit",
    "token_earned",
    "after_overdrive",
    "kaiju_turn",
]
"""These need no kaiju to be about."""
Condition = Literal[
    "hurt", "base", "charged_or_unstable", "first_to_play", "last_to_play", TableCondition
]
Duration = Literal[
    "this_turn", "until_next_turn", "through_next_turn", "during_next_turn", "next_skill"
]

Binding = Literal["you", "chosen", "number"]
"""What a step can refer to, once a card or an enclosing step supplies it."""

NEEDS: dict[str, Binding] = {
    "you": "you",
    "others": "you",
    "position": "you",
    "form": "you",
    "allies_played": "you",
    "allies_waiting": "you",
    "previous": "you",
    "waiting": "you",
    "chosen": "chosen",
    "number": "number",
    "matching": "number",
}


@dataclass(frozen=True)
class Noun:
    """Someone in a sentence."""

    subject: str
    plural: bool = False
    as_object: str = ""
    as_owner: str = ""
    group: str = ""
    """What follows "each", for the places where English wants "any" or "no" instead."""

    @classmethod
    def each(cls, group: str) -> "Noun":
        return cls(f"each {group}", group=group)

    @property
    def object(self) -> str:
        return self.as_object or self.subject

    @property
    def own(self) -> str:
        return self.as_owner or f"{self.subject}'s"

    def does(self, phrase: str) -> str:
        """Conjugate the verb that opens `phrase`: "heal 2" becomes "the city heals 2"."""
        verb, space, rest = phrase.partition(" ")
        if verb == "can't" and self.group:
            return f"no {self.group} can {rest}"
        if not self.plural:
            verb = IRREGULAR.get(verb, f"{verb}s")
        return f"{self.subject} {verb}{space}{rest}"


IRREGULAR = {
    "are": "is",
    "can't": "can't",
    "may": "may",
    "do": "does",
    "have": "has",
    "reach": "reaches",
}

NOUNS: dict[Anyone, Noun] = {
    "you": Noun("you", plural=True, as_owner="your"),
    "chosen": Noun("they", plural=True, as_object="them", as_owner="their"),
    "others": Noun.each("other kaiju"),
    "everyone": Noun.each("kaiju"),
    "base": Noun.each("kaiju in base form"),
    "charged_or_unstable": Noun.each("charged or unstable kaiju"),
    "least_damaged": Noun("the least damaged kaiju"),
    "most_damaged": Noun("the most damaged kaiju"),
    "matching": Noun.each("kaiju of that class or threat"),
    "previous": Noun("the friend who played just before"),
    "waiting": Noun.each("friend who is yet to play"),
    "city": Noun("the city"),
    "defenders": Noun("the defenders", plural=True, as_owner="the defenders'"),
}

TARGETS: dict[Anyone, str] = {
    **{term: noun.subject for term, noun in NOUNS.items()},
    "chosen": "the chosen player",
    "matching": "each kaiju whose class or threat is the number",
}
_IN_A_SENTENCE: JsonDict = {
    "x-plural": ["you", "defenders"],
    "x-also": {
        "you": "i me my myself your yourself",
        "chosen": "they them their winner",
        "others": "everyone everybody else friends",
        "everyone": "everybody all we us team players",
        "defenders": "army",
    },
}
AnyTarget = Annotated[Anyone, labelled(TARGETS, _IN_A_SENTENCE)]
KaijuTarget = Annotated[
    Kaijus, labelled({term: TARGETS[term] for term in get_args(Kaijus)}, _IN_A_SENTENCE)
]

QUANTITIES: dict[Quantity, str] = {
    "number": "that number",
    "champions": "the number of champions in play",
    "tokens": "the team's tokens",
    "position": "your dial's position",
    "form": "your form (base 1, charged 2, unstable 3)",
    "allies_played": "the number of other kaijus that have played this turn",
    "allies_waiting": "the number of friends who are yet to play",
    "hits": "the number of hits on the humans this turn",
    "last_damage": "what the last player dealt with their skill this turn",
}

CONDITIONS: dict[Condition, str] = {
    "hurt": "you took damage in the last human turn",
    "base": "you are in base form",
    "charged_or_unstable": "you are charged or unstable",
    "first_to_play": "no other kaiju has played this turn",
    "champion_in_play": "a champion is in play",
    "last_to_play": "no friend is yet to play",
    "city_hit": "the city has been hit this turn",
    "defenders_hit": "the defenders have been hit this turn",
    "both_hit": "both the city and the defenders have been hit this turn",
    "token_earned": "a token has been earned this turn",
    "after_overdrive": "the last skill this turn was in overdrive",
    "kaiju_turn": "it is the kaijus' turn",
}

DURATIONS: dict[Duration, str] = {
    "this_turn": "until this turn ends",
    "until_next_turn": "until the next kaiju turn begins",
    "through_next_turn": "until the next kaiju turn ends",
    "during_next_turn": "during the next kaiju turn",
    "next_skill": "for the next skill this turn",
}
