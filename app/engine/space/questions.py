"""Questions to a player, to the team and to the whole table."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, TypeAlias

from msgspec.structs import replace

from app.engine.game import Action, Kind, Seat
from app.engine.space import events
from app.engine.space.frames import Adjust, Frame, Perform, Scope
from app.engine.space.lasting import can_act
from app.engine.space.run import Run
from app.engine.space.state import Answer, Question, State, Topic

Choice: TypeAlias = tuple[int | str, str, tuple[Frame, ...]]
"""A possible answer: its value, its label, and the work that follows from it."""

DECLINE: Choice = ("decline", "No, thanks", ())

STEPS_PER_QUESTION: Final = 10
"""People tire sooner than the server, so a card that keeps asking is cut short sooner."""


def gets_offer(run: Run, seat: Seat | None, scope: Scope) -> bool:
    """A kaiju that can't act gets no optional offers, except from a card that it has begun."""
    if seat is None or seat == scope.player or can_act(run.state, seat):
        return True
    run.tell(events.Fizzled(f"{run.state.names[seat]} can't act", scope.card))
    return False


def decide(
    run: Run, seat: Seat | None, topic: Topic, prompt: str, card: str, choices: Sequence[Choice]
) -> None:
    """Let `seat` choose, or the team if there is none. A lone choice is taken unasked."""
    if len(choices) == 1:
        run.next(*choices[0][2])
    else:
        kind = Kind.TEAM if seat is None else Kind.ANSWER
        run.state.question = _question(run, kind, seat, topic, prompt, card, choices)


def ask_the_room(
    run: Run, seat: Seat | None, topic: Topic, prompt: str, card: str, choices: Sequence[Choice]
) -> None:
    """Ask `seat` about real life, or hold a vote. With questions off, chance answers."""
    if not run.state.has_questions:
        leave_to_chance(run, prompt, card, choices)
    else:
        kind = Kind.VOTE if seat is None else Kind.ASK
        run.state.question = _question(run, kind, seat, topic, prompt, card, choices)


def leave_to_chance(run: Run, prompt: str, card: str, choices: Sequence[Choice]) -> None:
    _, label, then = run.state.chance.pick(choices)
    run.tell(events.AnsweredByChance(prompt, label, card))
    run.next(*then)


def offer_adjustments(
    run: Run, seat: Seat | None, prompt: str, frame: Adjust, way_out: Choice, choices: list[Choice]
) -> None:
    """Open a menu for a text that is applied by hand. Its first answer changes nothing."""
    kind = Kind.TEAM if seat is None else Kind.ANSWER
    question = _question(run, kind, seat, "by_hand", prompt, frame.scope.card, [way_out, *choices])
    first, *rest = question.answers
    marked = (replace(answer, action=replace(answer.action, by_hand=True)) for answer in rest)
    run.state.question = replace(question, answers=(first, *marked), text=frame.text)


def _question(
    run: Run,
    kind: Kind,
    seat: Seat | None,
    topic: Topic,
    prompt: str,
    card: str,
    choices: Sequence[Choice],
) -> Question:
    def is_by_hand(then: tuple[Frame, ...]) -> bool:
        paths = run.catalog.by_hand
        return bool(paths) and any(isinstance(f, Perform) and f.path in paths for f in then)

    if topic != "by_hand":  # Its menus go on only for as long as the players like.
        run.state.steps += STEPS_PER_QUESTION
    # An undo lets a number come round again, so the id names the card too.
    name = f"q{run.state.next_serial()}.{card}"
    answers = [
        Answer(Action(f"{name}:{value}", kind, label, value=value, by_hand=is_by_hand(then)), then)
        for value, label, then in choices
    ]
    return Question(name, kind, topic, prompt, card, seat, tuple(answers))


def asked(state: State, question: Question) -> tuple[Seat, ...]:
    """Return the seats whose answer is awaited."""
    if question.seat is not None:
        return (question.seat,)
    return tuple(seat for seat in state.seats if seat not in question.votes)


def answers_for(question: Question, seat: Seat) -> list[Action]:
    if seat in question.votes:
        return [Action(f"{question.id}:close", Kind.CLOSE, "Close the vote")]
    if question.seat not in (None, seat):
        return []
    actions = [answer.action for answer in question.answers]
    if question.kind is Kind.VOTE:
        actions.append(Action(f"{question.id}:abstain", Kind.ABSTAIN, "No opinion"))
    return actions


def answer(run: Run, question: Question, seat: Seat, action: Action) -> None:
    if question.kind is Kind.VOTE:
        _vote(run, question, seat, action)
        return
    run.state.question = None
    if question.topic != "by_hand":  # The log tells each adjustment, not the way through the menus.
        run.tell(events.Answered(seat, question.prompt, action.label, question.card))
    run.next(*next(answer.then for answer in question.answers if answer.action is action))


def _vote(run: Run, question: Question, seat: Seat, action: Action) -> None:
    state, votes = run.state, question.votes
    if action.kind is not Kind.CLOSE:
        votes = {**votes, seat: action.value if isinstance(action.value, int) else None}
        run.tell(events.Voted(seat, action.kind is Kind.ABSTAIN))
        if len(votes) < len(state.kaijus):
            state.question = replace(question, votes=votes)
            return
    tally = Counter(votes.values())
    if question.audience:
        voice = state.chance.pick(question.audience)
        run.tell(events.AudienceVoted(voice))
        tally[voice] += 1
    most = max(tally[candidate] for candidate in state.seats)
    leaders = [candidate for candidate in state.seats if tally[candidate] == most]
    elected = state.chance.pick(leaders)
    state.question = None
    run.tell(events.VoteClosed(question.prompt, elected, most, len(leaders) > 1, question.card))
    run.next(*question.answers[elected].then)
