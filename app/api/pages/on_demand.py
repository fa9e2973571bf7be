"""Parts of a phone's screen that are sent only while someone is looking at them."""

from dataclasses import replace

from jinja2 import Environment
from markupsafe import Markup
from starlette.requests import HTTPConnection

from app.api.dependencies import own_base_url, phone_base_url
from app.api.pages.commands import AskForPreview
from app.api.pages.display import moment_of
from app.api.pages.naming import suggest_crew_name
from app.api.pages.templating import render_template
from app.screens.page import reply
from app.screens.paths import private_path
from app.tables import lobby
from app.tables.hints import team_turn_for
from app.tables.history import History
from app.tables.live import LiveTable
from app.tables.logs import refusing_on_bugs
from app.tables.searches import run_in_thread
from app.tables.table import LogLine, Table


async def render_preview(
    templates: Environment, table: Table, player_id: str, wanted: AskForPreview
) -> str | None:
    """There is no reply for an action that has lapsed: the push that says so is on its way."""
    seat, match = table.require_seat(player_id), table.match
    action = match and next((a for a in match.actions(seat) if a.id == wanted.action), None)
    if not match or not action:
        return None
    # A page asks again when it reconnects, so letting a bug close the socket would never end.
    refusal = "The server couldn't work out a preview of that move."
    with refusing_on_bugs(table.code, f"a preview for v{table.version} failed", refusal):
        html = templates.get_template(f"{table.title.folder}/phone/preview.html").render(
            title=table.title,
            preview=await run_in_thread(match.preview, seat, action.id),
            action=action,
            brief=wanted.brief,
            seat=seat,
            view=match.view(seat),
        )
    # Addressed by action, so a late reply can't land in another move's card.
    return reply(f'[data-preview="{action.id}"]', html.strip())


async def render_story(
    templates: Environment, live: LiveTable, player_id: str, *, whole: bool
) -> str | None:
    table = live.now
    if table.match is None or table.member(player_id) is None:
        return None
    if whole:
        stored = [
            LogLine(move.version, place, entry)
            for move in (await History.of(live)).moves
            for place, entry in enumerate(move.log)
        ]
        earlier = [line for line in stored if not table.log or line[:2] < table.log[0][:2]]
        table = replace(table, log=(*earlier, *table.log))
    lines = moment_of(table, live.presence).viewer(player_id).sheet(templates, "history")
    story = templates.get_template("live/story_so_far.html")
    return reply("#history-detail", story.render(lines=Markup(lines), is_whole=whole))


async def render_team_turn(templates: Environment, live: LiveTable, player_id: str) -> str:
    table = live.now
    turn = await team_turn_for(table, player_id)
    template = templates.get_template(f"{table.title.folder}/phone/team_turn.html")
    html = template.render(turn=turn, scene=moment_of(table, live.presence).scene)
    return reply("#team-turn-detail", html)


async def render_card_sets(templates: Environment, live: LiveTable) -> str:
    sets = await live.archive.cards.sets(live.now.title)
    template = templates.get_template("lobby/card_sets.html")
    return reply("#card-sets", template.render(sets=sets, chosen=live.now.card_set))


def render_characters(templates: Environment, live: LiveTable, player_id: str) -> str:
    characters, players = lobby.characters(live.now), live.now.players
    html = templates.get_template("lobby/characters.html").render(
        characters=characters,
        takers={
            p.character.id: (seat, p.name)
            for seat, p in enumerate(players)
            if p.character and p.character in characters
        },
        seat=live.now.seat_of(player_id),
    )
    return reply("#characters", html)


def render_cities(templates: Environment, live: LiveTable, player_id: str) -> str | None:
    return _tour_sheet(templates, live, player_id, "cities")


async def render_crews(templates: Environment, live: LiveTable, player_id: str) -> str | None:
    crews = await live.archive.crews.of_player(live.now.require_member(player_id))
    suggestion = suggest_crew_name([crew.name for crew in crews])
    return _tour_sheet(templates, live, player_id, "crews", crews=crews, suggestion=suggestion)


def _tour_sheet(
    templates: Environment, live: LiveTable, player_id: str, name: str, **context: object
) -> str | None:
    """Only a lobby's host has these, and only with cards that have a tour."""
    table = live.now
    viewer = moment_of(table, live.presence).viewer(player_id)
    if table.match or table.atlas is None or not viewer.is_hosting:
        return None
    template = templates.get_template(f"{table.title.folder}/lobby/{name}.html")
    return reply(f"#{name}-detail", template.render(viewer.roots, atlas=table.atlas, **context))


def shareable(connection: HTTPConnection, path: str) -> str:
    """Return an address that another device can open."""
    return (phone_base_url(connection) or own_base_url(connection)) + path


def render_private_link(connection: HTTPConnection, code: str, token: str) -> Markup:
    url = shareable(connection, private_path(code, token))
    return Markup(render_template(connection, "seats/private_link.html", link=url))
