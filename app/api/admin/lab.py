"""The balance lab: starting a run, watching it and cancelling it."""

import asyncio
from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Request, Response
from pydantic import ValidationError

from app.api.admin.dependencies import DraftDep
from app.api.admin.errors import status_of
from app.api.dependencies import services
from app.api.pages.templating import page, redirect
from app.cardsets.drafts import Draft
from app.cardsets.errors import WorkshopError
from app.cardsets.lab.runner import Lab
from app.cardsets.lab.runs import USUAL_GAME_SECONDS
from app.engine.game import BadCardsError, TableOptions
from app.screens.options_form import option_fields

PRESETS = {25: "A glance", 100: "A good look", 400: "A close study"}
"""By the games that each set plays at each table size."""

router = APIRouter(prefix="/admin/sets/{set_id}/lab")


async def get_lab(request: Request) -> Lab:
    return services(request).lab


LabDep = Annotated[Lab, Depends(get_lab)]


@router.get("")
async def show_lab(request: Request, lab: LabDep, draft: DraftDep) -> Response:
    draft.require_own()
    return await _lab_page(request, lab, draft)


@router.post("")
async def start(request: Request, lab: LabDep, draft: DraftDep) -> Response:
    draft.require_own()
    form, asked = await request.form(), None
    try:
        asked = _games_in(form), _options_in(form, draft.title.options)
        await lab.start(draft, *asked)
    except BadCardsError:
        refusal = WorkshopError("The set can't be played yet, so the bots didn't start.")
        return await _lab_page(request, lab, draft, asked, refusal)
    except WorkshopError as error:
        return await _lab_page(request, lab, draft, asked, error)
    return redirect(request, f"/admin/sets/{draft.id}/lab")


@router.post("/cancel")
async def cancel(
    request: Request, lab: LabDep, draft: DraftDep, run: Annotated[str, Form()]
) -> Response:
    await lab.cancel(draft, run)
    return redirect(request, f"/admin/sets/{draft.id}/lab")


def _games_in(form: Mapping[str, Any]) -> int:
    for games in PRESETS:
        if form.get("games") == str(games):
            return games
    raise WorkshopError("Choose how many games to play from the list.")


def _options_in(form: Mapping[str, Any], model: type[TableOptions]) -> TableOptions:
    """The form names each choice by its label. An option that is left out has its default."""
    chosen = {}
    for option in option_fields(model()):
        values = {choice.label: choice.value for choice in option.choices}
        label = form.get(f"option-{option.name}", option.chosen.label)
        if label not in values:
            raise WorkshopError(f"Choose “{option.title}” from its list.")
        chosen[option.name] = values[label]
    try:
        return model.model_validate(chosen)
    except ValidationError:
        raise WorkshopError("Those table options don't go together.") from None


async def _lab_page(
    request: Request,
    lab: Lab,
    draft: Draft,
    asked: tuple[int, TableOptions] | None = None,
    problem: WorkshopError | None = None,
) -> Response:
    """The form shows what was just `asked` for, or else what the last run was."""
    run, model = await lab.latest(draft), draft.title.options
    last = (run.plan.games, model(**run.plan.options)) if run else (min(PRESETS), model())
    games, options = asked or last
    is_running = run is not None and run.status == "running"
    game_seconds = run.game_seconds if run else USUAL_GAME_SECONDS
    # In a thread, because it is polled, and after an import it may list a thousand cards.
    return await asyncio.to_thread(
        page,
        request,
        "admin/lab.html",
        status_of(problem) if problem else 200,
        draft=draft,
        run=run,
        run_options=option_fields(last[1]),
        faults=[] if is_running else await asyncio.to_thread(draft.faults),
        presets=[
            (count, name, 2 * count * len(draft.title.seats) * game_seconds)
            for count, name in PRESETS.items()
        ],
        games=games,
        options=option_fields(options),
        problem=problem,
    )
