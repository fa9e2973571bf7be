"""One moment of a table, and which screen each person sees of it."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from app.bots.hints import Hint
from app.engine.title import Title
from app.screens.departure import Reason
from app.screens.invitation import Invitation
from app.screens.night import open_polls
from app.screens.options_form import Choice, OptionField, option_fields, preset_choices
from app.screens.paths import rematch_path
from app.screens.protocol import AnyViewer, Scene, Screens, Viewer
from app.screens.seating import Lineup, SeatRequest, request_of
from app.screens.tour import Outing
from app.store.records import ChosenSet
from app.tables import lobby, touring
from app.tables.crowd import Voices
from app.tables.plan import Plan
from app.tables.presence import Presence
from app.tables.table import Table


class Lobby(NamedTuple):
    """It stands in for the view until the game starts."""

    options: tuple[OptionField, ...]
    card_set: ChosenSet | None
    presets: tuple[Choice, ...]
    """Each one's value is whether the options match it."""
    outing: Outing | None
    """There is none unless the cards have a tour."""
    has_characters: bool


@dataclass(eq=False)
class UnseatedViewer(Viewer[Scene[Any, Any], Any]):
    """Someone who has lost their seat, or is asking for one."""

    reason: Reason | None = field(default=None, kw_only=True)
    request: SeatRequest | None = field(default=None, kw_only=True)

    @property
    def device(self) -> Literal["unseated"]:
        return "unseated"

    @property
    def layout(self) -> str:
        return "seats/gone.html" if self.reason else "seats/asking.html"


class Moment:
    """A table's version, its plan and who is there, with what its screens have in common."""

    def __init__(
        self,
        screens: Screens[Any],
        plan: Plan,
        presence: Presence,
        voices: Voices,
        titles: tuple[Title, ...],
        before: "Moment | None" = None,
    ) -> None:
        table = self.table = plan.table
        self.plan, self.presence, self.voices = plan, presence, voices
        is_same = before is not None and before.lineup.is_valid_for(table, presence)
        self.lineup: Lineup = before.lineup if before and is_same else Lineup(table, presence)
        self._screens = screens if table.match else Screens(())
        self.scene: Scene[Any, Any] = self._screens.scene(
            table.title,
            table.code,
            table.version,
            table.status,
            self.lineup.occupants,
            table.view(None) or _lobby(table, screens),
            table.game.catalog if table.game else None,
            table.log,
            tuple(table.awaited_people),
            glance=table.match.glance if table.match else None,
            plan=plan.view(),
            night=self.lineup.night,
            tour=self.lineup.tour,
            polls=open_polls(table, voices),
            cheers=voices.cheers,
            titles=titles,
        )

    def is_of(self, plan: Plan, presence: Presence, voices: Voices) -> bool:
        return self.plan is plan and self.presence is presence and self.voices is voices

    def only_cheered_since(self, before: "Moment") -> bool:
        now, then = self.voices, before.voices
        is_same_table = self.is_of(before.plan, before.presence, now)
        return is_same_table and now.cheers != then.cheers and now.ballots == then.ballots

    def viewer(
        self,
        player_id: str | None = None,
        invitation: Invitation | None = None,
        seconds_left: float | None = None,
        hint: Hint | None = None,
        reason: Reason | None = None,
    ) -> AnyViewer:
        """With no player it is the TV. `reason` says why a player is no longer at the table."""
        table, scene = self.table, self.scene
        seat, seating, inside = self.lineup.place_of(player_id)
        rematch = table.rematch and rematch_path(table.rematch, player_id)
        if player_id and inside is None:
            request = next((request_of(table, a) for a in table.askers if a.id == player_id), None)
            return UnseatedViewer(
                scene,
                None,
                scene.view,
                (),
                seating,
                rematch=rematch,
                reason=reason,
                request=request,
            )
        view, actions = table.view(seat) or scene.view, tuple(table.actions(seat))
        polls = scene.polls if inside and seat is None else ()
        ballots = tuple([self.voices.choice_of(str(player_id), each.poll) for each in polls])
        return self._screens.viewer(
            scene,
            seat,
            view,
            actions,
            seating,
            invitation,
            seconds_left,
            hint,
            rematch,
            inside,
            ballots,
        )


def _lobby(table: Table, screens: Screens[Any]) -> Lobby:
    presets = preset_choices(table.options, table.title.presets)
    game, options = table.game, touring.options_to_deal(table)
    outing = screens.outing(game.catalog, options) if game and game.atlas else None
    overridden = outing.overrides if outing else ()
    fields = tuple(each for each in option_fields(options) if each.name not in overridden)
    return Lobby(fields, table.card_set, presets, outing, bool(lobby.characters(table)))
