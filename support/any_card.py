"""A Hypothesis strategy for any sound card of any kind, with hostile text wherever text goes."""

from typing import get_args

from hypothesis import strategies as st

from app.engine.space.cards import operations, rules, schema, terms
from app.engine.space.cards.check import STEADY_TARGETS
from app.engine.space.cards.operations.timed import NUMBERED

AWKWARD = [
    *("=1+1", "+1", "-2", "@SUM(A1)", "'quoted", "''=x", '=HYPERLINK("a","b")', "#N/A", "TRUE"),
    *("007", "2.0", "1e5", "1,5", "1/2", "2026-01-02", "null", "[]", '{"op": 1}', "_x000D_"),
    *('say "hi", then; go', "a\tb", "a\nb", "a\r\nb", "a\rb", "a\x01\x0b\x1b\x7fb", "a\u2028b"),
    *("🦖🏙️", "Größe ÿ", "\ufeffa", "a\u202eb", "a  b", "<b>&amp;</b>", "{{ 7 }} {0} %s", "a\\n"),
]
LETTERS = st.characters(codec="utf-8", exclude_characters="\0")
IDS = st.sampled_from(["007", "1e5", "2-1", "true", "null", "2026-01-02", "x" * 40]) | (
    st.text("abz019", min_size=1, max_size=6).map("new-{}".format)
)
ART = st.sampled_from(["no-such-picture", "7"]) | IDS
HUMANS = get_args(terms.Humans)


def text(longest):
    pieces = st.lists(
        st.sampled_from(AWKWARD) | st.text(LETTERS, max_size=8), min_size=1, max_size=3
    )
    whole = st.sampled_from([*AWKWARD, "W" * longest]) | pieces.map("".join)
    return whole.map(lambda words: words[:longest].strip()).filter(bool)


NAME, LINE = text(40), text(140)


def one_of(literal):
    return st.sampled_from(get_args(literal))


def allowed(words, bound):
    """The terms that make sense where `bound` is all that a step can refer to."""
    needs = dict.fromkeys(terms.MEASURES, ("you",)) | terms.NEEDS
    return st.sampled_from([word for word in words if bound.issuperset(needs.get(word, ()))])


def conditions(bound):
    return allowed(get_args(terms.Condition if "you" in bound else terms.TableCondition), bound)


def tags(union, tag):
    models = get_args(get_args(union)[0])
    return {get_args(model.model_fields[tag].annotation)[0]: model for model in models}


OPERATIONS, RULES = tags(operations.Step, "op"), tags(operations.Rule, "rule")
NESTING = {op for op, model in OPERATIONS.items() if {"then", "options"} & {*model.model_fields}}


def effects(bound, depth, fewest=1):
    """`bound` also holds "skill" on a skill, which alone may copy."""
    return st.lists(steps(bound, depth), min_size=fewest, max_size=3 if depth else 2)


@st.composite
def steps(draw, bound, depth):
    ops = [
        op
        for op, model in OPERATIONS.items()
        if ("you" in bound or not model.needs_you)
        and (op != "copy" or "skill" in bound)
        and (depth or op not in {*NESTING, "lasting"})
    ]
    op = draw(st.sampled_from(ops))
    model = OPERATIONS[op]
    inside = bound | {*model.gives}
    if "number" in bound and "number" in model.gives:
        inside |= {"earlier_number"}
    step = {"op": op}
    for name, field in model.model_fields.items():
        if name not in step and (field.is_required() or name == "among" or draw(st.booleans())):
            step[name] = draw(step_field(name, field, bound, inside, depth - 1))
    if op in ("damage", "heal"):
        if not step.get("amount") and ("per" in step or "plus" not in step):
            step["amount"] = draw(st.integers(1, 20))
        if "per" not in step:
            step.pop("every", None)
        if "per" not in step and "plus" not in step:
            step.pop("at_most", None)
    return step


def step_field(name, field, bound, inside, depth):
    match name:
        case "then" | "otherwise":
            return effects(inside, depth, fewest=int(name == "then"))
        case "options":
            option = st.fixed_dictionaries({"id": IDS, "then": effects(inside, depth)})
            return st.lists(option, min_size=1, max_size=4, unique_by=lambda each: each["id"])
        case "rules":
            return st.lists(standing_rules(bound, depth, passive=False), min_size=1, max_size=4)
        case "plus" | "per" | "quantity":
            return allowed(get_args(terms.Quantity), bound)
        case "at_most":
            return st.integers(1, 20)
        case "by":
            dealers = get_args(get_args(field.annotation)[0])
            return allowed((None, *dealers), bound)
        case "condition":
            return conditions(bound)
        case "target" | "among" | "of" | "about":
            return allowed(get_args(field.annotation), bound)
    return plain_field(field)


def plain_field(field):
    if field.annotation is bool:
        return st.booleans()
    if field.annotation is int:
        limits = {k: getattr(m, k) for m in field.metadata for k in ("ge", "le") if hasattr(m, k)}
        return st.integers(limits["ge"], limits["le"])
    return LINE if field.annotation is str else one_of(field.annotation)


@st.composite
def standing_rules(draw, bound, depth, passive):
    tag = draw(st.sampled_from([tag for tag in RULES if tag != "guards" or "you" in bound]))
    fields, rule = RULES[tag].model_fields, {"rule": tag}
    if "target" in fields:
        targets = [
            t for t in get_args(fields["target"].annotation) if t in STEADY_TARGETS or not passive
        ]
        rule["target"] = draw(allowed(targets, bound))
    on_humans = rule.get("target") in HUMANS
    for name, field in fields.items():
        if name in rule or not (field.is_required() or draw(st.booleans())):
            continue
        if name == "then":
            chosen = {"chosen"} if tag == "when" and not on_humans else set()
            number = {"number"} if rule["event"] in NUMBERED else set()
            rule[name] = draw(effects(bound & {"you", "skill"} | chosen | number, depth))
        elif name == "only_if":
            rule[name] = draw(conditions(bound - {"number"}))
        elif name == "what":
            rule[name] = draw(st.sampled_from(bans(rule["target"], passive)))
        elif on_humans and name in ("event", "forms"):
            rule[name] = "takes_damage" if name == "event" else "any"
        else:
            rule[name] = draw(plain_field(field))
    return rule


def bans(target, passive):
    if target in HUMANS:
        return ["heal"] if passive and target == "defenders" else ["heal", "be_damaged"]
    return [ban for ban in get_args(rules.Ban) if ban != "act" or not passive]


def dials(form):
    letters = {"base": "LA", "charged": "LAO", "unstable": "LO"}[form]
    sectors = st.text(letters, min_size=6, max_size=6).filter(lambda s: s.count("L") <= 4)
    return card({"form": st.just(form), "sectors": sectors})


def card(required, **optional):
    return st.fixed_dictionaries(
        {"id": IDS, **required}, optional={"origin": one_of(schema.Origin), **optional}
    )


def cards_by_kind(depth):
    you, nobody = frozenset({"you"}), frozenset()
    skill = effects(you | {"skill"}, depth)
    own = {"wording": LINE, "art": ART}
    side = st.fixed_dictionaries({"name": NAME, "effects": effects(nobody, depth)}, optional=own)
    figure = {"name": NAME, "tagline": LINE, "art": ART}
    numbers = {"class": st.integers(1, 6), "threat": st.integers(1, 6)}
    symbols = st.lists(one_of(schema.Symbol), min_size=1, max_size=4)
    sector = symbols.map(lambda drawn: ["all1", *drawn[1:]] if {*drawn} == {"plot"} else drawn)

    def passive(bound):
        return st.lists(standing_rules(bound, depth - 1, passive=True), max_size=4)

    sectors = st.lists(sector, min_size=10, max_size=10)
    trait = card(figure, opening=effects(nobody, depth, 0), passive=passive(nobody))
    weakness = st.lists(standing_rules(nobody, depth - 1, passive=True), min_size=1, max_size=2)
    words = {"name": NAME, "complaint": LINE, "orders": LINE, "rule_name": NAME}
    town = {"landmark": one_of(schema.Landmark), "city_dial": sectors, "defenders_dial": sectors}

    return {
        **dict.fromkeys(("mutation", "scar", "alert"), trait),
        "city": card(words | town, passive=passive(nobody)),
        "boss": card(figure | {"weakness": weakness}, entry=effects(nobody, depth, 0)),
        "skill": card(
            {"name": NAME, "effects": skill, "overdrive": skill},
            dare=LINE,
            overdrive_wording=LINE,
            **own,
        ),
        "back": card({"name": NAME, "effects": skill}, dare=LINE, **own),
        "plot": card({"device": side, "hole": side}) | card({"twist": st.just(True)}),
        "champion": card(figure, entry=effects(nobody, depth, 0), passive=passive(nobody)),
        "sheet": card(
            figure | numbers | {"passive_name": NAME},
            passive=passive(you),
            activated=effects(you, depth, 0),
        ),
        "stack": card({"name": NAME, "art": ART}),
        "dial": one_of(schema.Form).flatmap(dials),
        "human-dial": card({"id": st.sampled_from(HUMANS), "sectors": sectors}),
    }


def any_card(*kinds, depth=3):
    """Draw `(kind_id, fields)`, of these kinds or of any, with steps nested up to `depth` deep.

    The id is none of the shipped set's, except for a human dial's. Defaults may be spelt out.
    """
    cards = cards_by_kind(depth)
    return st.one_of(st.tuples(st.just(kind), cards[kind]) for kind in kinds or cards)
