"""The terms that cards are written in, each beside the words that print it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic.config import JsonDict

from app.engine.card_fields import labelled

Humans = Literal["city", "defenders"]
KaijuState = Literal["base", "charged_or_unstable", "charged", "unstable", "stunned", "flipped"]
Group = Literal["others", "everyone", KaijuState, "idle"]
"""The targets that can be counted too."""
Kaijus = Literal[
    "you",
    "chosen",
    Group,
    "least_damaged",
    "most_damaged",
    "highest_class",
    "highest_threat",
    "matching",
    "previous",
    "waiting",
    "left",
    "right",
    "neighbours",
    "you_and_chosen",
    "not_chosen",
]
Anyone = Literal[Kaijus, Humans]
PlotSide = Literal["device", "hole"]
Side = Literal["left", "right"]
AttackChange = Literal["skip", "twice"]

Measure = Literal["position", "form", "damage", "class", "threat", "plays_left", "meltdowns"]
"""What each kaiju has so much of."""
Quantity = Literal[
    "number",
    "earlier_number",
    "champions",
    "destroyed",
    "tokens",
    "tokens_left",
    "round",
    "city_damage",
    "defenders_damage",
    "boss_health",
    Measure,
    "allies_played",
    "allies_waiting",
    "hits",
    "last_damage",
    Group,
]
TableCondition = Literal[
    "champion_in_play",
    "city_hit",
    "defenders_hit",
    "both_hit",
    "token_earned",
    "after_overdrive",
    "kaiju_turn",
    "odd",
    "even",
]
"""These need no kaiju to be about."""
KaijuCondition = Literal[
    "hurt", KaijuState, "least_damaged", "most_damaged", "first_to_play", "last_to_play"
]
Condition = Literal[KaijuCondition, TableCondition]
Test = Literal["at_least", "at_most", "exactly", "more_than", "less_than"]
Duration = Literal[
    "this_turn", "until_next_turn", "through_next_turn", "during_next_turn", "next_skill"
]

Binding = Literal["you", "chosen", "number", "earlier_number"]
"""What a step can refer to, once a card or an enclosing step supplies it."""

NEEDS: dict[str, tuple[Binding, ...]] = {
    **dict.fromkeys(("you", "others", "left", "right", "neighbours"), ("you",)),
    **dict.fromkeys(("allies_played", "allies_waiting", "previous", "waiting"), ("you",)),
    **dict.fromkeys(("chosen", "not_chosen"), ("chosen",)),
    **dict.fromkeys(("number", "matching", "odd", "even"), ("number",)),
    "you_and_chosen": ("you", "chosen"),
    "earlier_number": ("earlier_number",),
}
RANKS = frozenset(("least_damaged", "most_damaged", "highest_class", "highest_threat"))
"""Each reads as one kaiju, though several may tie."""
MEASURES = frozenset(get_args(Measure))
KAIJU_CONDITIONS = frozenset(get_args(KaijuCondition))
TERM_FIELDS = {
    **dict.fromkeys(("target", "by", "among"), ""),
    **dict.fromkeys(("plus", "per"), "of"),
    **dict.fromkeys(("quantity", "condition", "only_if"), "about"),
}
"""The fields that hold a term, each with the one that says whom that term is about."""


def references(part: object) -> Iterator[tuple[str, str, Binding]]:
    """Yield what a step or a rule refers to, with the field and the term that do so."""
    fields = vars(part)
    for field, whose in TERM_FIELDS.items():
        term = fields.get(field) or ""
        subject = fields.get(whose, "you") if _is_about_kaijus(field, term) else term
        for binding in NEEDS.get(subject, ()):
            yield (field, term, binding) if subject in ("you", term) else (whose, subject, binding)


def needs_of(step: object) -> set[Binding]:
    """What a step and the rules that it starts refer to, but not the steps inside them."""
    parts = (step, *getattr(step, "rules", ()))
    return {binding for part in parts for *_, binding in references(part)}


def idle_subjects(step: object) -> Iterator[str]:
    """Yield the fields that say whom a term is about, where no term is about anyone."""
    fields = vars(step)
    for whose in ("of", "about"):
        is_asked = any(
            _is_about_kaijus(field, fields.get(field))
            for field in TERM_FIELDS
            if TERM_FIELDS[field] == whose
        )
        if fields.get(whose, "you") != "you" and not is_asked:
            yield whose


def _is_about_kaijus(field: str, term: object) -> bool:
    return term in (KAIJU_CONDITIONS if field in ("condition", "only_if") else MEASURES)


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
    def any(self) -> "Noun":
        return Noun(f"any {self.group}") if self.group else self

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
    "took": "took",
}

NOUNS: dict[Anyone, Noun] = {
    "you": Noun("you", plural=True, as_owner="your"),
    "chosen": Noun("they", plural=True, as_object="them", as_owner="their"),
    "others": Noun.each("other kaiju"),
    "everyone": Noun.each("kaiju"),
    "base": Noun.each("kaiju in base form"),
    "charged_or_unstable": Noun.each("charged or unstable kaiju"),
    "charged": Noun.each("charged kaiju"),
    "unstable": Noun.each("unstable kaiju"),
    "stunned": Noun.each("stunned kaiju"),
    "flipped": Noun.each("kaiju with a flipped stack"),
    "idle": Noun.each("kaiju with no skill played this turn"),
    "least_damaged": Noun("the least damaged kaiju"),
    "most_damaged": Noun("the most damaged kaiju"),
    "highest_class": Noun("the highest-class kaiju"),
    "highest_threat": Noun("the highest-threat kaiju"),
    "matching": Noun.each("kaiju of that class or threat"),
    "previous": Noun("the friend who played just before"),
    "waiting": Noun.each("friend who is yet to play"),
    "left": Noun("the player on your left", as_owner="your left neighbour's"),
    "right": Noun("the player on your right", as_owner="your right neighbour's"),
    "neighbours": Noun(
        "each neighbour of yours", as_owner="each neighbour's", group="neighbour of yours"
    ),
    "you_and_chosen": Noun("you both", plural=True, as_owner="your and their"),
    "not_chosen": Noun("everyone but them", as_owner="everyone else's"),
    "city": Noun("the city"),
    "defenders": Noun("the defenders", plural=True, as_owner="the defenders'"),
}

TARGETS: dict[Anyone, str] = {
    **{term: noun.subject for term, noun in NOUNS.items()},
    "chosen": "the chosen player",
    "matching": "each kaiju whose class or threat is the number",
    "idle": "each idle kaiju (0 skills played this turn)",
    "you_and_chosen": "both you and the chosen player",
    "not_chosen": "all but the chosen player",
}
_IN_A_SENTENCE: JsonDict = {
    "x-inside": dict.fromkeys(("chosen", "not_chosen", "you_and_chosen"), "pick"),
    "x-plural": ["you", "defenders", "you_and_chosen", "not_chosen"],
    "x-also": {
        "you": "i me my myself your yourself",
        "chosen": "they them their winner",
        "others": "everyone everybody else friends",
        "everyone": "everybody all we us team players",
        "defenders": "army",
        "left": "my",
        "right": "my",
        "neighbours": "my neighbor players next beside me",
    },
}
AnyTarget = Annotated[Anyone, labelled(TARGETS, _IN_A_SENTENCE)]
KaijuTarget = Annotated[
    Kaijus, labelled({term: TARGETS[term] for term in get_args(Kaijus)}, _IN_A_SENTENCE)
]

ONE_OF: dict[Kaijus, str] = {
    **{
        term: f"{'an' if group.startswith('u') else 'a'} {group}" if group else NOUNS[term].object
        for term in get_args(Kaijus)
        for group in [NOUNS[term].group]
    },
    "others": "another player",
    "everyone": "a player",
    "you_and_chosen": "one of you two",
    "not_chosen": "anyone but them",
}
OneKaiju = Annotated[
    Kaijus, labelled(ONE_OF, {"x-also": {"others": "friend someone", "left": "my", "right": "my"}})
]

_COUNTS: dict[Quantity, tuple[str, str]] = {
    "number": ("that number", "point{s} of that number"),
    "earlier_number": ("the earlier number", "point{s} of the earlier number"),
    "champions": ("the number of champions in play", "champion{s} in play"),
    "destroyed": ("the number of destroyed champions", "champion{s} destroyed so far"),
    "tokens": ("the team's tokens", "token{s}"),
    "tokens_left": ("the number of tokens still needed", "token{s} still needed"),
    "round": ("the round number", "round{s} so far"),
    "city_damage": ("the damage on the city's dial", "step{s} on the city's dial"),
    "defenders_damage": ("the damage on the defenders' dial", "step{s} on the defenders' dial"),
    "boss_health": ("the boss's health", "point{s} of the boss's health"),
    "position": ("{own} dial's position", "step{s} on {own} dial"),
    "form": ("{own} form (base 1, charged 2, unstable 3)", "form{s} {own} dial has reached"),
    "damage": ("{own} total damage", "point{s} of {own} total damage"),
    "class": ("{own} class", "point{s} of {own} class"),
    "threat": ("{own} threat", "point{s} of {own} threat"),
    "plays_left": ("the number of {own} unused plays", "of {own} unused plays"),
    "meltdowns": ("the number of {own} meltdowns", "of {own} meltdowns"),
    "allies_played": (
        "the number of other kaijus that have played this turn",
        "other kaiju{s} to have played this turn",
    ),
    "allies_waiting": ("the number of friends who are yet to play", "friend{s} yet to play"),
    "hits": ("the number of hits on the humans this turn", "hit{s} on the humans this turn"),
    "last_damage": (
        "what the last player dealt with their skill this turn",
        "point{s} that the last player dealt with their skill this turn",
    ),
    **{
        term: (f"the number of {unit.format(s='s')}", unit)
        for term in get_args(Group)
        for unit in [NOUNS[term].group.replace("kaiju", "kaiju{s}")]
    },
}
"""Each as a number, and as what follows "for each"."""


def quantity_words(quantity: Quantity, of: Kaijus = "you") -> str:
    is_sum = quantity in MEASURES and (NOUNS[of].group or of in ("you_and_chosen", "not_chosen"))
    return _COUNTS[quantity][0].format(own=NOUNS[of].own) + (" (added up)" if is_sum else "")


def unit_words(quantity: Quantity, of: Kaijus = "you", count: int = 1) -> str:
    return _COUNTS[quantity][1].format(own=NOUNS[of].own, s="s" * (count > 1))


_MINE: JsonDict = {"x-also": dict.fromkeys(get_args(Measure), "my"), "x-inside": {"number": "roll"}}
_QUANTITIES = {quantity: quantity_words(quantity) for quantity in _COUNTS} | {
    "number": "the number that was rolled or answered",
    "earlier_number": "the number before that one",
}
COUNTED = labelled(_QUANTITIES, _MINE)
COUNTED_IN_UNITS = labelled({quantity: unit_words(quantity) for quantity in _COUNTS}, _MINE)

TESTS: dict[Test, str] = {test: test.replace("_", " ") for test in get_args(Test)}

_STATES: dict[Condition, str] = {
    "hurt": "took damage in the last human turn",
    "base": "are in base form",
    "charged_or_unstable": "are charged or unstable",
    "charged": "are charged",
    "unstable": "are unstable",
    "stunned": "are stunned",
    "flipped": "have a flipped stack",
    "least_damaged": "are the least damaged",
    "most_damaged": "are the most damaged",
    "first_to_play": "are the first to play",
    "last_to_play": "are the last to play",
}
CONDITIONS: dict[Condition, str] = {
    **{condition: NOUNS["you"].does(state) for condition, state in _STATES.items()},
    "first_to_play": "no other kaiju has played this turn",
    "champion_in_play": "a champion is in play",
    "last_to_play": "no friend is yet to play",
    "city_hit": "the city has been hit this turn",
    "defenders_hit": "the defenders have been hit this turn",
    "both_hit": "both the city and the defenders have been hit this turn",
    "token_earned": "a token has been earned this turn",
    "after_overdrive": "the last skill this turn was in overdrive",
    "kaiju_turn": "it is the kaijus' turn",
    "odd": "the number is odd",
    "even": "the number is even",
}


def condition_words(condition: Condition, about: Kaijus) -> str:
    if about == "you" or condition not in _STATES:
        return CONDITIONS[condition]
    return NOUNS[about].any.does(_STATES[condition])


ATTACK_CHANGES: dict[AttackChange, str] = {
    "skip": "skip the next attack",
    "twice": "make the next attack twice",
}

DURATIONS: dict[Duration, str] = {
    "this_turn": "until this turn ends",
    "until_next_turn": "until the next kaiju turn begins",
    "through_next_turn": "until the next kaiju turn ends",
    "during_next_turn": "during the next kaiju turn",
    "next_skill": "for the next skill this turn",
}
