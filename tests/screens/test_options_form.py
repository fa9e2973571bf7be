from typing import Literal

import pytest
from pydantic import Field

from app.engine.game import TableOptions
from app.games import TITLES
from app.screens.options_form import option_fields, preset_choices


class Picnic(TableOptions):
    food: Literal["cars", "towers"] = Field("cars", title="Food", description="What to eat.")
    rain: bool | None = Field(None, title="Rain", description="Whether it rains.")
    guests: int = Field(2, ge=1, le=3, title="Guests", description="How many come.")


def test_each_field_lists_its_choices_and_the_chosen_one():
    fields = option_fields(Picnic(rain=True))

    assert [[choice.label for choice in field.choices] for field in fields] == [
        ["Cars", "Towers"],
        ["Auto", "Off", "On"],
        ["1", "2", "3"],
    ]
    assert [field.chosen.label for field in fields] == ["Cars", "On", "2"]


def test_an_option_with_no_list_of_choices_is_a_clear_error():
    class Chatty(TableOptions):
        motto: str = Field("", title="Motto", description="Anything at all.")

    with pytest.raises(TypeError, match="no control"):
        option_fields(Chatty())


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_every_choice_on_offer_is_one_that_the_game_accepts(title):
    for field in option_fields(title.options()):
        for choice in field.choices:
            options = title.options.model_validate({field.name: choice.value})
            assert getattr(options, field.name) == choice.value


@pytest.mark.parametrize(
    ("options", "preset"),
    [({}, "Same room"), ({"dares": False}, "On a call"), ({"quiet": True}, "Chat only")],
)
def test_the_preset_that_the_options_amount_to_is_marked(options, preset):
    space = TITLES["space"]

    choices = preset_choices(space.options(**options), space.presets)

    assert [choice.label for choice in choices if choice.value] == [preset]
