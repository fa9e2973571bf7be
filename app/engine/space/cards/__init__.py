"""Cards as data: their schema, their generated text, and the checks on a set."""
