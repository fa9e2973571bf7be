"""What a player's phone adds."""

from app.engine.duel.view import View
from app.engine.words import counted
from app.screens.duel.scene import DuelScene
from app.screens.rivals import RivalViewer


class DuelViewer(RivalViewer[DuelScene, View]):
    @property
    def sheets(self) -> dict[str, str]:
        return super().sheets | {"briefing": "duel/phone/briefing.html"}

    @property
    def step(self) -> str:
        return self.view.step if self.view.asked == self.seat else "waiting"

    @property
    def instruction(self) -> str:
        view = self.view
        match self.step:
            case "waiting":
                return view.question
            case "equip":
                return "Your turn. Equip or discard a passive?"
            case "keep" if view.you and len(view.you.drawn) == 1:
                return "Keep this card, or discard it."
            case "keep":
                return "Keep one. Your rival gets the other."
            case "discard":
                return f"Too many cards. Discard down to {view.sides[self.own_seat].hand_limit}."
            case "combat":
                return "You aren't winning. Play a card?"
        moves = f"{counted(view.points, 'move')} to spend." if view.points else "No move is left."
        can_attack = any(":attack:" in action.id for action in self.actions)
        return f"{moves} You may attack!" if can_attack else moves
