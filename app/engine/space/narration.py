"""Events in words: what happened, and why."""

from collections.abc import Iterable

from app.engine.game import Event, LogEntry, Seat
from app.engine.kit.narrator import BaseNarrator
from app.engine.space import events as e
from app.engine.space.cards.operations import At, When, lasting_clause, rule_clause
from app.engine.space.cards.rules import Guards
from app.engine.space.cards.schema import SYMBOLS
from app.engine.space.cards.terms import ATTACK_CHANGES, NOUNS, Noun
from app.engine.space.catalog import Catalog
from app.engine.space.frames import Target
from app.engine.space.stalemate import STALLS
from app.engine.space.state import InForce, State
from app.engine.words import capitalised, counted, listed


class Narrator(BaseNarrator[Catalog, State]):
    def __init__(self, catalog: Catalog, state: State) -> None:
        super().__init__(catalog, state)
        self.cards, self.players = catalog.names, state.names

    def entries(self, events: Iterable[Event]) -> list[LogEntry]:
        """A trigger gets no line, since what it does names it as the cause."""
        return super().entries(event for event in events if not isinstance(event, e.Triggered))

    def noun(self, target: Target) -> Noun:
        """Return who opens a sentence. Players' names are never recapitalised."""
        if isinstance(target, str):
            return Noun(capitalised(NOUNS[target].subject), NOUNS[target].plural)
        return Noun(self.players[target])

    def name(self, target: Target) -> str:
        return NOUNS[target].object if isinstance(target, str) else self.players[target]

    def effect(self, effect: InForce | e.EffectBegan, starts_later: bool) -> str:
        """Say what a lasting effect does and to whom. One that starts later first says when."""
        rule, yours = self.catalog.rules[effect.path], effect.you is not None
        who = self._group(effect.on, "or" if isinstance(rule, When) else "and")
        if starts_later:
            clause = lasting_clause("during_next_turn", [rule], yours, who)
        else:
            clause = rule_clause(rule, yours, who)
        if effect.you is not None and isinstance(rule, Guards):
            return clause.replace("you take", f"{self.players[effect.you]} takes", 1)
        if effect.you is not None and isinstance(rule, When | At):
            return f"For {self.players[effect.you]}: {clause}"
        names_first = not (starts_later or isinstance(rule, When | At) or who in NOUNS.values())
        return clause if names_first else capitalised(clause)

    def _group(self, targets: tuple[Target, ...], conjunction: str) -> Noun | None:
        if not targets:
            return None
        if isinstance(side := targets[0], str):
            return NOUNS[side]
        if len(targets) == len(self.players):
            return NOUNS["everyone"]
        names = listed(map(self.name, targets), conjunction)
        return Noun(names, plural=conjunction == "and" and len(targets) > 1)

    def why(self, event: Event) -> str:
        match event:
            case e.Damaged(modifiers=modifiers) if modifiers:
                changes = ", ".join(f"{change} from {self.cards[c]}" for c, change in modifiers)
                return f"{self.cards.get(event.card, 'A hit')}: {event.printed}, {changes}"
            case e.Played() if self.state.has_dares and self.catalog.skills[event.skill].dare:
                return f"Dare: {self.catalog.skills[event.skill].dare}"
            case e.Answered():
                return event.prompt
            case e.PlotDrawn():
                return self.catalog.plots[event.plot][event.side].text
            case e.Briefed():
                return self.catalog.cities[event.city].rule
            case e.BossArrived():
                return self.catalog.bosses[event.boss].weakness
            case e.ChampionEntered():
                return self.catalog.champions[event.champion].passive
        return self.cards.get(getattr(event, "card", ""), "")

    def what(self, event: Event) -> str:
        cards, players = self.cards, self.players
        match event:
            case e.TurnBegan(extra=True):
                return "An extra kaiju turn begins."
            case e.TurnBegan():
                return f"Round {event.round}: the kaijus' turn."
            case e.HumanTurnBegan():
                return "The humans strike back."
            case e.HumansActed():
                plans = ", then ".join(SYMBOLS[symbol] for symbol in event.symbols)
                return f"{self.noun(event.side).does('act')}: {plans or 'nothing'}."
            case e.AttackChanged():
                return self.noun(event.side).does(f"{ATTACK_CHANGES[event.change]}.")
            case e.AttackSkipped():
                return self.noun(event.side).does("skip this attack.")
            case e.Played():
                how = " in overdrive" if event.overdrive else ""
                return f"{players[event.seat]} plays {cards[event.skill]}{how}."
            case e.Copied():
                return f"{players[event.seat]} copies {cards[event.skill]}."
            case e.PassiveUsed():
                return f"{players[event.seat]} uses {cards[event.sheet]}."
            case e.Passed():
                return f"{players[event.seat]} passes."
            case e.Resumed():
                return f"{players[event.seat]} is back in the turn."
            case e.Rolled():
                return self._rolled(event)
            case e.Answered():
                return f"{players[event.seat]} answers: {event.label}."
            case e.Rerolled():
                return f"{players[event.seat]} gets to roll again."
            case e.AnsweredByChance():
                return f"{event.prompt} Chance says: {event.label}."
            case e.Voted():
                return f"{players[event.seat]} {'abstains' if event.abstained else 'has voted'}."
            case e.AudienceVoted():
                return f"The audience votes for {players[event.seat]}."
            case e.VoteClosed():
                how = (
                    "after a tie was drawn"
                    if event.tied
                    else f"with {counted(event.votes, 'vote')}"
                )
                return f"{event.prompt} {players[event.seat]}, {how}."
            case e.Damaged(dealer=None):
                return self.noun(event.target).does(f"take {event.amount or 'no'} damage.")
            case e.Damaged(dealer=int(dealer)):
                target = "themselves" if event.target == dealer else self.name(event.target)
                return f"{players[dealer]} deals {event.amount or 'no'} damage to {target}."
            case e.Healed(amount=0):
                return self.noun(event.target).does("have nothing to heal.")
            case e.Healed():
                return self.noun(event.target).does(f"heal {event.amount}.")
            case e.Guarded():
                return f"{players[event.seat]} takes the hit for {players[event.friend]}."
            case e.Prevented():
                return self.noun(event.target).does(f"can't {event.what.replace('_', ' ')}.")
            case e.DialTurned():
                return f"{self.name(event.target)}'s dial turns to {event.position}."
            case e.Transformed(healing=True):
                return f"{players[event.seat]} cools down to {event.form} form."
            case e.Transformed():
                return f"{players[event.seat]} becomes {event.form}!"
            case e.MeltedDown():
                return f"{players[event.seat]} has a meltdown!"
            case e.Stunned():
                return f"{players[event.seat]} is stunned until the next kaiju turn ends."
            case e.StunLifted():
                return f"{players[event.seat]} shakes off the stun."
            case e.StackReplaced():
                return (
                    f"{players[event.seat]} loses {cards[event.old]} and draws {cards[event.new]}."
                )
            case e.StacksSwapped():
                theirs = f"{players[event.other]}'s {event.other_side} one"
                return f"{players[event.seat]} swaps their {event.side} stack for {theirs}."
            case e.StacksPassed():
                return f"Everyone passes their {event.stack} stack to the {event.to}."
            case e.Looked():
                return f"{players[event.seat]} peeks at the backs of their stacks."
            case e.Unleashed():
                return f"{players[event.seat]} unleashes {cards[event.skill]}!"
            case e.SheetSwapped():
                sheet = self.catalog.sheets[event.sheet].name
                return f"{players[event.seat]} turns into {sheet}."
            case e.PlaysGained():
                return f"{players[event.seat]} gains {counted(event.count, 'extra play')}."
            case e.PlayLost():
                return f"{players[event.seat]} gives up a play."
            case e.ExtraTurnGained():
                return "The kaijus get an extra turn."
            case e.EffectBegan():
                return f"New effect: {self.effect(event, event.starts_later)}."
            case e.TokenEarned():
                count = f"{event.tokens} of {self.state.tokens_needed}"
                return f"{self.noun(event.side).does('crumble')}! Token {count}."
            case e.ChampionEntered():
                return f"{cards[event.champion]} joins the battle!"
            case e.ChampionDestroyed():
                return f"{self._decider(event.seat)} destroys {cards[event.champion]}!"
            case e.NoChampionLeft():
                return "The humans have no champion left to send."
            case e.Briefed():
                return f"The kaijus land in {self.catalog.cities[event.city].name}."
            case e.BossArrived():
                return f"{cards[event.boss]} arrives, with {event.health} health!"
            case e.BossHealthChanged():
                change = f"{'loses' if event.change < 0 else 'gains'} {abs(event.change)} health"
                return f"{cards[event.boss]} {change}, and has {event.health}."
            case e.BossBeaten():
                return f"{cards[event.boss]} is beaten!"
            case e.TokenBlocked():
                return f"{cards[event.boss]} saves the last token, at a cost."
            case e.ByHandBegan():
                return f"To be done by hand: “{event.text}”"
            case e.Adjusted():
                return f"{self._decider(event.seat)}, by hand: {event.deed}."
            case e.ByHandEnded():
                return f"{self._decider(event.seat)} is done with the text."
            case e.PlotDrawn():
                return f"Plot {event.side}: {cards[f'{event.plot}/{event.side}']}."
            case e.Peeked():
                return f"{players[event.seat]} looks at the top {event.count} plot cards."
            case e.Twisted():
                return f"Plot twist! The next card is a {event.side} instead."
            case e.Fizzled():
                return f"Nothing happens: {event.reason}."
            case e.CutShort():
                return "A card was going round in circles, so it was stopped."
            case e.Won():
                return "The last token falls. The kaijus win!"
            case e.Lost():
                return "Every kaiju is unstable. The humans win."
            case e.StalemateNeared():
                rounds = counted(event.rounds_left, "round")
                return f"A stalemate is near: earn a token within {rounds}, or the humans win."
            case e.Stalemate():
                return f"Stalemate: {STALLS[event.stall]}. The humans win."
            case e.CalledOff():
                return "The game is called off."
        raise NotImplementedError(event)

    def _decider(self, seat: Seat | None) -> str:
        return "The team" if seat is None else self.players[seat]

    def _rolled(self, event: e.Rolled) -> str:
        roller = "The die shows" if event.seat is None else f"{self.players[event.seat]} rolls"
        counts = f", which counts as {event.result}" if event.result != event.die else ""
        if event.at_least == 1:
            return f"{roller} {event.die}{counts}."
        verdict = "enough" if event.result >= event.at_least else "not enough"
        return f"{roller} {event.die}{counts}: {verdict} for {event.at_least}+."
