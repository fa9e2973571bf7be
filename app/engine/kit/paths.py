"""Getting about a board."""

from collections.abc import Container, Iterable, Mapping


def shortest_paths(
    start: str, neighbours: Mapping[str, Iterable[str]], avoiding: Container[str] = ()
) -> dict[str, tuple[str, ...]]:
    """Return the spaces entered on a shortest way to each space in reach, nearest first."""
    paths: dict[str, tuple[str, ...]] = {start: ()}
    queue = [start]
    for here in queue:
        for there in neighbours[here]:
            if there not in paths and there not in avoiding:
                paths[there] = (*paths[here], there)
                queue.append(there)
    return paths
