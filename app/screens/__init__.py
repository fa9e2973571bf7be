"""The pages' templates, and beside them the code that lays a live screen out as fragments.

The lobby and each game have a folder with a ``phone_screen.py`` and a ``tv_screen.py``. Each has a
function `fragments`, which is given a `scene.Scene` and a `scene.Viewpoint`. A game's
``details.py`` fills the sheets that are sent only while they are open.
"""
