"""Runs one rules scenario through the real engine. See `rules/scenarios/README.md`."""

import json
from functools import lru_cache

import pytest

from app.engine.chance import Chance
from app.engine.faults import checked
from app.engine.game import IllegalMoveError, Kind
from app.engine.space import damage, deal, lasting, skills
from app.engine.space.frames import DrawPlot, Hit, Scope
from app.engine.space.game import SPACE
from app.engine.space.resolve import resolve, run_on
from app.engine.space.run import Run
from app.engine.space.state import SIDES, Kaiju, State
from app.engine.title import Game
from support import flagship

KAIJU_KEYS = {"damage", "dial", "left", "right", "class", "threat", "flipped", "sheet"}
GIVEN_KEYS = {
    *("kaijus", "city", "defenders", "tokens", "city_acts", "defenders_acts", "champions"),
    *("champion_deck", "plot_deck", "skill_deck", "dice", "lots"),
    *("tokens_needed", "entry_damage", "quiet", "cards"),
    *("location", "traits", "boss_health"),
}
KAIJU_FACTS = {
    *("damage", "form", "position", "stunned", "slots", "left", "right", "flipped"),
    *("plays", "can_act", "passed", "meltdowns"),
}
TABLE_FACTS = {"city", "defenders", "tokens", "round", "status", "extra_turn"}
ON_CARDS = ("cards", "city_acts", "defenders_acts")


def run_case(case, monkeypatch):
    only(case, {"name", "given", "when", "then"})
    dice = list(case["given"].get("dice", ()))

    def scripted_roll(chance):
        assert dice, "the case scripts too few dice"
        return dice.pop(0)

    monkeypatch.setattr(Chance, "roll", scripted_roll)
    if lots := list(case["given"].get("lots", ())):
        monkeypatch.setattr(Chance, "pick", lambda chance, items: items[lots.pop(0)])
    table = Table(case["given"])
    for step in case["when"]:
        table.take(step)
    assert not dice, f"scripted dice are left over: {dice}"
    table.check(case["then"])


def only(mapping, known):
    assert set(mapping) <= known, f"unknown keys: {set(mapping) - known}"


def on_top(named, everything):
    assert set(named) <= set(everything), f"not in that deck: {set(named) - set(everything)}"
    return (*named, *(card for card in everything if card not in named))


@lru_cache(maxsize=64)  # Indexing the cards takes longer than a case, and many are the same.
def _game(wanted):
    given, sheets = json.loads(wanted)
    return Game(SPACE, _made_inert(_cards(given), given, sheets))


def _cards(given):
    if "cards" not in given:
        return flagship.CARDS
    document = flagship.document()
    for card_id, changes in given["cards"].items():
        flagship.card(document, card_id).update(changes)
    return checked(SPACE.cards, document)


def _made_inert(cards, given, sheets):
    """Whatever the case leaves out does nothing. Copies skip the design rules."""

    def sheet_for(sheet):
        kaiju = sheets.get(sheet.id, {})
        numbers = {"kaiju_class": kaiju.get("class", 0), "threat": kaiju.get("threat", 0)}
        no_passive = {} if "sheet" in kaiju else {"passive": (), "activated": ()}
        return sheet.model_copy(update=numbers | no_passive)

    def sectors_for(side):
        return [tuple(given.get(f"{side}_acts", {}).get(str(p), ())) for p in range(10)]

    def city_for(city):
        dials = {f"{side}_dial": sectors_for(side) for side in ("city", "defenders")}
        return city.model_copy(update=dials | {"boss": city.boss.model_copy(update={"health": 2})})

    dials = [d.model_copy(update={"sectors": sectors_for(d.id)}) for d in cards.human_dials]
    return cards.model_copy(
        update={
            "sheets": [sheet_for(sheet) for sheet in cards.sheets],
            "human_dials": dials,
            "cities": [city_for(city) for city in cards.cities],
        }
    )


class Table:
    def __init__(self, given):
        only(given, GIVEN_KEYS)
        for kaiju in given["kaijus"]:
            only(kaiju, KAIJU_KEYS)
        named = [kaiju["sheet"] for kaiju in given["kaijus"] if "sheet" in kaiju]
        spare = (sheet.id for sheet in flagship.CARDS.sheets if sheet.id not in named)
        sheets = [kaiju.get("sheet") or next(spare) for kaiju in given["kaijus"]]
        printed = {
            sheet: facts
            for sheet, kaiju in zip(sheets, given["kaijus"], strict=True)
            if (facts := {key: kaiju[key] for key in ("class", "threat", "sheet") if key in kaiju})
        }
        self.game = _game(json.dumps([{k: given[k] for k in ON_CARDS if k in given}, printed]))
        self.state = self._position(given, sheets)
        self.events = []

    def _position(self, given, sheets):
        catalog, top = self.game.catalog, given.get("skill_deck", ())
        held = [kaiju[side] for kaiju in given["kaijus"] for side in SIDES if side in kaiju]
        stacks = catalog.in_box(catalog.backs, (*held, *top))
        unused = [stack for stack in stacks if stack not in (*held, *top)]
        plots = catalog.in_box(catalog.plot_cards, given.get("plot_deck", ()))
        kaijus = [
            Kaiju(
                sheet,
                kaiju.get("dial", "AAAAAA"),
                left=kaiju.get("left") or unused.pop(),
                right=kaiju.get("right") or unused.pop(),
                damage=kaiju.get("damage", 0),
                flipped=tuple(side for side in SIDES if side in kaiju.get("flipped", ())),
                plays=1,
            )
            for sheet, kaiju in zip(sheets, given["kaijus"], strict=True)
        ]
        state = State(
            names=flagship.NAMES[: len(kaijus)],
            tokens_needed=given.get("tokens_needed", 2 * len(kaijus)),
            entry_damage=given.get("entry_damage", True),
            has_dares=not given.get("quiet"),
            has_questions=not given.get("quiet"),
            chance=Chance("scenario"),
            skill_deck=(*top, *unused),
            plot_deck=on_top(given.get("plot_deck", ()), plots),
            champion_deck=tuple(given.get("champion_deck", ())),
            skills_unseen=len(top) + len(unused),
            plots_unseen=len(plots),
            backs={stack: catalog.backs[stack] for stack in stacks},
            location=given.get("location", ""),
            traits=tuple(given.get("traits", ())),
            boss_health=given.get("boss_health"),
            kaijus=kaijus,
            city=given.get("city", 0),
            defenders=given.get("defenders", 0),
            tokens=given.get("tokens", 0),
            champions=tuple(given.get("champions", ())),
        )
        flipped = tuple(kaiju.stack(side) for kaiju in kaijus for side in kaiju.flipped)
        for kaiju in kaijus:
            kaiju.seen_backs = flipped
        run = deal.begin(catalog, state)
        if state.boss_health:
            boss = catalog.city_cards[state.location].boss
            lasting.begin_passive(run, boss.id, boss.passive)
            lasting.begin_passive(run, boss.id, boss.weakness, field="weakness")
        for champion in state.champions:
            lasting.begin_passive(run, champion, catalog.champion_cards[champion].passive)
        state.rounds_without_token = state.rounds_without_move = 0
        resolve(run)
        if state.question:
            run_on(run)
        else:  # Even if nobody can act, the turn stays open for the first step.
            state.waiting = skills.still_to_act(catalog, state)
        return state

    def take(self, step):
        match step:
            case {"answer": value, **rest}:
                only(rest, {"seat"})
                self._answer(value, rest.get("seat"))
            case {"vote": value, "seat": seat} if len(step) == 2:
                self._act(seat, kind=Kind.VOTE, value=value)
            case {"play": skill, "seat": seat} if len(step) == 2:
                self._act(seat, kind=Kind.PLAY, card=skill)
            case {"do": kind, "seat": seat} if len(step) == 2:
                self._act(seat, kind=kind)
            case {"refused": what, "seat": seat} if len(step) == 2:
                self._refuse(seat, what)
            case {"end_turn": True} if len(step) == 1:
                self._end_turn()
            case {"hit": target, "amount": amount} if len(step) == 2:
                self._cause(lambda run: run.next(Hit((target,), amount, None, Scope(""))))
            case {"heal": target, "amount": amount} if len(step) == 2:
                self._cause(lambda run: damage.heal(run, target, amount, ""))
            case {"draw": "device" | "hole" as side} if len(step) == 1:
                self._cause(lambda run: run.next(DrawPlot(side, Scope(""))))
            case _:
                pytest.fail(f"unknown step: {step}")

    def _keep(self, state, events):
        """Every step goes through a save, and every event must have words."""
        self.state = self.game.load(self.game.save(state))
        self.events += self.game.narrate(state, events)

    def _act(self, seat, **wanted):
        actions = self.game.actions(self.state, seat)
        found = [a for a in actions if all(getattr(a, key) == v for key, v in wanted.items())]
        assert found, f"seat {seat} can't {wanted}; it can {[action.id for action in actions]}"
        self._keep(*self.game.apply(self.state, seat, found[0].id))

    def _answer(self, value, seat):
        question = self.state.question
        assert question, "no question is open"
        assert seat is None or seat in self.state.waiting, f"seat {seat} may not answer"
        if isinstance(value, bool):
            value = "yes" if value else "no"
        if question.kind is Kind.VOTE:
            seats = self.state.waiting
        else:
            seats = [self.state.waiting[0] if seat is None else seat]
        for answering in seats:
            self._act(answering, value=value)

    def _refuse(self, seat, what):
        assert what in self.game.catalog.skills or what in list(Kind), f"unknown skill: {what}"
        assert all(what not in (a.card, a.kind) for a in self.game.actions(self.state, seat))
        saved = self.game.save(self.state)
        for version in ("", ":overdrive"):
            with pytest.raises(IllegalMoveError):
                self.game.apply(self.state, seat, f"t{self.state.clock}:play:{what}{version}")
        assert self.game.save(self.state) == saved

    def _end_turn(self):
        self._expect_no_question()
        for seat in self.state.waiting:
            self._act(seat, kind=Kind.PASS)

    def _cause(self, cause):
        self._expect_no_question()
        run = Run(self.game.catalog, self.state.copy())
        cause(run)
        run_on(run)
        self._keep(run.state, run.events)

    def _expect_no_question(self):
        assert self.state.status == "playing", "the game is over"
        assert self.state.question is None, f"a question is open: {self.state.question.prompt}"

    def check(self, then):
        view, question = self.game.view(self.state, None), self.state.question
        assert "asked" in then or not question, f"a question is left open: {question.prompt}"
        for key, expected in then.items():
            if key == "kaijus":
                assert len(expected) <= len(view.kaijus)
                for seat, (facts, kaiju) in enumerate(zip(expected, view.kaijus, strict=False)):
                    only(facts, KAIJU_FACTS)
                    found = {fact: getattr(kaiju, fact) for fact in facts}
                    if "flipped" in facts:
                        facts = facts | {"flipped": tuple(sorted(facts["flipped"]))}
                    assert found == facts, f"seat {seat}"
            elif key == "champions":
                assert sorted(view.champions) == sorted(expected)
            elif key == "logged":
                assert expected in [entry.kind for entry in self.events]
            else:
                assert self._fact(key, view, expected) == expected, key

    def _fact(self, key, view, expected):
        question = self.state.question
        if key in ("plot_bottom", "skill_bottom"):
            deck = self.state.plot_deck if key == "plot_bottom" else self.state.skill_deck
            return list(deck[len(deck) - len(expected) :])
        if key == "plot_top":
            return list(self.state.plot_deck[: len(expected)])
        if key == "boss_health":
            return self.state.boss_health
        if key == "asked":
            return question and ("any" if question.seat is None else question.seat)
        if key == "answers":
            return question and [answer.action.value for answer in question.answers]
        only([key], TABLE_FACTS)
        return getattr(view, key)
