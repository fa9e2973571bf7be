"""The database: its schema, its opening and every query."""
