"""What the phones and the TV show alike."""

from functools import cached_property
from typing import Any

from msgspec import Struct

from app.engine.game import Kind, LogEntry, Seat
from app.engine.space.cards.faces import PlotFace, SkillFace
from app.engine.space.cards.terms import Humans
from app.engine.space.catalog import Catalog
from app.engine.space.forecast.forecaster import SpaceForecast
from app.engine.space.frames import Target
from app.engine.space.glance import Glyphs
from app.engine.space.state import Plot
from app.engine.space.view import DareView, View
from app.engine.words import counted
from app.screens.protocol import Scene
from app.screens.space import plan, skills, story
from app.screens.space.boss import Boss, boss_in
from app.screens.space.front_page import FrontPage, front_page

ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")
_KINDS = {"A": "available", "O": "overdrive", None: "back"}


class Status(Struct, frozen=True):
    label: str
    mood: str = ""
    glyph: str = ""
    art: str = ""


class Held(Struct, frozen=True):
    """A skill or a passive on the TV."""

    name: str
    kind: str
    glyphs: Glyphs
    is_open: bool
    is_pencilled: bool


class Cast(Struct, frozen=True):
    """What the show's script must know of the true state."""

    names: tuple[str, ...]
    bots: tuple[Seat, ...]
    forms: tuple[str, ...]
    stunned: tuple[Seat, ...]
    round: int
    is_asking: bool


class Asker(Struct, frozen=True):
    """The card whose question was answered."""

    name: str


class Cue(Struct, frozen=True, array_like=True):
    entry: LogEntry
    phase: str
    """Whose turn it was in."""
    face: Struct | None
    """That of the card that it names."""
    boosts: tuple[str, ...]
    """What changed the amount of a hit."""


class SpaceScene(Scene[View, Catalog]):
    has_picture = True

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple([kaiju.name for kaiju in self.view.kaijus])

    @property
    def has_locale(self) -> bool:
        """Whether there is more to this game's setting than the printed one has."""
        return bool(self.view.location or self.view.traits or self.view.daily)

    @cached_property
    def boss(self) -> Boss | None:
        return boss_in(self.view, self.catalog)

    @property
    def has_boss(self) -> bool:
        return self.boss is not None

    @property
    def boss_token(self) -> int:
        """The token that the boss will come with, or that it stands before. Else it is 0."""
        if self.boss is None or self.boss.phase == "beaten":
            return 0
        return self.boss.arrives_at if self.boss.phase == "coming" else self.view.tokens_needed

    @property
    def is_briefing(self) -> bool:
        """Whether the kaijus have just landed in a city, and nobody has moved yet."""
        return any(line.entry.kind == "briefed" for line in self.newest_move[:1])

    @cached_property
    def tiles(self) -> tuple[tuple[skills.Tile, ...], ...]:
        kaijus = enumerate(self.view.kaijus)
        return tuple([tuple(skills.tiles(k, s, self.catalog, self.glance)) for s, k in kaijus])

    @cached_property
    def rows(self) -> tuple[plan.Row, ...]:
        return self.rows_of(self.plan.forecast)

    def rows_of(self, forecast: SpaceForecast | None) -> tuple[plan.Row, ...]:
        return plan.rows(forecast, self)

    @property
    def has_plan(self) -> bool:
        return bool(self.rows)

    @property
    def is_plan_risky(self) -> bool:
        """Whether it could lose the game, or end in a meltdown."""
        forecast: SpaceForecast | None = self.plan.forecast
        if not forecast or not (attack := forecast.attack):
            return forecast is not None and forecast.ending == "loses"
        may_melt = any(risk.danger == "meltdown" for risk in attack.risks)
        return may_melt or attack.may_lose or forecast.ending == "may_lose"

    @property
    def is_asking(self) -> bool:
        return self.view.question is not None

    @property
    def last_in_plan(self) -> Seat | None:
        return self.rows[-1].seat if self.rows else None

    def place_of(self, seat: Seat) -> int:
        """The seat's place in the plan, from 1, or 0 if it has none."""
        return next((place for place, row in enumerate(self.rows, 1) if row.seat == seat), 0)

    def pencilled(self, seat: Seat) -> str | None:
        return next((row.step.action.card for row in self.rows if row.seat == seat), None)

    def hand_of(self, seat: Seat) -> tuple[Held, ...]:
        names, pencilled = self.catalog.names, self.pencilled(seat)
        tiles = {tile.card: tile for tile in self.tiles[seat] if not tile.is_locked}
        hand = [
            Held(names[card], _KINDS[tile.letter], tile.glyphs, bool(tile.play), card == pencilled)
            for card, tile in tiles.items()
        ]
        for action in self.glance.offered[seat]:
            if action.kind is Kind.PASSIVE:
                glyphs = self.glance.passives[seat]
                hand.append(Held(action.label, "passive", glyphs, True, action.card == pencilled))
        return tuple(hand)

    def wards_of(self, target: Target) -> Glyphs:
        wards: Glyphs = self.glance.wards[target]
        return wards

    def skips(self, side: Humans) -> bool:
        return any(ward.detail == "skip" for ward in self.wards_of(side))

    def reach(self, total: str) -> tuple[int, int]:
        """The least and the most that the plan adds to the city, the defenders or the tokens."""
        forecast = self.plan.forecast
        return (
            (getattr(forecast.least, total), getattr(forecast.most, total)) if forecast else (0, 0)
        )

    @cached_property
    def chapters(self) -> story.Chapters:
        return story.chapters(self.log, self.newest_move)

    @cached_property
    def dares(self) -> tuple[DareView, ...]:
        """Only people are dared."""
        return tuple([dare for dare in self.view.dares if dare.seat not in self.bots])

    @cached_property
    def stars(self) -> tuple[tuple[Seat | None, float], ...]:
        """The audience's rating of each seat's dare, once it has one."""
        return tuple([(each.poll.seat, each.stars) for each in self.polls if each.stars])

    @property
    def audience_voters(self) -> tuple[int, int] | None:
        """How many of how many have voted, while the audience has a vote."""
        counts = (each.voters for each in self.polls if each.poll.kind == "vote")
        return next(((voters, self.night.audience) for voters in counts), None)

    @cached_property
    def front_page(self) -> FrontPage:
        return front_page(self.code, self.view, self.catalog)

    def plot_shown(self, on_tv: bool) -> Plot | None:
        """On the TV a question needs the room, so the card stays only if it is what asks."""
        plot, question = self.view.plot, on_tv and self.view.question
        return None if plot and question and not question.card.startswith(f"{plot.card}/") else plot

    @property
    def cast(self) -> Cast:
        view = self.view
        forms = tuple([kaiju.form for kaiju in view.kaijus])
        stunned = tuple([seat for seat, kaiju in enumerate(view.kaijus) if kaiju.stunned])
        return Cast(self.names, self.bots, forms, stunned, view.round, self.is_asking)

    @property
    def arts(self) -> tuple[str, ...]:
        return tuple([self.catalog.sheets[kaiju.sheet].art for kaiju in self.view.kaijus])

    @cached_property
    def played_arts(self) -> tuple[str, ...]:
        """The pictures of the newest move's skills and plot cards."""
        faces = [self._face(line.entry.facts) for line in self.newest_move]
        return tuple(
            sorted({f.art for f in faces if isinstance(f, SkillFace | PlotFace) and f.art})
        )

    @cached_property
    def mechas(self) -> tuple[str, ...]:
        """The champions in play, and those whose exit the show may have yet to tell."""
        fallen = story.fallen(self.log)
        return tuple([c for c in self.catalog.champions if c in self.view.champions or c in fallen])

    @property
    def cues(self) -> tuple[Cue, ...]:
        entries = story.phased(self.log, len(self.newest_move))
        return tuple([Cue(e, phase, self._face(e.facts), self._boosts(e)) for e, phase in entries])

    @property
    def previous_move(self) -> int:
        """The version of the move before the newest."""
        if earlier := self.log[: -len(self.newest_move)]:
            return earlier[-1].version
        return self.log[-1].version - 1 if self.log else 0

    def is_awaited(self, seat: Seat) -> bool:
        return seat in self.view.waiting_for

    def has_voted(self, seat: Seat) -> bool:
        return self.view.question is not None and seat in self.view.question.voted

    def status_of(self, seat: Seat, on_tv: bool) -> Status:
        kaiju, occupant = self.view.kaijus[seat], self.occupants[seat]
        if on_tv and occupant.stand_in and not kaiju.stunned and not self.is_replay:
            return Status("Bot playing", art="bot")
        is_awaited = self.is_awaited(seat)
        if is_awaited and not occupant.online:
            return Status("Offline", "hurt")
        if is_awaited and occupant.away:
            return Status("Away")
        if kaiju.stunned:
            return Status("Stunned", "hurt", "star")
        if not kaiju.can_act:
            return Status("Can't act", "hurt")
        if place := self.place_of(seat):
            return Status(ORDINALS[place - 1], "ready", "pencil")
        if kaiju.passed:
            return Status("Passed")
        if kaiju.plays:
            return Status(counted(kaiju.plays, "play"), "ready")
        return Status("Deciding", "ready") if is_awaited else Status("Done", glyph="check")

    def _boosts(self, entry: LogEntry) -> tuple[str, ...]:
        modifiers = entry.facts.get("modifiers", ())
        return tuple([f"{change} {self.catalog.names[card]}" for card, change in modifiers])

    def _face(self, facts: dict[str, Any]) -> Struct | None:
        match facts:
            case {"skill": skill}:
                return self.catalog.skills[skill]
            case {"sheet": sheet}:
                return self.catalog.sheets[sheet]
            case {"champion": champion}:
                return self.catalog.champions[champion]
            case {"boss": boss}:
                return self.catalog.bosses[boss]
            case {"city": city}:
                return self.catalog.cities[city]
            case {"plot": plot, "side": side} if plot in self.catalog.plots:
                return self.catalog.plots[plot][side]
            case {"label": _, "card": card} if card in self.catalog.names:
                return Asker(self.catalog.names[card])
        return None
