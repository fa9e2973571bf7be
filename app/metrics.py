"""What the server counts for Prometheus. No label holds a code, a name or an address."""

from prometheus_client import Counter, Gauge, Histogram

_CHANGES = Counter("kaijus_changes", "Changes to tables, by how they ended.", ["result"])
CHANGES_STORED = _CHANGES.labels("stored")
CHANGES_REFUSED = _CHANGES.labels("refused")
CHANGES_FAILED = _CHANGES.labels("failed")
CHANGE_SECONDS = Histogram(
    "kaijus_change_seconds",
    "From asking for a change to its commit or refusal.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
TABLES_OPENED = Counter("kaijus_tables_opened", "New lobbies.", ["game"])
LIVE_TABLES = Gauge("kaijus_live_tables", "Tables in memory.")
SCREENS = Gauge("kaijus_screens", "Sockets that follow a table.")
LIMITS_MET = Counter("kaijus_limits_met", "Refusals at a documented limit.", ["limit"])
