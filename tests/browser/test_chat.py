"""Typing in the chat while the game goes on."""

from playwright.sync_api import expect

from support.audit import SMALLEST, faults
from support.flagship_phone import move
from support.party import button


def test_a_message_survives_a_refusal_moves_and_a_question(rigged_party, rigged_api):
    ada, bo = rigged_api.game()
    phone = rigged_party.take(ada, rigged_party.new_device(SMALLEST))
    move(phone, ada, "pass")
    bo.send("POST", "/messages", {"text": "W" * 300})
    expect(phone.locator("#unread")).to_have_text("1 unread")
    button(phone, "Menu").tap()
    button(phone, "Chat").tap()
    field = phone.locator("#chat-text")

    field.fill("x" * 301)
    field.press("Enter")
    expect(phone.locator("#chat-refusal")).to_contain_text("too long")
    expect(field).to_have_value("x" * 301)
    assert faults(phone) == []

    field.fill("Ra")
    move(phone, bo, "pass")
    expect(phone.locator("#asked")).to_have_text("Who snores?")
    phone.keyboard.type("wr\n")

    expect(phone.locator("#messages li").last).to_have_text("Ada Rawr")
    expect(field).to_have_value("")
    assert rigged_party.errors == []
