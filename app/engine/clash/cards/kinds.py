"""The kinds of card, and the face of each, for the workshop and the screens."""

from app.engine.card_fields import Card, worded
from app.engine.card_kinds import PLAY, CardKind, CardRules, Face, filled, in_one_line
from app.engine.clash.cards.check import faults_between, faults_within
from app.engine.clash.cards.city import LOTS, Layout, Tile
from app.engine.clash.cards.events import EventCard
from app.engine.clash.cards.monsters import TRAITS, Mat, MonsterCard
from app.engine.clash.cards.operations import rules_text, unless_blocked
from app.engine.clash.cards.schema import CardSet, Sheet
from app.engine.clash.cards.terms import PIECE_ART, PIECES
from app.engine.words import counted, listed, sentence

DEFEND = {"defend": "Defend with this card"}
STARTERS: dict[str, object] = {
    "Attack": {"cost": 1, "dominance": 1, "effects": [{"op": "attack", "value": 3}]},
    "Move": {"momentum": True, "effects": [{"op": "move", "spaces": 2}]},
    "Defence": {"defence": 3},
    "Enhancement": {"cost": 2, "enhancement": [{"rule": "melee_damage", "amount": 1}]},
}


def face_of(card: Card) -> Face:
    match card:
        case MonsterCard():
            facts = card.model_dump(include={"monster", "copies", "cost", "dominance"})
            tryouts = (PLAY if card.is_playable else {}) | (DEFEND if card.defence else {})
            printed = filled(_card_lines(card))
            text, really = worded(in_one_line(printed), card.wording)
            shown = (("", text),) if really else printed
            return Face(card.name, shown, card.art, facts=facts, tryouts=tryouts, really=really)
        case Mat():
            clauses = [*(b.clause() for b in card.bonuses), *(TRAITS[t] for t in card.traits)]
            text, really = worded(" ".join(map(sentence, clauses)), card.wording)
            ability = card.ability, text
            actions = [(action.name, rules_text(action.effects)) for action in card.discard_actions]
            parts = {"ability": ability if text else None, "discard_actions": tuple(actions)}
            shown = filled([ability, *actions])
            return Face(card.name, shown, card.art, facts=parts, really=really)
        case EventCard():
            text, really = worded(card.terms.text(), card.wording)
            lines = [("", text), ("Set-up", card.setup_text())]
            art = card.art or PIECE_ART[card.terms.vehicle]
            return Face(card.name, filled(lines), art, really=really)
        case Tile():
            lines = [("", sentence(listed(LOTS[lot] for lot in card.lots)))]
            return Face(card.name, filled(lines), "modern-city", facts={"lots": card.lots})
        case Layout():
            facts = {"spaces": card.spaces, "starts": card.starts}
            return Face(f"City for {card.players}", filled(_layout_lines(card)), facts=facts)
        case Sheet():
            return Face("Game sheet", filled(_sheet_lines(card)))
    raise TypeError(f"{card!r} has no face.")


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
        CardKind("monster", Mat, serves="player"),
        CardKind("card", MonsterCard, "monster card", serves="player"),
        CardKind("event", EventCard),
        CardKind("tile", Tile),
        CardKind("layout", Layout),
        CardKind("sheet", Sheet, "game sheet"),
    ),
    face_of,
    faults_within,
    faults_between=faults_between,
    most=200,
    starters={"card": STARTERS},
)
