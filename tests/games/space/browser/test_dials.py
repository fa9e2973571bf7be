"""The dials, as they turn."""


def test_a_dial_turns_forwards_from_5_to_0_and_through_a_meltdown(party):
    phone, _ = party.start_for_two()
    dial = phone.locator("#dial .dial")

    turns = []
    for steps in (5, 6, 4, 17, 18):
        dial.evaluate("(dial, steps) => { dial.dataset.steps = steps }", steps)
        turns.append(int(dial.evaluate("(dial) => dial.style.getPropertyValue('--turns')")))

    assert turns == [5, 6, 4, 17, 18]


def test_padlocks_stay_upright_as_a_dial_turns(party):
    phone, _ = party.start_for_two()
    phone.locator("#dial .dial").evaluate("(dial) => { dial.dataset.steps = 2 }")

    tilts = phone.locator("#dial .locked use").evaluate_all(
        "(locks) => locks.map((lock) => Math.atan2(lock.getCTM().b, lock.getCTM().a))"
    )

    assert max(map(abs, tilts)) < 0.01
