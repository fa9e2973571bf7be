"""How the Pacific's hunters are deployed, and how they patrol their tracks."""

from msgspec.structs import replace

from app.engine.chance import Chance
from app.engine.kday import events as e
from app.engine.kday.cards.spaces import Track
from app.engine.kday.catalog import Catalog
from app.engine.kday.run import Run
from app.engine.kday.state import Post, State

STEPS = {1: 1, 2: 2, 3: 3}
"""By the movement die. On any other roll the hunters stay."""
ROLLS_AGAIN = 1


def deploy_all(run: Run, chance: Chance) -> None:
    """One roll gives the stop on every track."""
    stop = chance.roll() - 1
    for hunter, track in zip(
        chance.shuffled(run.catalog.hunters), run.catalog.tracks, strict=False
    ):
        place(run, hunter, track, stop)


def reinforce(run: Run, track: str) -> None:
    catalog, state = run.catalog, run.state
    busy = {post.foe for post in state.posts}
    pool = [h for h in catalog.hunters if h not in busy and not state.foes[h].is_eliminated]
    if pool:
        stops = enumerate(catalog.tracks[track].stops)
        free = [at for at, stop in stops if state.space not in stop.spaces]
        place(run, state.chance.pick(pool), track, state.chance.pick(free))


def place(run: Run, hunter: str, track: str, stop: int) -> None:
    spaces = run.catalog.tracks[track].stops[stop].spaces
    run.state.posts += (Post(hunter, spaces, track, stop, is_resting=True),)
    run.tell(e.Emerged(hunter, spaces[0], run.state.foes[hunter].defeats > 0))


def spaces_beside(catalog: Catalog, post: Post) -> list[str]:
    """Only the stops on either side count as adjacent, and no space off the track."""
    track = catalog.tracks[str(post.track)]
    stops = [at % len(track.stops) if track.loops else at for at in (post.stop - 1, post.stop + 1)]
    return [space for at in stops if 0 <= at < len(track.stops) for space in track.stops[at].spaces]


def within_reach(catalog: Catalog, state: State, space: str, power: str) -> list[Post]:
    """Return the hunters with that power which are adjacent to the space."""
    return [
        post
        for post in state.posts
        if catalog.power_of(post.foe) == power and space in spaces_beside(catalog, post)
    ]


def threatened(catalog: Catalog, post: Post) -> list[str]:
    """Return the spaces into which it would pounce or fire. Rest stops a barrage, not a leap."""
    power = catalog.power_of(post.foe)
    has_reach = power == "pounce" or (power == "barrage" and not post.is_resting)
    return spaces_beside(catalog, post) if has_reach else []


def threat_at_nightfall(catalog: Catalog, state: State) -> str | None:
    """Return the hunter that would pounce or fire before the next move, if none patrolled."""
    for post in state.posts:
        # One that is resting leaps at dawn, and the last day has none after it.
        is_too_late = post.is_resting and state.day == catalog.sheet.days
        if state.space in threatened(catalog, post) and not is_too_late:
            return post.foe
    return None


def pounce(run: Run) -> Post | None:
    """Return the hunter that leaps at the kaiju, if one does."""
    for post in within_reach(run.catalog, run.state, run.state.space, "pounce"):
        track = run.catalog.tracks[str(post.track)]
        _go(
            run, post, [at for at, stop in enumerate(track.stops) if run.state.space in stop.spaces]
        )
        return post
    return None


def patrol(run: Run) -> None:
    catalog, state = run.catalog, run.state
    resting = {post.foe for post in state.posts if post.is_resting}
    pips = ROLLS_AGAIN
    while (
        pips == ROLLS_AGAIN and len(resting) < len(state.posts) and not state.post_at(state.space)
    ):
        pips = state.chance.roll()
        run.tell(e.MovementRolled(pips))
        for post in state.posts:
            if pips in STEPS and post.foe not in resting:
                steps = STEPS[pips] + (catalog.power_of(post.foe) == "stride")
                _go(run, post, _way(catalog.tracks[str(post.track)], post.stop, state.space, steps))
    for post in within_reach(catalog, state, state.space, "barrage"):
        if not post.is_resting:
            run.hurt(1, "barrage", post.foe)
    if not any(post.is_resting for post in within_reach(catalog, state, state.space, "pounce")):
        pounce(run)


def _way(track: Track, start: int, kaiju: str, steps: int) -> list[int]:
    """Return the stops that a hunter passes. It halts on meeting the kaiju."""
    goal = next((at for at, stop in enumerate(track.stops) if kaiju in stop.spaces), None)
    if track.loops:
        stops = [(start + step) % len(track.stops) for step in range(1, steps + 1)]
    elif goal is None:
        return []
    else:
        stops = [start + (step if goal > start else -step) for step in range(1, steps + 1)]
    return stops[: stops.index(goal) + 1] if goal is not None and goal in stops else stops


def _go(run: Run, post: Post, stops: list[int]) -> None:
    if stops:
        track = run.catalog.tracks[str(post.track)]
        run.state.move_post(replace(post, stop=stops[-1], spaces=track.stops[stops[-1]].spaces))
        path = tuple(track.stops[at].spaces[0] for at in stops)
        run.tell(e.FoeMoved(post.foe, post.spaces[0], path))
