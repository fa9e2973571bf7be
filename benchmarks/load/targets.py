"""How the server should compare with its peers, at 100 tables and 200 moves/s."""

from benchmarks.load.report import Ratio

_BARE = (
    Ratio("cpu_ms_per_move", "json", "boardgameio-flatfile", "must", 0.5),
    Ratio("cpu_ms_per_move", "json", "boardgameio", "goal", 1),
    Ratio("cpu_ms_per_move", "page", "boardgameio-flatfile", "must", 1.15),
    Ratio("cpu_ms_per_move", "page", "boardgameio-flatfile", "goal", 1),
    Ratio("cpu_ms_per_move", "page", "floor-html", "goal", 1.5),
    Ratio("p50_ms", "page", "boardgameio-flatfile", "must", 2),
    Ratio("p50_ms", "page", "boardgameio-flatfile", "goal", 1),
    Ratio("bytes_per_move", "page", "boardgameio", "must", 0.25),
    Ratio("bytes_per_move", "page", "boardgameio", "goal", 0.1),
    Ratio("rss_kb_per_table", "page", "floor-html", "must", 2),
    Ratio("rss_kb_per_table", "page", "boardgameio", "goal", 1),
    Ratio("rss_kb_per_table", "json", "floor-html", "must", 2),
    Ratio("rss_kb_per_table", "json", "boardgameio", "goal", 1),
)
# The peers have no previews, but a real phone asks for one before each play.
TARGETS = (*_BARE, *(ratio._replace(name="previews") for ratio in _BARE if ratio.name == "page"))
