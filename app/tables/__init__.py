"""Lobbies, seats, presence, and the one path that every change takes.

`registry.Tables` finds a `live.LiveTable` by its code. That commits and pushes each change, and its
`now` is a `table.Table`: the current version, which never changes. What a change may be is decided
in `changes`, `seating` and `handover`. `cluster` has all that a shared database adds.
"""
