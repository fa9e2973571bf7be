"""From nothing to a running game, over plain http on a LAN name."""

from playwright.sync_api import expect

from support.party import button, wait_for_link

SMALLEST = {"width": 320, "height": 568}


def test_a_newcomer_needs_one_tap_and_no_scrolling_from_the_qr_code_to_the_game(lan_party):
    host = lan_party.open("/")
    button(host, "Host a game").tap()
    wait_for_link(host)
    scanned = host.locator(".qr").get_attribute("aria-label").removeprefix("QR code for ")
    guest = lan_party.new_device(SMALLEST)
    guest.goto(scanned)

    expect(button(guest, "Join the rampage")).to_be_in_viewport(ratio=1)
    button(guest, "Join the rampage").tap()
    button(host, "Start the game").tap()

    expect(guest.locator("#phone")).to_be_visible()
    assert guest.evaluate("isSecureContext") is False
    assert lan_party.errors == []


def test_practice_is_one_tap_from_the_home_page_and_keeps_its_coach(lan_party):
    phone = lan_party.open("/")

    button(phone, "Practise with a bot").tap()

    wait_for_link(phone)
    expect(phone.locator("#phone")).to_contain_text("Bot Bolt")
    button(phone, "Next").tap()

    phone.goto(lan_party.url)
    phone.locator("a.return").tap()

    expect(phone.locator("#tip")).to_contain_text("This is your dial.")
    assert lan_party.errors == []
