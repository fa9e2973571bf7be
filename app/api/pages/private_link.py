"""A seat's private link, with its QR code."""

from markupsafe import Markup
from starlette.requests import HTTPConnection

from app.api.dependencies import own_base_url, phone_base_url
from app.api.pages.templating import render_template
from app.screens.invitation import qr_code
from app.screens.paths import private_path


def render_private_link(connection: HTTPConnection, code: str, token: str) -> Markup:
    url = (phone_base_url(connection) or own_base_url(connection)) + private_path(code, token)
    return Markup(
        render_template(connection, "seats/private_link.html", link=url, qr_code=qr_code(url))
    )
