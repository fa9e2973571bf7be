"""What hosts type, and the plainer words that the editor reads in its place."""

AMOUNT_IDIOMS = {r"\bequal to\b": "0 plus", r"\bthat (much|many)\b": "0 plus number"}
HUMANS_IDIOMS = {r"\bthe humans (skip[^.,;]*)": "the city $1 and the defenders $1"}
ROLL_IDIOMS = {
    r"(\broll\w* (a|the) die\W*(and )?)?\b(\w+s on|on|needs? (only )?a)( a)? (\d)\b\+?": "roll $7",
    r"^(\d)\+": "roll $1",
}
PICK_IDIOMS = {
    r"^(?!.*\b(pick|choose|swap))(.*)\b(a friend|another player|someone)('s)?": "$2 chosen"
}
VOTE_IDIOMS = {r"^(whoever|the player who) (.+?) (?=(take|heal|deal|gain)s\b)": "Who $2? they "}
BAN_IDIOMS = {
    r"\b(nobody|no one|no kaiju) can\b": "everyone can't",
    r"\b(I |you )?(skip|miss) (my|your) next turn": "you can't act during the next kaiju turn",
}
GUARD_IDIOMS = {r"\b(I )?take (all )?(the )?([^\d,.]*?)hits\b(?! meant)": "take hits meant $4"}
DURATION_IDIOMS = {r"\bthis round\b": "until the next kaiju turn begins"}
