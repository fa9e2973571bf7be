"""Random values that fit a JSON Schema, for card sets that nobody would design."""


class SchemaValues:
    """`ids` lists the cards of each kind, for the fields that refer to one. Text is None."""

    def __init__(self, schema, rng, ids=None):
        self.schema, self.rng, self.ids = schema, rng, ids

    def whole(self):
        return self.of(self.schema)

    def of(self, field, depth=0):
        """`depth` is how many lists the value is inside."""
        rng = self.rng
        match field:
            case {"$ref": path}:
                return self.of(self.schema["$defs"][path.rpartition("/")[2]], depth)
            case {"anyOf": options} | {"oneOf": options}:
                return self.of(rng.choice(options), depth)
            case {"x-refers-to": kinds}:
                return rng.choice([each for kind in kinds for each in self.ids[kind]])
            case {"const": only}:
                return only
            case {"enum": values}:
                return rng.choice(values)
            case {"properties": fields}:
                return {name: self.of(fields[name], depth) for name in self.given(field)}
            case {"items": item}:
                return self.entries(item, field.get("minItems", 0), field.get("maxItems", 8), depth)
            case {"type": "integer"}:
                return self.number(field["minimum"], field["maximum"])
            case {"type": "boolean"}:
                return rng.random() < 0.5
        return self.text(field)

    def given(self, model):
        return model["properties"]

    def entries(self, item, least, most, depth):
        length = between(self.rng, least, most)
        values = [self.of(item, depth + 1) for _ in range(length)]
        return values[:1] * length if self.rng.random() < 0.3 else values

    def number(self, least, most):
        return between(self.rng, least, most)

    def text(self, field):
        return None


def between(rng, least, most):
    """The ends of a range are where the trouble is."""
    return rng.choice([least, most, rng.randint(least, most)])
