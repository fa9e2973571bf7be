"""Reading any game's screen."""

import json
import re
from collections import Counter


def sheets_on(html):
    """The sheets whose insides the page asks for when they are opened."""
    commands = map(json.loads, re.findall(r"data-asks='([^']+)'", html))
    return sorted({command["sheet"] for command in commands if command["do"] == "detail"})


def repeated_ids(html):
    """A morph goes by id, so one that is there twice would send a push to the wrong place."""
    return [id_ for id_, count in Counter(re.findall(r'\sid="([^"]+)"', html)).items() if count > 1]
