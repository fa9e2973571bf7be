"""What hosts type, and the plainer words that the editor reads in its place.

The patterns are JavaScript's. Each must leave its own result alone, as it may be applied twice.
"""

DAMAGE_IDIOMS = {
    r"\bequal to\b": "0 plus",
    r"\bthat (much|many)\b": "0 plus number",
    r"\bsteal (\w+) (health |damage )?from ([^.,;]*)": "deal $1 to $3 and you heal $1",
}
DESTROY_IDIOMS = {r"\b(all( the)?|every) champions?\b": "5 champions"}
HUMANS_IDIOMS = {r"\bthe humans (skip[^.,;]*)": "the city $1 and the defenders $1"}
ROLL_IDIOMS = {
    r"\b(flip|toss) a coin\W+(on |if )?(heads|tails)\W+(.*?)\W+(on |if )?(heads|tails)\b": (
        "roll 4, $4, otherwise"
    ),
    r"\b(flip|toss) a coin\b(\W+(on |if )?(heads|tails))?": "roll 4",
    r"(\broll\w* (a|the) die\W*(and )?)?\b(\w+s on|on|needs? (only )?a)( a)? (\d)\b\+?": "roll $7",
    r"^(\d)\+": "roll $1",
}
PICK_IDIOMS = {
    r"\bthat player\b": "they",
    r"\b(damaged|stunned|charged|unstable|idle) player": "$1 kaiju",
    r"^(?!.*\b(pick|choose|swap))(.*)\b(a friend|another player|someone)('s)?": "$2 chosen",
}
VOTE_IDIOMS = {
    r"^(whoever|the player who) (.+?) (?=(take|heal|deal|gain)s\b)": "Who $2? they ",
    r"^(everyone )?votes? (for|on) (the .+?)( player)?[.,:]": "Who is $3?",
    r"^(everyone )?votes? (for|on) (who .+?)[.,:]": "$3?",
}
VOTE_GUESSES = {r"^\s*the (\w+est|most \w+|least \w+) (player|person)\b": "Who is the $1? they"}
ASK_GUESSES = {r"^\s*if ([^,]+?)\s*(,|$)": "yes no: $1?"}
DURATION_IDIOMS = {r"\bthis round\b": "until the next kaiju turn begins"}
DEALS_IDIOMS = {
    r"\b(my|your) next (attack|skill|hit) (does|deals)": "during the next kaiju turn you deal"
}
BAN_IDIOMS = {
    # These only repeat the label of a champion's field.
    r"^(on entry|(when|as) (he|she|it|this) (arrives|enters|appears))\W*": "",
    r"^while (he|she|it|this)('s| is) (around|here|alive|in play)\W*": "",
    r"\b(nobody|no one|no kaiju) can\b": "everyone can't",
    r"\b(nobody|no one|no kaiju) takes( any)? damage( \w+ turn)?": "everyone can't be damaged",
    r"\b(I |you )?(skip|miss) (my|your) next turn": "you can't act during the next kaiju turn",
}
GUARD_IDIOMS = {r"\b(I )?take (all )?(the )?([^\d,.]*?)hits\b(?! meant)": "take hits meant $4"}
