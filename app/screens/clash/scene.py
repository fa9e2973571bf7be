"""What the phones and the TV show alike."""

from functools import cached_property

from app.engine.clash.catalog import Catalog
from app.engine.clash.events import Decider
from app.engine.clash.view import View
from app.engine.game import Seat
from app.engine.words import listed
from app.screens.clash.board import Berth, Figure, berths
from app.screens.rivals import RivalScene

TIE_BREAKS: dict[Decider | None, str] = {
    "energy": " The tie went to the most energy.",
    "crown": " The tie went to the king.",
    "seating": " The tie went to the nearest on the king's left.",
}


class ClashScene(RivalScene[View, Catalog]):
    animated = (
        "monster_chosen", "round_began", "played", "passed", "moved", "attacked", "defended",
        "damaged", "trophies_taken", "crowned", "vehicle_thrown", "monster_thrown", "destroyed",
        "foraged", "energy_changed", "charged", "barrage_fired", "enhanced", "event_began",
        "vehicle_arrived", "vehicle_moved", "vehicle_fired", "trophy_lost",
    )  # fmt: skip

    @property
    def headline(self) -> str:
        view = self.view
        if view.status != "playing":
            return self.story
        if view.question:
            return view.question.text
        names = listed(view.monsters[seat].name for seat in view.waiting_for)
        if view.phase == "choosing":
            return f"Choosing a monster: {names}."
        if view.phase == "refresh":
            return f"Waiting for {names} to discard."
        player = view.monsters[view.waiting_for[0]].player
        if view.has_momentum:
            return f"{player}'s {names} has momentum!"
        return f"{player}'s turn, as {names}."

    @property
    def story(self) -> str:
        view = self.view
        if view.winner is None:
            return f"{self.why_called_off}."
        name, score = view.monsters[view.winner].name, view.standings[0].score
        tie_break = TIE_BREAKS.get(view.decided_by, "")
        return f"{name} rules the ruins with {score} dominance.{tie_break}"

    @cached_property
    def figures(self) -> tuple[Figure, ...]:
        return tuple(Figure(m.seat, m.id, m.name, m.space) for m in self.view.monsters)

    @cached_property
    def berths(self) -> tuple[tuple[str, Berth], ...]:
        return berths(self.view.spaces, self.view.vehicles, self.figures)

    @property
    def latest_card(self) -> tuple[Seat | None, str | None]:
        """Who played it, and its id."""
        entries = (line.entry for line in reversed(self.log))
        facts = next((each.facts for each in entries if each.kind in ("played", "defended")), {})
        return facts.get("seat"), facts.get("card")
