"""Tokens, and the champions on their other side."""

from app.engine.space import bosses, events
from app.engine.space.cards.terms import Humans
from app.engine.space.frames import DestroyChampion, OfferDestroy, Perform, Scope
from app.engine.space.lasting import begin_passive, end_passive
from app.engine.space.questions import DECLINE, Choice, decide, gets_offer
from app.engine.space.run import Run
from app.engine.space.triggers import fire, set_off

BLOCK_COST = 2
"""The health that a boss loses for saving the last token. So any team can wear it down."""


def earn_token(run: Run, side: Humans, cause: Scope) -> None:
    state = run.state
    if state.boss_health and state.tokens + 1 >= state.tokens_needed:
        run.tell(events.TokenBlocked(side, bosses.boss_of(run.catalog, state).id))
        bosses.change_health(run, -BLOCK_COST, "")
        return
    state.rounds_without_token = state.rounds_without_move = 0
    state.tokens, state.has_earned_token = state.tokens + 1, True
    run.tell(events.TokenEarned(side, state.tokens))
    if state.tokens >= state.tokens_needed:
        state.status = "won"
        run.tell(events.Won())
        return
    # Set off before the champion is in play, so that it does not react to its own token.
    fire(run, set_off(run, "token_earned", cause.fired))
    if bosses.is_due(state):
        bosses.arrive(run, cause.fired)
    else:
        send_champion(run, cause)


def send_champion(run: Run, cause: Scope) -> None:
    state = run.state
    if not state.champion_deck:
        run.tell(events.NoChampionLeft())
        return
    champion, state.champion_deck = state.champion_deck[0], state.champion_deck[1:]
    state.champions += (champion,)
    run.tell(events.ChampionEntered(champion))
    begin_passive(run, champion, run.catalog.champion_cards[champion].passive)
    if state.entry_damage or champion not in run.catalog.only_hit_on_entry:
        run.next(Perform(f"{champion}/entry", Scope(champion, fired=cause.fired)))


def offer_destroy(run: Run, frame: OfferDestroy) -> None:
    scope = frame.scope
    if not run.state.champions:
        run.tell(events.Fizzled("there is no champion to destroy", scope.card))
        return
    if frame.optional and not gets_offer(run, scope.you, scope):
        return
    more = frame.count > 1 and len(run.state.champions) > 1
    again = (OfferDestroy(frame.count - 1, frame.optional, scope),) if more else ()
    choices: list[Choice] = [
        (
            champion,
            run.catalog.champion_cards[champion].name,
            (DestroyChampion(champion, scope), *again),
        )
        for champion in run.state.champions
    ]
    if frame.optional:
        choices.append(DECLINE)
    decide(run, scope.you, "champion", "Destroy which champion?", scope.card, choices)


def destroy(run: Run, frame: DestroyChampion) -> None:
    state = run.state
    state.champions = tuple(other for other in state.champions if other != frame.champion)
    state.destroyed += (frame.champion,)
    end_passive(state, frame.champion)
    run.tell(events.ChampionDestroyed(frame.champion, frame.scope.you, frame.scope.card))
    fire(run, set_off(run, "champion_destroyed", frame.scope.fired))
