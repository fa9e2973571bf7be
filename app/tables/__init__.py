"""Lobbies, seats, presence, and the one path that every change takes.

`registry.Tables` finds a `live.LiveTable` by its code. That commits and pushes each change, and its
`now` is a `table.Table`: the current version, which never changes. What a change may be is decided
by pure functions: moves in `changes`, seats in `seating` and `handover`, and the night in `lobby`,
`audience`, `chat`, `giving_up` and `next_game`. `cluster` has all that a shared database adds.
"""
