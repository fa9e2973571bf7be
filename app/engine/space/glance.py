"""What each skill would do if it were played now, and what protects, boosts or bans each thing.

It starts from a card's printed glyphs, and puts in the numbers that the rules would use.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Final, cast

from msgspec import Struct
from msgspec.structs import replace

from app.engine.game import Action, Seat
from app.engine.space.cards.glyphs import Glyph, Sum, flattened
from app.engine.space.cards.operations.timed import NUMBERED
from app.engine.space.cards.rules import Change
from app.engine.space.cards.terms import MEASURES, NEEDS, Condition, Humans, Kaijus, Test
from app.engine.space.cards.unsettled import unsettled_by
from app.engine.space.catalog import Catalog
from app.engine.space.dials import OVERDRIVE
from app.engine.space.forecast.pencils import intendable
from app.engine.space.forecast.tolls import boss_tolls
from app.engine.space.frames import Scope, Target
from app.engine.space.lasting import holding, slots_of
from app.engine.space.modifiers import (
    Modifier,
    hit_amounts,
    is_against,
    is_in,
    limited_heal,
    roll_bonus,
    struck,
    with_bonus,
)
from app.engine.space.run import Run
from app.engine.space.skills import effect_path
from app.engine.space.state import SIDES, State
from app.engine.space.targets import PASSES, count_of, is_met, kaijus_of, total_of

WARDS: Final = (
    *("be_damaged", "takes", "deals", "heal", "unleash", "be_stunned"),
    *("guards", "heal_limit", "rerolls"),
)
_BANS: Final = {"damage": "be_damaged", "heal": "heal", "stun": "be_stunned", "unleash": "unleash"}
_UP_TO_FRIENDS: Final = (
    *("city_hit", "defenders_hit", "both_hit", "token_earned", "after_overdrive"),
    *("last_to_play", "friend_played"),
)
"""The conditions that a friend can meet by going first."""

Glyphs = tuple[Glyph, ...]


class Glance(Struct, frozen=True):
    skills: tuple[tuple[Glyphs, ...], ...]
    """By seat, for slots 1 to 6. A flipped stack's back fills all three of its slots."""
    passives: tuple[Glyphs, ...]
    """By seat: its rules, and what using it would do."""
    offered: tuple[tuple[Action, ...], ...]
    """By seat, the moves that can be pencilled in or suggested."""
    wards: dict[Target, Glyphs]
    """The rules that hold now for each kaiju, the city and the defenders."""


class _Context(Struct, frozen=True):
    """Whom and what a step's terms may turn out to mean."""

    you: tuple[Seat, ...]
    chosen: tuple[Seat, ...] = ()
    number: tuple[int, int] = (0, 0)
    chosen_as: str = "chosen"
    you_as: str = "you"
    is_later: bool = False
    by_skill: bool = True
    unsettled: frozenset[str] = frozenset()
    """The quantities and conditions that the card's earlier steps may have changed."""
    earlier_number: tuple[int, int] = (0, 0)
    is_open: bool = False
    """Whether the number is a trigger's amount, of which only the least is known."""
    player: Seat | None = None

    def numbered(self, least: int, most: int) -> "_Context":
        return replace(self, number=(least, most), earlier_number=self.number)

    def is_unbounded(self, *terms: str | None) -> bool:
        return self.is_open and not {"number", "earlier_number", "odd", "even"}.isdisjoint(terms)


@lru_cache(maxsize=1024)  # Every move reads the same few cards again.
def _scopes(at: _Context, *terms: str | None) -> list[Scope]:
    """Return a scope for each thing that these terms may mean."""
    needs = {need for term in terms for need in NEEDS.get(term or "", ())}
    (least, most), (lowest, highest) = at.number, at.earlier_number
    meanings = product(
        at.you if "you" in needs else (None,),
        at.chosen if "chosen" in needs else (None,),
        range(least, most + 1) if "number" in needs else (0,),
        range(lowest, highest + 1) if "earlier_number" in needs else (0,),
    )
    return [
        Scope("", you, chosen, number, at.player, at.by_skill, (), earlier)
        for you, chosen, number, earlier in meanings
    ]


def _terms_of(sum_: Sum) -> tuple[str | None, ...]:
    counts = (sum_.plus, sum_.per)
    return counts if MEASURES.isdisjoint(counts) else (*counts, sum_.of)


def glance(catalog: Catalog, state: State) -> Glance:
    offered = tuple([intendable(catalog, state, seat) for seat in state.seats])
    reader = Reader(catalog, state, boss_tolls(catalog, state, offered))
    return Glance(
        tuple([tuple(reader.skills(seat)) for seat in state.seats]),
        tuple([reader.passive(seat) for seat in state.seats]),
        offered,
        _wards(catalog, state),
    )


def _wards(catalog: Catalog, state: State) -> dict[Target, Glyphs]:
    wards: dict[Target, Glyphs] = dict.fromkeys(("city", "defenders", *state.seats), ())
    for subject in WARDS:
        for record in holding(state, subject):
            rule = catalog.rules[record.path]
            for target in record.on:
                if isinstance(target, str) or is_in(state, target, getattr(rule, "forms", "any")):
                    wards[target] += (replace(rule.glyphs()[0], target=""),)
    for seat in state.seats if "rolls" in state.in_force else ():
        if bonus := roll_bonus(catalog, state, seat):
            wards[seat] += (Glyph("rolls", detail=f"{bonus:+}"),)
    for changed in state.changed_attacks:
        wards[changed.side] += (Glyph("next_attack", detail=changed.change),)
    return wards


def _is_a_miss(glyph: Glyph) -> bool:
    """It happens instead of the glyph before it, and not after that."""
    return glyph.detail == "no" or (glyph.kind == "roll" and glyph.most < 6)


def _hits_humans(glyphs: Glyphs) -> bool:
    return any(g.kind == "damage" and g.target in ("city", "defenders") for g in flattened(glyphs))


class Reader:
    def __init__(self, catalog: Catalog, state: State, tolls: dict[str, Glyph]) -> None:
        self._tolls = tolls
        self._catalog, self._state, self._run = catalog, state, Run(catalog, state)
        self._begun: list[Glyph] = []
        """The changes to damage that the card has surely made by the step that is being read."""

    def skills(self, seat: Seat) -> Iterator[Glyphs]:
        kaiju, slots = self._state.kaijus[seat], slots_of(self._catalog, self._state, seat)
        for first, side in zip((0, 3), SIDES, strict=True):
            stack = kaiju.stack(side)
            if side in kaiju.flipped:
                yield from [self.card(effect_path(self._state.backs[stack], False), seat)] * 3
                continue
            for slot, skill in enumerate(self._catalog.stacks[stack].skills, first):
                yield self.card(effect_path(skill, slots[slot] == OVERDRIVE), seat)

    def passive(self, seat: Seat) -> Glyphs:
        sheet = self._state.kaijus[seat].sheet
        rules = self._catalog.passive_glyphs[sheet]
        # Each alone, because they are in force already and mustn't count twice.
        at = _Context((seat,), by_skill=False)
        held = tuple(now for rule in rules for now in self._read((rule,), at))
        return held + self._card(f"{sheet}/activated", at)

    def card(self, path: str, seat: Seat) -> Glyphs:
        return self._card(path, _Context((seat,), player=seat))

    def _card(self, path: str, at: _Context) -> Glyphs:
        glyphs = self._read(self._catalog.glyphs.get(path, ()), at)
        if toll := self._tolls.get(path.partition("/")[0]):  # It has what the card says, too.
            return (*(glyph for glyph in glyphs if glyph.kind != toll.kind), toll)
        return glyphs

    def _read(self, glyphs: Glyphs, at: _Context) -> Glyphs:
        found: list[Glyph] = []
        begun_before, first = len(self._begun), 0
        for place, printed in enumerate(glyphs):
            if printed.kind == "or":
                del self._begun[begun_before:]
                first = place + 1
            here = at
            if place > first and (printed.sum or printed.inside):
                earlier = glyphs[first : place - _is_a_miss(printed)]
                here = replace(at, unsettled=at.unsettled | unsettled_by(earlier))
            found += self._now(printed, here)
        del self._begun[begun_before:]
        # A face that can't come up is news only if the card has no other.
        return tuple([g for g in found if not (g.void and g.kind == "roll")] or found)

    def _now(self, glyph: Glyph, at: _Context) -> Glyphs:
        if glyph.target == "previous" and not at.is_later and not self._seats("previous", at):
            inside = self._now(glyph, replace(at, is_later=True))
            return self._unmet(Glyph("if", detail="friend_played", inside=inside), (), at)
        match glyph.kind:
            case "damage" | "heal":
                glyph = self._measured(glyph, at)
            case "stun" | "unleash" if self._is_banned(glyph, at):
                glyph = replace(glyph, void="banned")
            case "destroy" if not at.is_later and not self._state.champions:
                glyph = replace(glyph, void="no_champion")
            case "summon" if not at.is_later and not self._state.champion_deck:
                glyph = replace(glyph, void="no_champion")
            case "boss_health" if not at.is_later and not self._state.boss_health:
                glyph = replace(glyph, void="no_boss")
            case "takes" | "deals" if not at.is_later:
                if self._is_in_other_form(glyph, at):
                    glyph = replace(glyph, void=glyph.forms)
                else:
                    self._begun.append(glyph)
            case "if" | "compare":
                return self._condition(glyph, at)
            case "pick":
                chosen = self._seats(glyph.target, at)
                if not chosen and not at.is_later:
                    return (Glyph(glyph.kind, glyph.target, void="nothing"),)
                chosen_as = glyph.detail or ("anyone" if glyph.target == "everyone" else "chosen")
                return self._read(glyph.inside, replace(at, chosen=chosen, chosen_as=chosen_as))
            case "roll":
                glyph = self._roll(glyph, at)
            case "copy":
                glyph = self._copy(glyph, at)
            case _ if glyph.inside:
                glyph = replace(glyph, inside=self._read(glyph.inside, self._within(glyph, at)))
        if glyph.target == "you" and at.you_as != "you":
            return (replace(glyph, target=at.you_as),)
        if glyph.target == "chosen" and at.chosen_as != "chosen":
            return (replace(glyph, target=at.chosen_as),)
        return (glyph,)

    def _within(self, glyph: Glyph, at: _Context) -> _Context:
        match glyph.kind:
            case "each" | "relay":
                at = replace(at, you=self._seats(glyph.target, at), you_as="self")
                return at.numbered(glyph.least, glyph.most) if glyph.kind == "relay" else at
            case "vote":
                return replace(at, chosen=tuple(self._state.seats), chosen_as="elected")
            case "ask_number":
                return at.numbered(glyph.least, glyph.most)
            case "when" | "at":
                everyone, is_later = tuple(self._state.seats), at.is_later or glyph.kind == "at"
                if glyph.detail in NUMBERED:
                    is_roll = glyph.detail == "rolls_die"
                    most = max(glyph.least, 6 * is_roll)
                    at = replace(at, number=(glyph.least, most), is_open=not is_roll)
                return replace(
                    at, chosen=everyone, chosen_as="them", is_later=is_later, by_skill=False
                )
        return at

    def _seats(self, term: str, at: _Context) -> tuple[Seat, ...]:
        if term in ("you", "chosen"):
            return at.you if term == "you" else at.chosen
        if term in ("matching", "everyone"):
            return tuple(self._state.seats)
        named = [kaijus_of(self._run, cast(Kaijus, term), scope) for scope in _scopes(at, term)]
        return named[0] if len(named) == 1 else tuple(sorted(set().union(*named)))

    def _counting(self, at: _Context, *terms: str | None) -> Run:
        """A skill counts its player's plays once it has used one."""
        if "plays_left" not in terms or at.player is None:
            return self._run
        kaiju = (state := self._state.copy()).kaijus[at.player]
        kaiju.plays = max(kaiju.plays - 1, 0)
        return Run(self._catalog, state)

    def _targets(self, glyph: Glyph, at: _Context) -> tuple[Target, ...]:
        if glyph.target in ("city", "defenders"):
            return (cast(Humans, glyph.target),)
        return self._seats(glyph.target, at)

    def _is_in_other_form(self, glyph: Glyph, at: _Context) -> bool:
        seats = [target for target in self._targets(glyph, at) if isinstance(target, int)]
        return bool(seats) and not any(is_in(self._state, seat, glyph.forms) for seat in seats)

    def _is_banned(self, glyph: Glyph, at: _Context) -> bool:
        ban = _BANS[glyph.kind]
        if at.is_later or ban not in self._state.in_force:
            return False
        return all(holding(self._state, ban, target) for target in self._targets(glyph, at))

    def _measured(self, glyph: Glyph, at: _Context) -> Glyph:
        printed = [glyph.least]
        if glyph.sum:
            terms = _terms_of(glyph.sum)
            if not at.unsettled.isdisjoint(terms):
                return replace(glyph, least=0, most=0, is_open=True)
            run = self._counting(at, *terms)
            printed = [
                *{total_of(run, glyph.sum, scope) for scope in _scopes(at, *terms)}
            ] or printed
            if at.is_unbounded(*terms):
                return replace(glyph, least=min(printed), most=min(printed), is_open=True)
        amounts = printed if at.is_later else self._amounts(glyph, at, printed) or [0]
        least, most = min(amounts), max(amounts)
        if least == most == glyph.least and not glyph.sum:
            return glyph
        change = least + most - min(printed) - max(printed)
        trend = (change > 0) - (change < 0)
        void = "" if most else "banned" if self._is_banned(glyph, at) else "nothing"
        return replace(glyph, least=least, most=most, trend=trend, void=void)

    def _amounts(self, glyph: Glyph, at: _Context, printed: list[int]) -> list[int]:
        state, targets = self._state, self._targets(glyph, at)
        if glyph.kind == "heal":
            hurts = [
                limited_heal(self._catalog, state, target, self._damage_on(target))
                for target in targets
                if not holding(state, "heal", target)
            ]
            return [min(amount, max(hurts, default=0)) for amount in printed]
        if "guards" in state.in_force:
            targets = tuple(struck(state, target) for target in targets)
        dealers = (None,) if glyph.detail == "nobody" else at.chosen if glyph.detail else at.you
        return [
            result
            for target in targets
            for begun in [self._begun_for(glyph, target)]
            for amount in printed
            for dealer in dealers
            for result in hit_amounts(
                self._catalog, state, amount, dealer, target, begun, at.by_skill
            )
        ]

    def _damage_on(self, target: Target) -> int:
        state = self._state
        return state.position_of(target) if isinstance(target, str) else state.kaijus[target].damage

    def _begun_for(self, hit: Glyph, target: Target) -> tuple[Modifier, ...]:
        dealers = () if hit.detail == "nobody" else (hit.detail or "you", "everyone")
        terms = {"takes": (hit.target,), "deals": dealers}
        return tuple(
            ("", cast(Change, rule.detail))
            for rule in self._begun
            if rule.target in terms[rule.kind] and is_against(rule.against, target)
        )

    def _condition(self, glyph: Glyph, at: _Context) -> Glyphs:
        """Show only the side that applies, unless that can't be told yet."""
        then, otherwise = (self._read(side.inside, at) for side in glyph.inside)
        met = self._outcomes(glyph, at)
        if at.is_later or len(met) != 1:
            sides = (*then, Glyph("or"), *otherwise) if otherwise else then
            return (replace(glyph, inside=sides),)
        if False in met:
            return self._unmet(replace(glyph, inside=then), otherwise, at)
        if glyph.detail == "first_to_play" and _hits_humans(otherwise) and not _hits_humans(then):
            return self._unmet(Glyph("if", detail="friend_played", inside=otherwise), then, at)
        return then

    def _outcomes(self, glyph: Glyph, at: _Context) -> set[bool]:
        about = cast(Kaijus, glyph.target or "you")
        counted = (glyph.quantity, *_terms_of(glyph.sum)) if glyph.sum else (glyph.detail,)
        terms = (about, *counted)
        if at.is_unbounded(*terms) or not at.unsettled.isdisjoint(counted):
            return {True, False}
        if not (glyph.quantity and glyph.sum):
            condition = cast(Condition, glyph.detail)
            return {is_met(self._run, condition, scope, about) for scope in _scopes(at, *terms)}
        run, passes = self._counting(at, *terms), PASSES[cast(Test, glyph.detail)]
        return {
            passes(count_of(run, glyph.quantity, scope, about), total_of(run, glyph.sum, scope))
            for scope in _scopes(at, *terms)
        }

    def _unmet(self, condition: Glyph, otherwise: Glyphs, at: _Context) -> Glyphs:
        """What waits for a friend, or for the card's own hit, is shown after what holds now."""
        friends = any(count_of(self._run, "allies_waiting", Scope("", s)) for s in at.you)
        is_own_doing = "hits" in at.unsettled and condition.detail.endswith(("_hit", "_earned"))
        if condition.detail in _UP_TO_FRIENDS and (friends or is_own_doing):
            return (*otherwise, replace(condition, void="not_yet"))
        return otherwise or (replace(condition, void="unmet"),)

    def _roll(self, glyph: Glyph, at: _Context) -> Glyph:
        """A bonus moves the faces that lead here."""
        rollers = at.chosen if glyph.target else at.you
        is_known = len(rollers) == 1 and not at.is_later
        bonus = roll_bonus(self._catalog, self._state, rollers[0]) if is_known else 0
        faces = [f for f in range(1, 7) if glyph.least <= with_bonus(f, bonus) <= glyph.most]
        if not faces:
            return replace(glyph, inside=self._read(glyph.inside, at), trend=-1, void="nothing")
        number = with_bonus(faces[0], bonus), with_bonus(faces[-1], bonus)
        return replace(
            glyph,
            least=faces[0],
            most=faces[-1],
            inside=self._read(glyph.inside, at.numbered(*number)),
            trend=(bonus > 0) - (bonus < 0) if glyph.most == 6 else 0,
        )

    def _copy(self, glyph: Glyph, at: _Context) -> Glyph:
        if (skill := self._state.copyable) is None or at.is_later:
            return replace(glyph, void="" if at.is_later else "nothing")
        copied = self._catalog.glyphs[effect_path(skill, glyph.detail == "overdrive")]
        return replace(glyph, inside=self._read(copied, at))
