"""Races for a seat, and the names and codes that people really type."""

from playwright.sync_api import expect

from support.audit import SMALLEST
from support.party import button, wait_for_link

UNUSUAL_NAMES = ["Zoë 🦖👩‍👩‍👧", "怪獣ゴジラ", "وحش كبير", "<b>x</b>&amp;"]
LONGEST_CODE_OVERFLOWS = """(code) => {
  code.textContent = "WMQDHN";
  code.classList.add("long");
  return code.scrollWidth > code.clientWidth;
}"""


def join_as(phone, name):
    phone.get_by_label("Your monster name").fill(name)
    button(phone, "Join the rampage").tap()


def test_whoever_loses_a_race_for_a_seat_is_in_the_queue_and_is_remembered(lan_party, api):
    phone, host = lan_party.new_device(), api.lobby(4)[0]
    phone.goto(f"{lan_party.url}/t/{host.code}")
    host.send("POST", "/seats", {"name": "Quick"}).raise_for_status()

    join_as(phone, "Slow")

    wait_for_link(phone)
    phone.goto(f"{lan_party.url}/t/{host.code}/tv")
    expect(phone.locator("#onlookers")).to_contain_text("Waiting for a seat: Slow")
    phone.goto(lan_party.url)
    expect(phone.get_by_label("Your monster name")).to_have_value("Slow")


def test_a_name_that_looks_blank_or_taken_is_refused_and_any_other_is_shown_as_typed(
    lan_party, api
):
    host = api.seated(["Ada"])[0]
    phone = lan_party.new_device(SMALLEST)
    phone.goto(f"{lan_party.url}/t/{host.code}")
    for name, reason in [
        ("\N{HANGUL FILLER}\N{ZERO WIDTH SPACE}", "looks blank"),
        ("\N{CYRILLIC CAPITAL LETTER A}da", "Ada is already at this table"),
    ]:
        join_as(phone, name)
        expect(phone.get_by_role("alert")).to_contain_text(reason)

    sent = []
    phone.on(
        "request", lambda request: request.is_navigation_request() and sent.append(request.method)
    )
    phone.go_back()
    phone.reload()
    assert set(sent) == {"GET"}

    for name in UNUSUAL_NAMES:
        phone.goto(f"{lan_party.url}/t/{host.code}/join")
        join_as(phone, name)
        wait_for_link(phone)

    for names in ("#players .player bdi", "#players-and-table .player bdi"):
        expect(phone.locator(names)).to_have_text(["Ada", *UNUSUAL_NAMES])
    expect(phone.locator("#players bdi").nth(3)).to_have_css("direction", "rtl")


def test_a_code_works_in_lower_case_with_spaces_and_the_longest_fits(lan_party, api):
    host = api.lobby()[0]
    phone = lan_party.open("/", SMALLEST)

    phone.get_by_label("Table code").press_sequentially(f" {' '.join(host.code.lower())} ")
    button(phone, "Join").tap()
    button(phone, "Join the rampage").tap()

    wait_for_link(phone)
    expect(phone.locator("#code")).to_have_text(host.code)
    assert not phone.locator("#code").evaluate(LONGEST_CODE_OVERFLOWS)
