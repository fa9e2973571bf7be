"""What one seat may know. It is built up field by field, so a secret can't leak by oversight."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from app.engine.game import Kind, Seat
from app.engine.space import bosses
from app.engine.space.cards.terms import ATTACK_CHANGES, DURATIONS, Side
from app.engine.space.catalog import Catalog
from app.engine.space.dials import Form, after_damage, form_at
from app.engine.space.frames import Target
from app.engine.space.lasting import can_act, slots_of
from app.engine.space.narration import Narrator
from app.engine.space.skills import MOST_PLAYS
from app.engine.space.stalemate import STALLS
from app.engine.space.state import (
    SIDES,
    ChangedAttack,
    InForce,
    Plot,
    Question,
    State,
    Status,
    Topic,
)


class Backs(Struct, frozen=True, omit_defaults=True):
    left: str | None = None
    right: str | None = None


class KaijuView(Struct, frozen=True, cache_hash=True):
    name: str
    sheet: str
    form: Form
    position: int
    damage: int
    meltdowns: int
    dial: str
    slots: str
    """Slots 1 to 6 after the cards that change them, whatever is stunned or flipped."""
    outlook: tuple[str, ...]
    """The slots after 1, 2 and 3 more damage. It ends early where a new dial would be drawn."""
    stunned: bool
    can_act: bool
    left: str
    right: str
    flipped: tuple[Side, ...]
    backs: Backs
    """The backs that lie face up, and a player's own once they have looked."""
    plays: int
    passed: bool
    passive_used: bool


class EffectView(Struct, frozen=True):
    card: str
    on: tuple[Target, ...]
    text: str
    ends: str
    """Empty for an effect that starts later, whose text says when it holds."""


class QuestionView(Struct, frozen=True):
    kind: Kind
    topic: Topic
    prompt: str
    card: str
    seat: Seat | None
    options: tuple[str, ...]
    voted: tuple[Seat, ...]
    text: str = ""
    ballot: Seat | None = None
    """Whom this seat voted for. Nobody else is told."""


class PlayView(Struct, frozen=True):
    seat: Seat
    skill: str
    overdrive: bool


class DareView(Struct, frozen=True):
    seat: Seat
    text: str
    is_past: bool
    """It was set in an earlier turn."""


class BossView(Struct, frozen=True):
    card: str
    arrives_at: int
    """The token that brings it."""
    full_health: int
    health: int | None
    """It is none until it arrives, and 0 once it is beaten."""


class View(Struct, frozen=True):
    status: Status
    called_off: bool
    stalemate: str
    """Why the game could not go on, if that is how it ended."""
    round: int
    phase: Literal["kaijus", "humans"]
    extra_turn: bool
    has_dares: bool
    tokens: int
    tokens_needed: int
    city: int
    defenders: int
    champions: tuple[str, ...]
    destroyed: tuple[str, ...]
    kaijus: tuple[KaijuView, ...]
    effects: tuple[EffectView, ...]
    question: QuestionView | None
    waiting_for: tuple[Seat, ...]
    last_play: PlayView | None
    dares: tuple[DareView, ...]
    plot: Plot | None
    location: str
    """The id of the city, or nothing in the printed game."""
    boss: BossView | None
    traits: tuple[str, ...]
    daily: str | None
    plots_seen: tuple[str, ...] = ()
    """The top of the plot deck, as far as this seat has looked. Nobody else is told."""


def public_view(catalog: Catalog, state: State) -> View:
    return View(
        status=state.status,
        called_off=state.called_off,
        stalemate=STALLS[state.stalemate] if state.stalemate else "",
        round=state.round,
        phase="humans" if state.in_human_turn else "kaijus",
        extra_turn=state.extra_turns_taken > 0,
        has_dares=state.has_dares,
        tokens=state.tokens,
        tokens_needed=state.tokens_needed,
        city=state.city,
        defenders=state.defenders,
        champions=state.champions,
        destroyed=state.destroyed,
        kaijus=tuple(_kaiju(catalog, state, seat) for seat in state.seats),
        effects=(
            *[_attack(catalog, state, changed) for changed in state.changed_attacks],
            *[_effect(catalog, state, record) for record in _lasting(state)],
        ),
        question=_question(state.question) if state.question else None,
        waiting_for=state.waiting,
        last_play=_last_play(state),
        dares=_dares(catalog, state),
        plot=state.last_plot,
        location=state.location,
        boss=_boss(catalog, state) if state.location else None,
        traits=state.traits,
        daily=state.daily,
    )


def reveal(catalog: Catalog, state: State, seat: Seat, public: View) -> View:
    """Add the player's own vote, and the backs and plot cards that they have looked at."""
    if state.question and public.question and seat in state.question.votes:
        ballot = state.question.votes[seat]
        public = replace(public, question=replace(public.question, ballot=ballot))
    kaiju, seen = state.kaijus[seat], public.kaijus[seat]
    if kaiju.plots_seen:
        public = replace(public, plots_seen=state.plot_deck[: kaiju.plots_seen])
    if not kaiju.seen_backs:
        return public
    known = [s for s in SIDES if s in kaiju.flipped or kaiju.stack(s) in kaiju.seen_backs]
    if (backs := _backs(state, seat, known)) == seen.backs:
        return public
    others = public.kaijus
    return replace(public, kaijus=(*others[:seat], replace(seen, backs=backs), *others[seat + 1 :]))


def _boss(catalog: Catalog, state: State) -> BossView:
    card, health = bosses.boss_of(catalog, state).id, bosses.full_health(catalog, state)
    return BossView(card, bosses.arrives_at(state), health, state.boss_health)


def _backs(state: State, seat: Seat, sides: Sequence[Side]) -> Backs:
    return Backs(**{side: state.backs[state.kaijus[seat].stack(side)] for side in sides})


def _kaiju(catalog: Catalog, state: State, seat: Seat) -> KaijuView:
    kaiju = state.kaijus[seat]
    return KaijuView(
        name=state.names[seat],
        sheet=kaiju.sheet,
        form=form_at(kaiju.damage),
        position=kaiju.position,
        damage=kaiju.damage,
        meltdowns=kaiju.meltdowns,
        dial=kaiju.dial,
        slots=slots_of(catalog, state, seat),
        outlook=tuple(
            slots_of(catalog, state, seat, steps)
            for steps in (1, 2, 3)
            if form_at(after_damage(kaiju.damage, steps)) == form_at(kaiju.damage)
        ),
        stunned=state.is_stunned(seat),
        can_act=can_act(state, seat),
        left=kaiju.left,
        right=kaiju.right,
        flipped=kaiju.flipped,
        backs=_backs(state, seat, kaiju.flipped),
        plays=min(kaiju.plays, MOST_PLAYS - kaiju.played),
        passed=kaiju.passed,
        passive_used=kaiju.passive_used,
    )


def _lasting(state: State) -> list[InForce]:
    """Return the effects that can still do something, oldest first."""
    records = [
        record
        for subject, records in state.in_force.items()
        for record in records
        if not record.is_passive
        and (subject != "kaiju_turn_begins" or record.ends > state.next_kaiju_turn)
    ]
    return sorted(records, key=lambda record: record.serial)


def _effect(catalog: Catalog, state: State, record: InForce) -> EffectView:
    starts_later = record.starts > state.clock
    if starts_later:
        ends = ""
    elif record.once:
        ends = DURATIONS["next_skill"]
    elif record.ends == state.next_kaiju_turn:
        ends = "until the next kaiju turn begins"
    elif record.ends > state.next_kaiju_turn:
        ends = "until the next kaiju turn ends"
    else:
        ends = "until this turn ends"
    text = Narrator(catalog, state).effect(record, starts_later)
    return EffectView(record.card, record.on, text, ends)


def _attack(catalog: Catalog, state: State, changed: ChangedAttack) -> EffectView:
    text = Narrator(catalog, state).noun(changed.side).does(ATTACK_CHANGES[changed.change])
    return EffectView(changed.card, (changed.side,), text, "")


def _question(question: Question) -> QuestionView:
    return QuestionView(
        kind=question.kind,
        topic=question.topic,
        prompt=question.prompt,
        card=question.card,
        seat=question.seat,
        options=tuple(answer.action.label for answer in question.answers),
        voted=tuple(question.votes),
        text=question.text,
    )


def _dares(catalog: Catalog, state: State) -> tuple[DareView, ...]:
    return tuple(
        DareView(seat, catalog.skills[kaiju.dared_by].dare, kaiju.dared_at < state.clock)
        for seat, kaiju in state.dared()
    )


def _last_play(state: State) -> PlayView | None:
    if (play := state.last_play) is None:
        return None
    return PlayView(play.seat, play.skill, play.overdrive)
