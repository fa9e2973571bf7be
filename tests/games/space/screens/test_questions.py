from msgspec.structs import replace

from app.engine.game import Action, Kind
from app.engine.space.view import QuestionView
from app.screens.page import Page
from support.flagship import GAME
from support.staging import TEMPLATES
from tests.games.space.staging import line, stage, staged, viewer_of


def test_a_vote_says_its_prompt_once():
    plots = GAME.catalog.plots
    card = next(card for card in plots if plots[card]["device"].text.startswith("Vote: "))
    prompt, outcome = plots[card]["device"].text.removeprefix("Vote: “").split("”", 1)
    question = QuestionView("vote", "player", prompt, f"{card}/device", None, (), ())

    vote = Action("q1:0", Kind.VOTE, "Gnash", value=0)
    view = replace(stage("phone", []).viewer.view, question=question)

    html = Page(TEMPLATES).html(viewer_of(view, 1, [], 0, [vote]))

    assert html.count(prompt) == 1
    assert outcome.strip() in html


def test_a_question_for_someone_else_is_quoted_not_asked():
    question = QuestionView("answer", "unleash", "Flip a stack?", "", 1, (), ())

    html = staged("phone", [], idle=True, question=question, waiting_for=(1,))

    assert "to answer “Flip a stack?”" in html


def test_a_votes_result_stays_until_the_player_moves():
    closed = line(2, "vote_closed", prompt="Who snores?", votes=3, tied=False)

    assert "with 3 votes" in staged("phone", [closed, line(3, "passed")])
    assert "with 3 votes" not in staged("phone", [closed, line(3, "passed", seat=0)])
