"""What the kit does for a game that leaves things to it. Relic Rumble stands in for one."""

import json
from dataclasses import replace

import pytest
from pydantic import Field

from app.cardsets.files import shipped_cards
from app.engine.card_fields import Art, Card, Name
from app.engine.card_kinds import CardKind, plain_face
from app.engine.duel.game import DUEL
from app.engine.game import IllegalMoveError
from app.engine.kit.dry_run import LoadedDice, plain_preview
from app.engine.kit.paths import shortest_paths
from app.engine.kit.refusals import MOVED_ON, NO_SUCH_MOVE
from app.engine.saves import NewerFormatError
from support.playouts import NAMES, game_of, moves

LEFT_OUT = dict.fromkeys(("reveal", "redeal", "refusal", "setup_for", "recap"))
PLAIN_RULES = replace(DUEL.rules, preview=plain_preview, **LEFT_OUT)
GAME = replace(DUEL, rules=PLAIN_RULES).with_cards(shipped_cards(DUEL))
DEAL = NAMES[:2], {}, "seed"


class Building(Card):
    name: Name
    art: Art
    floors: int = Field(title="Floors high")


def test_a_plain_preview_tells_a_move_up_to_its_first_fork():
    endings = set()
    for state, seat, action in moves(DUEL, 2, games=1):
        after, events = GAME.apply(state, seat, action.id)
        fork = next((at for at, event in enumerate(events) if event.forks), None)

        preview = GAME.preview(state, seat, action.id)

        assert list(preview.entries) == GAME.narrate(after, events[:fork])
        assert preview.then == ("" if fork is None else "Chance decides the rest.")
        endings.add(preview.then)
    assert len(endings) == 2


@pytest.mark.parametrize(
    ("action_id", "reason"),
    [("t9:end", MOVED_ON), ("t0:dance", NO_SUCH_MOVE), ("t9", NO_SUCH_MOVE), ("", NO_SUCH_MOVE)],
)
def test_a_stale_move_is_told_from_one_that_never_was(action_id, reason):
    state, _ = GAME.setup(*DEAL)

    with pytest.raises(IllegalMoveError) as refusal:
        GAME.apply(state, state.active, action_id)

    assert str(refusal.value) == reason


def test_by_default_a_seat_sees_what_a_spectator_does_and_the_recap_is_the_log():
    state, events = GAME.setup(*DEAL)
    log = GAME.narrate(state, events)

    assert GAME.view(state, 0) == GAME.view(state, None)
    assert GAME.recap(state, log).log == tuple(log)


def test_by_default_a_card_is_tried_in_an_ordinary_game():
    assert GAME.setup_for(*DEAL, ("sheet", "sheet"), "play") == GAME.setup(*DEAL)


def test_only_a_game_that_can_redeal_hides_hands():
    assert game_of(DUEL).hides_hands
    assert not GAME.hides_hands


def test_only_an_older_save_is_upgraded():
    def upgrade(old):
        return old | {"clock": old.pop("ticks")}

    game = replace(DUEL, rules=replace(DUEL.rules, upgrade=upgrade)).with_cards(shipped_cards(DUEL))
    state, _ = game.setup(*DEAL)
    state.clock = 7
    saved = game.save(state)
    older = json.dumps(json.loads(saved) | {"format": 0, "clock": 0, "ticks": 7}).encode()

    assert game.load(older) == game.load(saved) == state
    with pytest.raises(NewerFormatError):
        game.load(b'{"format": 2}')
    with pytest.raises(ValueError, match="saved in format 0"):
        GAME.load(older)


def test_a_plain_face_lists_the_fields_under_their_titles():
    face = plain_face(Building(id="shed", name="Shed", art="house", floors=2))

    assert (face.name, face.art, face.lines) == ("Shed", "house", (("Floors high", "2"),))
    assert list(face.tryouts) == ["play"]


def test_a_kind_of_card_takes_its_words_from_its_id():
    plain, named = CardKind("site", Building), CardKind("site", Building, "building site")

    assert (plain.name, plain.plural, plain.field) == ("site", "sites", "sites")
    assert (named.plural, named.field) == ("building sites", "sites")


def test_loaded_dice_roll_as_told():
    assert LoadedDice("", dice=(2, 5), then=3).rolls(4) == (2, 5, 3, 3)


def test_a_shortest_path_goes_round_what_it_must_avoid():
    ring = {"a": "be", "b": "ac", "c": "bd", "d": "ce", "e": "da"}

    assert shortest_paths("a", ring)["c"] == ("b", "c")
    assert shortest_paths("a", ring, avoiding="b")["c"] == ("e", "d", "c")
