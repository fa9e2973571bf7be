"""Parts of a phone's screen that are sent only while someone is looking at them."""

from dataclasses import replace

from jinja2 import Environment
from markupsafe import Markup

from app.api.pages.commands import AskForPreview
from app.api.pages.display import moment_of
from app.screens.page import swap
from app.tables.errors import RulesBugError
from app.tables.history import History
from app.tables.live import LiveTable
from app.tables.logs import log_of
from app.tables.searches import run_in_thread
from app.tables.table import LogLine, Table


async def render_preview(
    templates: Environment, table: Table, player_id: str, wanted: AskForPreview
) -> str | None:
    """There is no reply for an action that has lapsed: the push that says so is on its way."""
    seat = table.require_seat(player_id)
    if table.match is None:
        return None
    action = next((a for a in table.match.actions(seat) if a.id == wanted.action), None)
    if action is None:
        return None
    try:
        return templates.get_template("live/preview.html").render(
            title=table.title,
            preview=await run_in_thread(table.match.preview, seat, action.id),
            action=action,
            brief=wanted.brief,
            seat=seat,
            view=table.view(seat),
        )
    except Exception as error:
        # A page asks again when it reconnects, so letting this close the socket would never end.
        log_of(table.code).exception("a preview for v%d failed", table.version)
        raise RulesBugError("The server couldn't work out a preview of that move.") from error


async def render_story(
    templates: Environment, live: LiveTable, player_id: str, *, whole: bool
) -> str | None:
    table = live.now
    if table.match is None or table.seat_of(player_id) is None:
        return None
    if whole:
        stored = [
            LogLine(move.version, place, entry)
            for move in (await History.of(live)).moves
            for place, entry in enumerate(move.log)
        ]
        earlier = [line for line in stored if not table.log or line[:2] < table.log[0][:2]]
        table = replace(table, log=(*earlier, *table.log))
    lines = moment_of(table, live.connected).viewer(player_id).sheet(templates, "history")
    story = templates.get_template("live/story_so_far.html")
    return swap("history-detail", story.render(lines=Markup(lines), is_whole=whole))


async def render_card_sets(templates: Environment, live: LiveTable) -> str:
    sets = await live.archive.cards.sets(live.now.title)
    template = templates.get_template("lobby/card_sets.html")
    return swap("card-sets", template.render(sets=sets, chosen=live.now.card_set))
