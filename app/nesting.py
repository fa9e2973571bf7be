"""Measures JSON before it is parsed, since none of our parsers takes a limit on depth."""

import re
from itertools import accumulate

# A string need not end, or a text full of unended ones would take quadratic time.
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


def is_nested_deeper(json_text: str, levels: int) -> bool:
    if json_text.count("[") + json_text.count("{") <= levels:
        return False
    brackets = _ALL_BUT_BRACKETS.sub("", json_text)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    return any(depth > levels for depth in depths)
