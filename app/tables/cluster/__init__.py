"""All that is added when several servers share a database, as in `docs/many-servers.md`.

`registry.SharedTables` and `live.SharedTable` extend the ordinary classes. `relay` acts on the
other servers' notices, `reporter` sends this one's, and `peers` remembers what the others hold.
"""
