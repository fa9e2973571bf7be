"""The small types that K-Day's cards are made of."""

from typing import Annotated

from pydantic import Field, StrictInt

from app.engine.card_fields import Slug

Pips = Annotated[StrictInt, Field(ge=1, le=6, title="Roll")]
Small = Annotated[StrictInt, Field(ge=1, le=6)]
Day = Annotated[StrictInt, Field(ge=1, le=30)]
Points = Annotated[StrictInt, Field(ge=0, le=200, examples=[20])]
CityId = Annotated[Slug, Field(title="City", json_schema_extra={"x-refers-to": ["city"]})]
SpaceId = Annotated[Slug, Field(title="Space", json_schema_extra={"x-refers-to": ["city", "site"]})]
SIX_FACES = Field(min_length=6, max_length=6, json_schema_extra={"x-count-from": 1})
