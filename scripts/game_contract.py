"""An import-linter contract that covers each game without naming it. See pyproject.toml."""

from collections.abc import Iterator

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output

ENGINES, SCREENS, REGISTRY = "app.engine", "app.screens", "app.games"
KIT = "app.engine.kit"


class GamesKeepApart(Contract):
    """Each package in the engine but the kit is a game, with screens in a folder of its name."""

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        games = filter(graph.find_children, graph.find_children(ENGINES) - {KIT})
        strays = sorted(line for game in games for line in _strays(graph, game))
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for line in check.metadata["strays"]:
            output.print_error(line)


def _strays(graph: ImportGraph, engine: str) -> Iterator[str]:
    folders = (f"{engine}.", f"{engine.replace(ENGINES, SCREENS)}.")
    own = {module for module in graph.modules if f"{module}.".startswith(folders)}
    for module in own:
        for importer in graph.find_modules_that_directly_import(module) - own - {REGISTRY}:
            yield f"{importer} -> {module}"
