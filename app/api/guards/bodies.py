"""Reads a request's body within the limits, before anything parses it."""

import asyncio
import re
from itertools import accumulate

from starlette.requests import Request

from app.api.guards import limits
from app.api.guards.limits import Limit

# A string need not end, or a text full of unended ones would take quadratic time.
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


async def read_body(request: Request, size: Limit) -> bytes:
    """Return the body, or raise `GuardError` as soon as it is too large, slow or intricate."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal():
        size.check(int(declared))
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS.maximum):
            async for chunk in request.stream():
                body += chunk
                size.check(len(body))
    except TimeoutError:
        raise limits.BODY_SECONDS.exceeded() from None
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if kind.endswith("json"):
        check_nesting(body.decode("latin-1"))
    elif kind == "application/x-www-form-urlencoded":
        limits.FORM_FIELDS.check(body.count(b"&") + 1)
    return bytes(body)


def check_nesting(json_text: str) -> None:
    if json_text.count("[") + json_text.count("{") > limits.NESTING.maximum:
        brackets = _ALL_BUT_BRACKETS.sub("", json_text)
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
        limits.NESTING.check(max(depths, default=0))
