"""A crew at a table: founding or bringing one, its votes, and what a game does for its tour."""

from collections import Counter
from collections.abc import Container
from dataclasses import replace
from datetime import date
from random import SystemRandom

from msgspec import structs

from app.engine.game import TableOptions
from app.engine.tours import AT_HOME, Decision, Progress, Visit
from app.store.records import Crew
from app.tables.changes import Change, Command
from app.tables.credentials import new_secret
from app.tables.errors import NotNowError
from app.tables.lineup import new_id
from app.tables.names import clean_name
from app.tables.table import Table


class FoundCrew(Command, tag="found_crew"):
    name: str

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        crew = Crew(new_id(), clean_name(self.name), Progress(new_secret()))
        return structs.replace(choose_crew(table, by, crew), saves_crew=True, note="crew founded")


class RenameCrew(Command, tag="rename_crew"):
    name: str

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        table.require_host(by, "rename the crew")
        table.require_lobby()
        if (crew := table.crew) is None:
            raise NotNowError("This table has no crew.")
        renamed = structs.replace(crew, name=clean_name(self.name), edition=crew.edition + 1)
        return Change(table.next_version(crew=renamed), saves_crew=True)


def choose_crew(table: Table, by: str, crew: Crew | None) -> Change:
    table.require_host(by, "choose the crew")
    table.require_lobby()
    if crew and table.atlas is None:
        raise NotNowError("These cards have no cities to tour.")
    return Change(with_crew(table, crew).next_version())


def with_crew(table: Table, crew: Crew | None) -> Table:
    """The options that a tour sets go back to their defaults, until the deal."""
    options = table.options.model_copy(update=AT_HOME) if crew or table.crew else table.options
    players = tuple(replace(player, vote=None) for player in table.players)
    return replace(table, crew=crew, options=options, players=players)


class CrewVote(Command, tag="crew_vote"):
    """A vote may be changed until everyone who is online has cast one."""

    choice: str

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        player = table.players[table.require_seat(by)]
        choices = _require_decision(table).choices
        if self.choice not in choices:
            raise NotNowError("That has been settled already.")
        table = table.with_player(replace(player, vote=self.choice))
        # A vote may be left from a decision that was settled at another table.
        if all(person.vote in choices for person in table.people if person.id in online):
            return _settled(table)
        return Change(table.next_version())


class CloseCrewVote(Command, tag="close_crew_vote"):
    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        table.require_host(by, "close the vote")
        return _settled(table)


def decision_of(table: Table) -> Decision | None:
    if table.match is None and table.crew and table.atlas:
        return table.crew.progress.decision(table.atlas)
    return None


def options_to_deal(table: Table) -> TableOptions:
    if table.match is None and table.crew and table.atlas:
        return table.options.model_copy(update=table.crew.progress.options(table.atlas))
    return table.options


def setting_out(table: Table) -> Table:
    """Make a lobby's game the one that counts for its crew."""
    if decision := decision_of(table):
        raise NotNowError(f"The crew has yet to vote on its {decision.kind}.")
    if not (table.crew and table.atlas):
        return replace(table, crew=None)
    card_set = table.card_set.id if table.card_set else None
    crew = table.crew.with_progress(
        structs.replace(table.crew.progress, playing=table.code, card_set=card_set)
    )
    return replace(table, options=options_to_deal(table), crew=crew)


def with_visit(ending: Change, crew: Crew | None) -> Change:
    """Add a game's result to the change that ends it. `crew` is fresh from the store.

    Giving up is a loss, but the admin's calling it off is not.
    """
    table = replace(ending.table, crew=crew)
    outcome, atlas = table.outcome, table.atlas
    counts = ending.move is not None or table.gave_up
    if not (crew and outcome and atlas and counts and crew.progress.playing == table.code):
        return structs.replace(ending, table=table)
    visit = Visit(
        code=table.code,
        day=date.today().isoformat(),
        names=tuple(player.name for player in table.players),
        is_won=outcome.status == "won",
        rounds=outcome.rounds,
    )
    crew = crew.with_progress(crew.progress.after(atlas, visit))
    return structs.replace(ending, table=replace(table, crew=crew), saves_crew=True)


def _require_decision(table: Table) -> Decision:
    if decision := decision_of(table):
        return decision
    raise NotNowError("The crew has nothing to decide.")


def _settled(table: Table) -> Change:
    """The most votes win, and a tie is drawn by lot."""
    decision, votes = _require_decision(table), Counter(p.vote for p in table.people)
    most = max(votes[choice] for choice in decision.choices)
    choice = SystemRandom().choice([each for each in decision.choices if votes[each] == most])
    assert table.crew
    crew = table.crew.with_progress(table.crew.progress.decided(decision, choice))
    return Change(with_crew(table, crew).next_version(), saves_crew=True)
