"""How good a position is: the team's health against the work that is left."""

from functools import lru_cache
from math import exp, log, tanh
from typing import Final

from msgspec.structs import replace

from app.engine.game import Seat
from app.engine.space.analysis.appraisal import BOSS_HEALTH, PLAY, Appraisal, Worth
from app.engine.space.bosses import full_health
from app.engine.space.cards.operations import At, Rule, When
from app.engine.space.cards.rules import Cant, Deals, Takes
from app.engine.space.cards.terms import Humans
from app.engine.space.catalog import Catalog
from app.engine.space.damage import BLAST
from app.engine.space.dials import HUMAN_POSITIONS, LOCKED, OVERDRIVE, POSITIONS, UNSTABLE
from app.engine.space.lasting import all_records, can_act, holding, slots_of, use_up
from app.engine.space.modifiers import modifiers_of, struck
from app.engine.space.skills import MOST_PLAYS, effect_path
from app.engine.space.state import SIDES, InForce, State

SPARE_HEALTH: Final = 7.0
SPARE_WORK: Final = 8.0
"""For each kaiju. These two keep the ratio calm as either side nears its end."""
EVENNESS: Final = 4.0
"""The lower, the more the team's health is that of its healthiest kaiju alone."""
UNPLAYED: Final = 0.8
"""A play still to come counts for less than one made, so playing beats waiting."""
FORM_BONUS: Final = (0.0, 2.0, 3.0)
LONGEST_VIEW: Final = 3.5
"""The rounds for which a champion is assumed to stay."""
HUMAN_TURN: Final = 1.6
"""The damage that it does to a kaiju, on average."""
MOST_TIMES: Final = 16
PATIENCE: Final = 10
"""After this round health counts ever less, or two healers would nurse each other for ever."""

WON: Final = 0.6
LOST: Final = -6.0

Scaling = tuple[int, int]
"""What a kaiju's hits on one side are multiplied by, and what is then added to each."""


def value(catalog: Catalog, worth: Appraisal, state: State) -> float:
    if state.status != "playing":
        return WON if state.status == "won" else LOST + state.tokens / state.tokens_needed
    kaijus = len(state.kaijus)
    work = _damage_to_deal(state)
    rounds = min(work / (PLAY * kaijus), LONGEST_VIEW)
    # Champions still to come are paid for in advance, or the team would put off earning tokens.
    to_come = min(state.tokens_needed - state.tokens - 1, len(state.champion_deck))
    work += to_come * (2 * state.entry_damage - worth.average_champion * rounds)
    work -= rounds * sum([worth.champions[champion] for champion in state.champions])
    work -= state.extra_turns_owed * UNPLAYED * PLAY * kaijus
    work -= sum(
        [_lasting(catalog, worth, state, r) for r in all_records(state) if not r.is_passive]
    )
    work -= UNPLAYED * _team_prospects(catalog, worth, state)
    if state.location:
        boss = full_health(catalog, state) if state.boss_health is None else state.boss_health
        work += BOSS_HEALTH * boss

    margins = blasts = 0.0
    for seat, kaiju in enumerate(state.kaijus):
        work -= FORM_BONUS[kaiju.damage // POSITIONS] * rounds / LONGEST_VIEW
        for side in kaiju.flipped:
            work -= _saved_up(worth.effects[effect_path(state.backs[kaiju.stack(side)], False)])
        if kaiju.stunned_until > state.next_kaiju_turn:
            work += PLAY
        exposed = kaiju.damage + HUMAN_TURN * (_doubled(catalog, state, "takes", seat) - 1)
        if state.changed_attacks or "guards" in state.in_force:
            exposed += HUMAN_TURN * (_human_turns_faced(state, seat) - 1)
        if kaiju.plots_seen:
            known = state.plot_deck[: kaiju.plots_seen]
            work -= sum([worth.plots[card] / 2**place for place, card in enumerate(known, 1)])
        margins += exp((UNSTABLE - exposed) / EVENNESS)
        if exposed > UNSTABLE:
            meltdown = 1.5 * ((exposed - UNSTABLE) / POSITIONS) ** 2
            blasts += BLAST * _doubled(catalog, state, "deals", seat) * meltdown
            work += 1.5 * PLAY * meltdown
    health = EVENNESS * log(margins / kaijus) - blasts
    # However much is in prospect, it stays short of a win in hand.
    work = work / kaijus if work > 0 else 2 * tanh(work / kaijus / 2)
    caution = min(PATIENCE / state.round, 1) ** 2
    fitness = max(health + SPARE_HEALTH, 0.5) / (UNSTABLE + SPARE_HEALTH)
    return max(caution * log(fitness) - log(1 + work / SPARE_WORK), LOST + 1)


def _doubled(catalog: Catalog, state: State, subject: str, seat: Seat) -> int:
    """Return what doublings multiply the damage that a kaiju deals, or takes, by."""
    times = 1
    for record in holding(state, subject, seat):
        rule = catalog.rules[record.path]
        if isinstance(rule, Deals | Takes) and rule.change == "double":
            times = min(2 * times, MOST_TIMES)
    return times


def _human_turns_faced(state: State, seat: Seat) -> float:
    """Return what the next one is worth to a kaiju, after skips, repeats and guards."""
    shares = sum(struck(state, other) == seat for other in state.seats)
    return shares * (state.attacks_due("city") + state.attacks_due("defenders")) / 2


def _damage_to_deal(state: State) -> float:
    tokens = state.tokens_needed - state.tokens
    # Only one dial can bring the last token.
    lesser = min(state.city, state.defenders) * (0.8 if tokens == 1 else 0)
    return max(tokens * HUMAN_POSITIONS - state.city - state.defenders + lesser, 0.5)


def _saved_up(back: Worth) -> float:
    """What a flipped stack adds to the play that it will take."""
    return UNPLAYED * max(back.total - PLAY, 1)


def _lasting(catalog: Catalog, worth: Appraisal, state: State, record: InForce) -> float:
    """Guess what is left of a lasting effect, apart from what `prospects` sees of it."""
    rule, begun = catalog.rules[record.path], record.starts <= state.clock
    rounds = float(record.ends > state.next_kaiju_turn)
    if begun and _awaits_the_humans(rule):
        rounds = float(record.ends >= state.next_kaiju_turn)
    elif begun and isinstance(rule, At) and rule.event == "kaiju_turn_ends":
        rounds += not state.in_human_turn
    elif begun and isinstance(rule, When):
        seats = [seat for seat in record.on if isinstance(seat, int)] or state.seats
        rounds += sum([state.kaijus[seat].plays for seat in seats]) / len(seats)
    return worth.rules[record.path] * rounds * max(len(record.on), 1)


def _awaits_the_humans(rule: Rule) -> bool:
    """Whether the rule does most of its work in the human turn."""
    match rule:
        case Takes() | Cant(what="be_damaged") | When(event="takes_damage"):
            return rule.target not in ("city", "defenders")
    return isinstance(rule, At) and rule.event == "human_turn_ends"


def _team_prospects(catalog: Catalog, worth: Appraisal, state: State) -> float:
    """An effect for the next skill counts once, for whoever would make the most of it."""
    each = [prospects(catalog, worth, state, seat) for seat in state.seats]
    if not any(record.once for record in all_records(state)):
        return sum(each)
    use_up(later := replace(state), state.serial)
    plain = [prospects(catalog, worth, later, seat) for seat in state.seats]
    return sum(plain) + max((a - b for a, b in zip(each, plain, strict=True) if b), default=0)


def prospects(catalog: Catalog, worth: Appraisal, state: State, seat: Seat) -> float:
    """Guess what the kaiju's remaining plays of this turn will achieve."""
    kaiju = state.kaijus[seat]
    plays = min(kaiju.plays, MOST_PLAYS - kaiju.played)
    if not plays or kaiju.passed or not can_act(state, seat):
        return 0
    city, defenders = (
        _modified(catalog, state, seat, "city"),
        _modified(catalog, state, seat, "defenders"),
    )
    backs = tuple([state.backs[kaiju.stack(side)] for side in kaiju.flipped])
    stacks = tuple([None if side in kaiju.flipped else kaiju.stack(side) for side in SIDES])
    local_rules = (r for r in holding(state, "plays_overdrive", seat) if r.card == state.location)
    bonus = sum([worth.effects[f"{record.path}/then"].total for record in local_rules])
    slots = slots_of(catalog, state, seat)
    best = _best_play(catalog, worth, stacks, slots, backs, city, defenders, bonus)
    return best * (1 + 0.8 * (plays - 1))


@lru_cache(maxsize=1024)  # A search meets the same few hands again and again.
def _best_play(
    catalog: Catalog,
    worth: Appraisal,
    stacks: tuple[str | None, ...],
    slots: str,
    backs: tuple[str, ...],
    city: Scaling,
    defenders: Scaling,
    overdrive_bonus: float,
) -> float:
    def scaled(skill: Worth) -> float:
        return (
            max(skill.city * city[0] + skill.city_hits * city[1], 0)
            + max(skill.defenders * defenders[0] + skill.defenders_hits * defenders[1], 0)
            + skill.rest
        )

    totals = [0.0]
    for stack, sectors in zip(stacks, (slots[:3], slots[3:]), strict=True):
        skills = catalog.stacks[stack].skills if stack else ()
        for skill, sector in zip(skills, sectors, strict=False):
            if sector != LOCKED:
                is_overdrive = sector == OVERDRIVE
                printed = scaled(worth.effects[effect_path(skill, is_overdrive)])
                totals.append(printed + overdrive_bonus * is_overdrive)
    for back in backs:
        skill_worth = worth.effects[effect_path(back, False)]
        totals.append(scaled(skill_worth) - _saved_up(skill_worth))
    return max(totals)


def _modified(catalog: Catalog, state: State, seat: Seat, side: Humans) -> Scaling:
    if holding(state, "be_damaged", side):
        return 0, 0
    times, plus = 1, 0
    for _, change in modifiers_of(catalog, state, seat, side):
        if change == "double":
            times *= 2
        else:
            plus += int(change)
    return times, plus * times if plus > 0 else plus
