"""Reading a seat's moves through the JSON routes."""


def pass_id(seat):
    return next(a["id"] for a in seat.snapshot()["actions"] if a["kind"] == "pass")
