"""The kinds of card, and the face of each, for the workshop and the screens."""

from typing import Any

from app.engine.card_fields import Card
from app.engine.card_kinds import CardKind, CardRules, Face
from app.engine.clash.cards.check import faults_within
from app.engine.clash.cards.city import LOTS, Layout, Tile
from app.engine.clash.cards.events import EventCard
from app.engine.clash.cards.monsters import TRAITS, Mat, MonsterCard
from app.engine.clash.cards.operations import rules_text, unless_blocked
from app.engine.clash.cards.schema import CardSet, Sheet
from app.engine.clash.cards.terms import PIECE_ART, PIECES, sentence
from app.engine.words import counted, listed

PLAY = {"play": "Play this card"}
DEFEND = {"defend": "Defend with this card"}


def face_of(card: Card) -> Face:
    match card:
        case MonsterCard():
            facts = card.model_dump(include={"monster", "copies", "cost", "dominance"})
            tryouts = (PLAY if card.is_playable else {}) | (DEFEND if card.defence else {})
            return _face(card.name, card.art, _card_lines(card), facts, tryouts)
        case Mat():
            clauses = [*(b.clause() for b in card.bonuses), *(TRAITS[t] for t in card.traits)]
            ability = card.ability, " ".join(map(sentence, clauses))
            actions = [(action.name, rules_text(action.effects)) for action in card.discard_actions]
            parts = {"ability": ability if clauses else None, "discard_actions": tuple(actions)}
            return _face(card.name, card.art, [ability, *actions], parts)
        case EventCard():
            lines = [("", card.terms.text()), ("Set-up", card.setup_text())]
            return _face(card.name, PIECE_ART[card.terms.vehicle], lines)
        case Tile():
            lines = [("", sentence(listed(LOTS[lot] for lot in card.lots)))]
            return _face(card.name, "modern-city", lines, {"lots": card.lots})
        case Layout():
            facts = {"spaces": card.spaces, "starts": card.starts}
            return _face(f"City for {card.players}", "", _layout_lines(card), facts)
        case Sheet():
            return _face("Game sheet", "", _sheet_lines(card))
    raise TypeError(f"{card!r} has no face.")


def _face(
    name: str,
    art: str,
    lines: list[tuple[str, str]],
    facts: dict[str, Any] | None = None,
    tryouts: dict[str, str] = PLAY,
) -> Face:
    shown = tuple((label, text) for label, text in lines if text)
    return Face(name, shown, art, facts=facts or {}, tryouts=tryouts)


def _card_lines(card: MonsterCard) -> list[tuple[str, str]]:
    lasting = [sentence(bonus.clause()) for bonus in card.enhancement]
    if lasting and card.lasts == "one_ranged_attack":
        lasting.append("Discard this after your next ranged attack.")
    block = f"Block {card.defence}{', and 1 more for each charge' * card.per_charge}."
    barrage = rules_text(card.barrage)
    if barrage and any(step.picks_target for step in card.effects):
        barrage = unless_blocked(barrage)
    return [
        ("", rules_text(card.effects)),
        ("Barrage", barrage),
        ("Enhancement", " ".join(lasting)),
        ("Defence", f"{block} {rules_text(card.reply)}".strip() if card.defence else ""),
        ("Momentum", "You may act again." * card.momentum),
    ]


def _layout_lines(layout: Layout) -> list[tuple[str, str]]:
    return [
        ("", f"{counted(len(layout.slots), 'tile')} round the centre tile."),
        ("Starts", ", ".join(layout.starts)),
        ("Track", f"The first small building goes on square {layout.first_square}."),
    ]


def _sheet_lines(sheet: Sheet) -> list[tuple[str, str]]:
    rewards = (f"{name} {getattr(sheet.rewards, piece)}" for piece, name in PIECES.items())
    return [
        ("Hand", f"{counted(sheet.hand_size, 'card')}, and 1 more for the king."),
        ("Energy", f"{sheet.start_energy} at the start, and at most {sheet.most_energy}."),
        ("Actions", f"At most {sheet.most_actions} a round for each monster."),
        ("The crown", f"{sheet.crown_dominance} dominance at the end."),
        ("The Last Resort", f"It passes {counted(sheet.marker_step, 'square')} a round."),
        ("Short game", f"It starts {counted(sheet.short_game_cut, 'round')} further on."),
        ("Energy for destroying", sentence(", ".join(rewards))),
    ]


CARD_RULES = CardRules(
    CardSet,
    (
        CardKind("monster", "monster", "monsters", Mat, "monsters", serves="player"),
        CardKind("card", "monster card", "monster cards", MonsterCard, "cards", serves="player"),
        CardKind("event", "event", "events", EventCard, "events"),
        CardKind("tile", "tile", "tiles", Tile, "tiles"),
        CardKind("layout", "layout", "layouts", Layout, "layouts"),
        CardKind("sheet", "game sheet", "game sheets", Sheet, "sheets"),
    ),
    face_of,
    faults_within,
)
