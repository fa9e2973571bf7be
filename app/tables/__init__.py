"""Lobbies, seats, presence, and the one path that every change takes.

`registry.Tables` finds a `live.LiveTable` by its code. That has the methods that change a table,
and its `now` is a `table.Table`: the current version, which never changes. Each change goes
through `commit_path`. On a shared database, `relay` keeps all that in step with the other servers.
"""
