"""The monsters and robots: a cast, put together from a kit of parts. See docs/creatures.md."""
