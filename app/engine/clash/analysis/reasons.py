"""Why a move is hinted, in one line that tells nothing hidden."""

from app.engine.clash import combat, scoring
from app.engine.clash import frames as f
from app.engine.clash.analysis import answers
from app.engine.clash.analysis.card_stats import CardStats
from app.engine.clash.analysis.move_reasons import move_reason
from app.engine.clash.analysis.survey import Survey
from app.engine.clash.analysis.turn import Turn
from app.engine.clash.cards.terms import PIECES
from app.engine.clash.run import Position
from app.engine.clash.state import State
from app.engine.game import Action, Kind


def reason(stats: CardStats, state: State, action: Action) -> str:
    if state.phase == "choosing":
        return "This one is picked at random: choose whichever style you would enjoy."
    if state.phase == "refresh" and not state.question:
        # Several seats decide at once, so the words must suit any of them.
        if scoring.is_last_round(Position(stats.catalog, state)):
            return "This is the last round, so no more cards will be played."
        if action.kind is Kind.PASS:
            return "Your cards should do at least as well as new ones would."
        return "New cards are likely to do more for you next round than these."
    survey = Survey(stats, state, state.waiting_for[0])
    if not (question := state.question):
        turn = Turn(survey)
        return (
            _pass(survey) if action.kind is Kind.PASS else move_reason(turn, *turn.moves([action]))
        )
    [frame] = answers.frames_after(survey, question, [action])
    if isinstance(question, answers.AIMED):
        turn = Turn(survey)
        return move_reason(turn, turn.answer(frame))
    return _answer(survey, frame)


def _pass(survey: Survey) -> str:
    if survey.rivals_cards and any(survey.catalog.cards[card].defence for card in survey.me.hand):
        return "Nothing is worth a card just now, and you keep a defence ready."
    return "Nothing that you can do from here is worth the card and the energy."


def _answer(survey: Survey, answer: f.Frame | None) -> str:
    names, line = (
        survey.catalog.names,
        "A fresh card is likely to be better than any of your discards.",
    )
    match answer:
        case f.Defend():
            line = _defence(survey, answer)
        case f.Destroy():
            line = f"The {PIECES[answer.piece]} gives you the most."
        case f.Forage():
            building = survey.state.buildings[answer.space]
            line = f"The {PIECES[building]} gives the most of the buildings around you."
        case f.Fetch() | f.Keep() | f.Stack():
            line = f"{names[answer.card]} adds the most to your hand, for the energy that you have."
        case f.Surrender():
            line = f"{names[answer.card]} is the card that you will miss least."
        case f.LoseEnhancement():
            line = f"{names[answer.card]} would do the least in the rounds that are left."
        case f.Peek():
            line = f"{survey.name(answer.target)} is nearest, and so your likeliest target."
        case f.Advance():
            line = "From there it does the most harm to your rivals and the least to you."
    return line


def _defence(survey: Survey, answer: f.Defend) -> str:
    me, value, attacker = survey.me, answer.against.value, survey.name(answer.against.attacker)
    if not answer.card:
        cards = map(survey.catalog.cards.__getitem__, me.hand)
        if any(card.defence and card.cost <= me.energy for card in cards):
            return "A defence would save too little here: keep it for another blow."
        return "You have no defence that you can play."
    blocked = combat.defence(survey.catalog.cards[answer.card], me)
    if blocked < value:
        return f"It blocks {blocked} of the {value}, so {attacker} picks from fewer of your cards."
    crown = " and you keep the crown" if survey.seat == survey.state.king else ""
    return f"It blocks the whole blow, so {attacker} takes no trophy{crown}."
