"""Reads a request's body within the limits, before anything parses it.

Starlette's `RequestBodyLimitMiddleware` answers in plain text, where the API promises JSON.
"""

import asyncio

from starlette.requests import Request

from app.api.guards import limits
from app.api.guards.limits import Limit
from app.nesting import is_nested_deeper


async def read_body(request: Request, size: Limit) -> bytes:
    """Return the body, or raise `GuardError` as soon as it is too large, slow or deep."""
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
        # Starlette would refuse it too, but without our message and metric.
        limits.FORM_FIELDS.check(body.count(b"&") + 1)
    return bytes(body)


def check_nesting(json_text: str) -> None:
    if is_nested_deeper(json_text, limits.NESTING.maximum):
        raise limits.NESTING.exceeded()
