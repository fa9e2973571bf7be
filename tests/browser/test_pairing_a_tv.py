from playwright.sync_api import expect

from support.audit import OFF_SCREEN
from support.party import button


def test_a_tv_with_no_scripts_follows_a_phone(browser, lan_party, api):
    [host] = api.lobby(1)
    phone = lan_party.take(host)
    tv = browser.new_page(java_script_enabled=False, viewport={"width": 960, "height": 480})
    tv.goto(f"{lan_party.url}/tv/table?code=wrong")
    assert tv.evaluate(OFF_SCREEN, ".card") == []
    tv.get_by_role("link").click()
    code = tv.locator("#pairing-code").inner_text()

    # Reduced motion must not bring the advice forward.
    expect(phone.locator("#no-phones")).to_be_hidden()
    phone.evaluate("document.getElementById('no-phones').getAnimations()[0].finish()")
    expect(phone.locator("#no-phones")).to_be_visible()

    button(phone, "Send to a TV").tap()
    phone.get_by_label("The code on the TV").fill(code)
    button(phone, "Send").tap()

    expect(phone.locator("#tv-answer")).to_contain_text("Sent!")
    tv.wait_for_url(f"**/t/{host.code}/tv**")
    assert lan_party.errors == []
