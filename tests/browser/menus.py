"""Finding things in a phone's menu."""

from support.party import button


def open_players(phone):
    if phone.locator("#phone").count():
        button(phone, "Menu").tap()
    button(phone, "Players and table").tap()
    return phone.locator("#players-and-table")
