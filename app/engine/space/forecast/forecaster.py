"""Plays a plan through, step by step, keeping every way in which it can go."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from app.engine.game import Action, Seat
from app.engine.plans import Advice, Combo, Dropped, Forecast, Forecaster, Pencil, Step
from app.engine.space import events, moves, skills
from app.engine.space.cards.glyphs import Glyph
from app.engine.space.cards.operations.timed import HAPPENINGS, MOMENTS
from app.engine.space.catalog import Catalog
from app.engine.space.forecast import pencils as rules
from app.engine.space.forecast.results import Tally, bounds, glyphs_between, tally_of
from app.engine.space.forecast.risks import Attack, attack_after
from app.engine.space.forecast.ways import (
    UNKNOWN_DIAL,
    Doubt,
    Explorer,
    UnknowableError,
    Way,
    without_secrets,
)
from app.engine.space.lasting import holding
from app.engine.space.state import State

TRIGGERS: Final = frozenset((*HAPPENINGS, *MOMENTS))
MOST_WORLDS_TO_COMPARE: Final = 12
"""With more, no order is plainly better, and trying them all would be slow."""

Ending = Literal["", "wins", "may_win", "loses", "may_lose", "extra_turn"]
BOSS_NEWS: Final = {
    "falls": events.BossBeaten,
    "blocks": events.TokenBlocked,
    "arrives": events.BossArrived,
}
"""The biggest first."""


class Figures(Struct, frozen=True):
    city: int
    defenders: int
    tokens: int


class SpaceStep(Step, frozen=True, kw_only=True):
    result: tuple[Glyph, ...] = ()
    """What it comes to in damage, healing, champions and tokens."""
    is_known: bool = False
    doubt: Doubt = ""
    """What is drawn in this step or before it. The result holds only if that changes nothing."""
    snag: str = ""
    """Why the earlier steps would make it impossible."""
    is_snag_sure: bool = False
    boss_news: str = ""
    is_boss_news_sure: bool = False
    choices: tuple[Action, ...] = ()
    """What its player will be asked, so that they can pencil in the answer too."""


class SpaceForecast(Forecast, frozen=True, kw_only=True):
    least: Tally = Tally()
    most: Tally = Tally()
    """The totals of the steps that are known."""
    is_known: bool = True
    doubt: Doubt = ""
    ending: Ending = ""
    attack: Attack | None = None

    @property
    def result(self) -> tuple[Glyph, ...]:
        return tuple(glyphs_between(self.least, self.most))


class _World(NamedTuple):
    state: State
    total: Tally
    doubt: Doubt
    is_open: bool


class _Chain:
    """The steps so far, and the worlds that they can lead to. With none, the rest is unknown."""

    def __init__(self, catalog: Catalog, state: State, pencils: Sequence[Pencil]) -> None:
        self._catalog = catalog
        self._explorer = Explorer(catalog, has_champions=bool(state.champion_deck))
        self.worlds = [_World(without_secrets(state), Tally(), "", is_open=False)]
        self.is_known = True
        self.steps: list[SpaceStep] = []
        self.dealt: list[int] = []
        """By each step, at the least and the most together."""
        if state.question:
            self._finish_the_card([p for p in pencils if rules.pencilled_answer(state, p)])
        for pencil in pencils:
            if rules.is_current(state, pencil) and (now := rules.offered(catalog, state, pencil)):
                self.steps.append(self._take(pencil, now))

    @property
    def span(self) -> tuple[int, int]:
        """The least and the most damage to the humans."""
        totals = [world.total.city + world.total.defenders for world in self.worlds]
        return min(totals), max(totals)

    def _finish_the_card(self, answering: Sequence[Pencil]) -> None:
        meant = (answering[0].seat, answering[0].answer) if answering else ()
        try:
            ways = self._explorer.ways(self.worlds[0].state, lambda run: None, *meant)
            self.worlds = [_World(way.state, tally_of(way.events), way.doubt, True) for way in ways]
        except UnknowableError:
            self.is_known = False

    def _take(self, pencil: Pencil, action: Action) -> SpaceStep:
        self.is_known &= action.kind in rules.TURN_MOVES
        self._explorer.choices = ()
        worlds, tallies, snags, every_way = [], [], [], []
        try:
            for world in self.worlds if self.is_known else ():
                if now := rules.offered(self._catalog, world.state, pencil):
                    ways = self._ways(world.state, pencil, now)
                else:
                    snags.append(rules.snag(self._catalog, world.state, pencil))
                    ways = [Way(world.state, [], is_open=True)]
                is_new_dial = world.state.kaijus[pencil.seat].dial == UNKNOWN_DIAL
                every_way += ways
                for way in ways:
                    tallies.append(tally := tally_of(way.events))
                    doubt = world.doubt or ("dial" if is_new_dial else way.doubt)
                    is_open = world.is_open or way.is_open
                    worlds.append(_World(way.state, world.total.plus(tally), doubt, is_open))
        except UnknowableError:
            self.is_known = False
        if not self.is_known:
            self.dealt.append(0)
            return SpaceStep(pencil=pencil, action=action, choices=self._explorer.choices)
        is_snag_sure, self.worlds = len(snags) == len(self.worlds), worlds
        least, most = bounds(tallies)
        self.dealt.append(least.city + least.defenders + most.city + most.defenders)
        boss_news, is_boss_news_sure = _boss_news(every_way)
        return SpaceStep(
            pencil=pencil,
            action=action,
            after=self._figures(),
            result=tuple(glyphs_between(least, most)),
            is_known=True,
            doubt=max(world.doubt for world in worlds),
            snag=snags[0] if snags else "",
            is_snag_sure=is_snag_sure,
            boss_news=boss_news,
            is_boss_news_sure=is_boss_news_sure,
            choices=self._explorer.choices,
        )

    def _ways(self, state: State, pencil: Pencil, action: Action) -> list[Way]:
        state.steps, state.acting = 0, None
        start = partial(moves.begin, seat=pencil.seat, action=action)
        return self._explorer.ways(state, start, pencil.seat, pencil.answer)

    def _figures(self) -> Figures | None:
        state, _, doubt, is_open = self.worlds[0]
        if doubt or is_open or self._may_change_unasked(state):
            return None
        return Figures(state.city, state.defenders, state.tokens)

    def _may_change_unasked(self, state: State) -> bool:
        """A move that ends the turn runs on through the humans'."""
        humans = self._catalog.humans_in[state.location]
        has_plot = "plot" in humans["city"][state.city] + humans["defenders"][state.defenders]
        if state.status != "playing" or (not has_plot and TRIGGERS.isdisjoint(state.in_force)):
            return False
        return not any(
            not kaiju.passed
            and kaiju.dial != UNKNOWN_DIAL
            and skills.moves_of(self._catalog, state, seat)
            for seat, kaiju in enumerate(state.kaijus)
        )


class SpaceForecaster(Forecaster[Catalog, State]):
    def intendable(self, state: State, seat: Seat) -> Sequence[Action]:
        return rules.intendable(self.catalog, state, seat)

    def pencil(self, state: State, seat: Seat, action: Action) -> Pencil:
        return Pencil(seat, action, rules.moment_of(state, seat, action.kind))

    def standing(self, state: State, pencil: Pencil) -> Action | None:
        is_current = rules.is_current(state, pencil)
        return rules.offered(self.catalog, state, pencil) if is_current else None

    def pencilled_answer(self, state: State, pencil: Pencil) -> Action | None:
        return rules.pencilled_answer(state, pencil)

    def forecast(self, state: State, pencils: Sequence[Pencil]) -> SpaceForecast:
        chain = _Chain(self.catalog, state, pencils)
        standing = {step.seat for step in chain.steps}
        dropped = tuple(
            Dropped(pencil, rules.snag(self.catalog, state, pencil))
            for pencil in pencils
            if pencil.seat not in standing and rules.is_current(state, pencil)
        )
        if not chain.steps:
            return SpaceForecast(dropped=dropped)
        endings = [world.state for world in chain.worlds]
        least, most = bounds([world.total for world in chain.worlds])
        ending = _ending(endings) if chain.is_known else ""
        is_attacked = chain.is_known and ending in ("", "may_win", "may_lose")
        # What fires as the turn ends may still move the humans' dials.
        is_attacked &= not any(holding(each, "kaiju_turn_ends") for each in endings)
        return SpaceForecast(
            steps=tuple(chain.steps),
            dropped=dropped,
            least=least,
            most=most,
            is_known=chain.is_known,
            doubt=max(world.doubt for world in chain.worlds),
            ending=ending,
            attack=attack_after(self.catalog, endings) if is_attacked else None,
        )

    def advice(self, state: State, pencils: Sequence[Pencil]) -> Advice | None:
        """Plainly better is more damage at worst and at best, no more to the team, and no less to
        the boss."""
        planned = _Chain(self.catalog, state, pencils)
        is_won = all(world.state.status == "won" for world in planned.worlds)
        if is_won or not planned.is_known or len(planned.worlds) > MOST_WORLDS_TO_COMPARE:
            return None
        best, (sure, costs) = None, bounds([world.total for world in planned.worlds])
        for seat, goes_first, order in _with_one_moved([step.pencil for step in planned.steps]):
            chain = _Chain(self.catalog, state, order)
            gain = min(new - old for new, old in zip(chain.span, planned.span, strict=True))
            is_safe = all(
                world.total.hurt <= costs.hurt
                and world.total.boss >= sure.boss
                and world.state.status != "lost"
                for world in chain.worlds
            )
            if chain.is_known and is_safe and gain > (best.gain if best else 0):
                best = Advice(seat, goes_first, gain)
        return best

    def combo(self, state: State, pencils: Sequence[Pencil]) -> Combo | None:
        whole, combos = _Chain(self.catalog, state, pencils), []
        for at, set_up in enumerate(whole.steps):
            others = [step.pencil for step in whole.steps if step is not set_up]
            without = _Chain(self.catalog, state, others).dealt[at:]
            later = zip(whole.steps[at + 1 :], whole.dealt[at + 1 :], without, strict=True)
            combos += [Combo(set_up, step, (dealt - alone) // 2) for step, dealt, alone in later]
        return max((c for c in combos if c.gain > 0), key=lambda c: c.gain, default=None)


def _boss_news(ways: Sequence[Way]) -> tuple[str, bool]:
    for news, kind in BOSS_NEWS.items() if ways[0].state.location else ():
        if any(seen := [any(type(event) is kind for event in way.events) for way in ways]):
            return news, all(seen)
    return "", False


def _ending(endings: Sequence[State]) -> Ending:
    statuses = {state.status for state in endings}
    if "lost" in statuses:
        return "loses" if len(statuses) == 1 else "may_lose"
    if "won" in statuses:
        return "wins" if len(statuses) == 1 else "may_win"
    return "extra_turn" if all(state.extra_turns_owed for state in endings) else ""


def _with_one_moved(pencils: list[Pencil]) -> Iterator[tuple[Seat, bool, list[Pencil]]]:
    for at, moved in enumerate(pencils[1:], 1):
        yield moved.seat, True, [moved, *pencils[:at], *pencils[at + 1 :]]
    for at, moved in enumerate(pencils[:-1]):
        yield moved.seat, False, [*pencils[:at], *pencils[at + 1 :], moved]
