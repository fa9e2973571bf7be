"""The option of a daily challenge."""

from typing import Annotated

from pydantic import AfterValidator, Field
from pydantic_core import SchemaValidator, core_schema

# The engine may not import datetime, which has a clock.
_CALENDAR = SchemaValidator(core_schema.date_schema())


def _check_date(text: str | None) -> str | None:
    if text is None or (
        _CALENDAR.isinstance_python(text) and str(_CALENDAR.validate_python(text)) == text
    ):
        return text
    raise ValueError("Give a date such as 2030-01-31.")


Daily = Annotated[
    str | None,
    AfterValidator(_check_date),
    Field(
        title="Daily challenge",
        description="All games of one date have the same start and twist.",
        json_schema_extra={"x-hidden": True, "format": "date"},
    ),
]
