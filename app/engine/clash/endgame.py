"""After the last pass no card will be played again, so most answers can change nothing."""

from app.engine.clash import frames as f
from app.engine.clash import questions, scoring, vehicles
from app.engine.clash.choice import Choice
from app.engine.clash.run import Position


def has_begun(at: Position) -> bool:
    return at.state.phase in ("refresh", "event") and scoring.is_last_round(at)


def choices(at: Position, question: f.Question) -> list[Choice]:
    """Return the answers that still matter. Only energy does, since it breaks a tie."""
    offered = questions.choices(at, question)
    match question:
        case f.ChooseForage():
            return sorted(offered, key=lambda choice: -_energy_from(at, choice))[:1]
        case f.ChooseRoute():
            vehicle = at.state.vehicle(question.vehicle)
            drained = [vehicles.drained_from(at, vehicle, space) for space in question.spaces]
            return offered if len(set(drained)) > 1 else offered[:1]
    return []


def _energy_from(at: Position, choice: Choice) -> int:
    assert isinstance(choice.then, f.Forage)
    return at.catalog.rewards[at.state.buildings[choice.then.space]]
