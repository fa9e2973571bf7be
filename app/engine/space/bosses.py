"""A city's boss, who comes for the last tokens and has to be beaten before the very last."""

from math import ceil

from app.engine.space import events
from app.engine.space.cards.schema import Boss
from app.engine.space.catalog import Catalog
from app.engine.space.frames import Perform, Scope
from app.engine.space.lasting import begin_passive, end_passive
from app.engine.space.run import Run
from app.engine.space.state import State
from app.engine.space.triggers import fire, set_off


def boss_of(catalog: Catalog, state: State) -> Boss:
    return catalog.city_cards[state.location].boss


def full_health(catalog: Catalog, state: State) -> int:
    return len(state.kaijus) + boss_of(catalog, state).health


def arrives_at(state: State) -> int:
    """Return the token that brings it: a third are then left, and at least two if possible."""
    return max(state.tokens_needed - max(ceil(state.tokens_needed / 3), 2), 1)


def is_due(state: State) -> bool:
    return bool(state.location) and state.boss_health is None and state.tokens >= arrives_at(state)


def arrive(run: Run, fired: tuple[int, ...]) -> None:
    state, boss = run.state, boss_of(run.catalog, run.state)
    state.boss_health = full_health(run.catalog, state)
    run.tell(events.BossArrived(boss.id, state.boss_health))
    fire(run, set_off(run, "boss_arrives", fired))
    begin_passive(run, boss.id, boss.passive)
    begin_passive(run, boss.id, boss.weakness, field="weakness")
    if state.entry_damage or boss.id not in run.catalog.only_hit_on_entry:
        run.next(Perform(f"{boss.id}/entry", Scope(boss.id, fired=fired)))


def change_health(run: Run, change: int, card: str) -> None:
    state = run.state
    if not state.boss_health:
        run.tell(events.Fizzled("no boss is in play", card))
        return
    boss, change = boss_of(run.catalog, state).id, max(change, -state.boss_health)
    state.boss_health += change
    run.tell(events.BossHealthChanged(boss, change, state.boss_health, card))
    if not state.boss_health:
        end_passive(state, boss)
        run.tell(events.BossBeaten(boss))
