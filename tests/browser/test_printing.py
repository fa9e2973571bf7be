"""The sheets as Chromium lays them out and prints them."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.admin_client import Admin, open_workshop

POINTS_PER_MM = 72 / 25.4
OVERFLOWING = """all => all.filter(each => each.scrollHeight > each.clientHeight)
    .map(each => each.dataset.id)"""


def open_sheets(page, url):
    page.goto(url)
    expect(page.locator("#print")).to_be_enabled()


def test_the_box_fits_on_either_paper_and_long_text_is_never_cut_off_in_silence(party):
    page = open_workshop(party)
    # Letter is the shorter paper, so the whole first box is tried on that.
    for query, size, sheets in [
        ("paper=a4&kind=alert", (210, 297), 2),
        ("paper=letter&no_extras=true", (215.9, 279.4), 10),
    ]:
        open_sheets(page, f"{party.url}/admin/sets/space/print?{query}")
        expect(page.locator("#overfull")).to_be_hidden()
        expect(page.locator("#extent")).to_contain_text(f"{sheets} sheets")
        pdf = page.pdf(prefer_css_page_size=True)
        sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
        in_mm = [tuple(float(side) / POINTS_PER_MM for side in each) for each in sizes]
        assert in_mm == [pytest.approx(size, abs=0.3)] * 2 * sheets

    page.emulate_media(media="print")
    assert page.locator(".print-piece").evaluate_all(OVERFLOWING) == []
    for dial, socket in [("dial", "sheet"), ("human-dial", "human-board")]:
        assert drawing_scale(page, dial) == pytest.approx(drawing_scale(page, socket), rel=0.005)
    page.emulate_media(media="screen")

    open_sheets(page, f"{party.url}{wordy_set(party.url)}/print?only_changed=true")
    expect(page.locator("#overfull li")).to_have_text(["Digestion (stack, front)"])
    assert page.locator(".print-piece").evaluate_all(OVERFLOWING) == ["digestion"]

    page.get_by_label("Low ink").check()
    expect(page.locator("#print")).to_be_disabled()
    page.get_by_role("button", name="Update the sheets").click()
    page.wait_for_selector(".low-ink")
    assert party.errors == []


def drawing_scale(page, shape):
    drawing = page.locator(f'[data-shape="{shape}"] .card-dial').first
    return drawing.evaluate("svg => svg.getScreenCTM().a")


def wordy_set(url):
    """Return the path of a set in which one stack is long, and another far too long."""
    with Admin(url) as admin:
        path = admin.post("/admin/sets/space/copy", data={"name": "Wordy"}).url.path
        document = admin.get(f"{path}/export.json").json()
        stacks = {stack["id"]: stack for stack in document["skills"]}
        for skill in stacks["symbiosis"]["skills"]:
            skill.update(name="Щ" * 40, dare="Roar! " * 23)
        for skill in stacks["digestion"]["skills"]:
            for part in ("effects", "overdrive"):
                skill[part] = stacks["symbiosis"]["skills"][2]["effects"] * 8
        file = {"file": ("wordy.json", json.dumps(document))}
        preview = admin.post(f"{path}/import", files=file).text
        mark = re.search(r"\d+:[0-9a-f]{64}:", preview)[0]
        admin.post(f"{path}/import", files=file, data={"previewed": mark}).raise_for_status()
    return path
