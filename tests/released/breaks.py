"""Compares two OpenAPI documents, and lists what would break a program written against the older."""

LEAST = ("minimum", "minLength", "minItems")
MOST = ("maximum", "maxLength", "maxItems")


def breaks(old, new):
    comparison = Comparison(old, new)
    found = []
    for path, operations in old["paths"].items():
        for method, was in operations.items():
            if method == "parameters":
                continue
            where, now = f"{method.upper()} {path}", new["paths"].get(path, {}).get(method)
            found += comparison.operation(where, was, now) if now else [f"{where}: removed"]
    return found


def _types(schema):
    kinds = schema.get("type", [])
    return {kinds} if isinstance(kinds, str) else set(kinds)


class Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def operation(self, where, was, now):
        if (not was["security"] or {} in was["security"]) and now["security"] and {} not in now["security"]:
            yield f"{where}: now needs a token"
        old, new = ({it["name"]: it for it in each.get("parameters", [])} for each in (was, now))
        for name in old.keys() | new.keys():
            if name not in new:
                yield f"{where}: parameter {name} removed"
            elif new[name].get("required") and not old.get(name, {}).get("required"):
                yield f"{where}: parameter {name} now required"
            elif name in old:
                yield from self.schema(f"{where} {name}", old[name]["schema"], new[name]["schema"], sent=True)
        yield from self.content(f"{where} body", was.get("requestBody", {}), now.get("requestBody", {}), True)
        for status, answer in was["responses"].items():
            if status.startswith("2"):
                yield from self.content(f"{where} {status}", answer, now["responses"].get(status, {}), False)

    def content(self, where, was, now, sent):
        for media, body in was.get("content", {}).items():
            if media not in now.get("content", {}):
                yield f"{where}: {media} removed"
            else:
                yield from self.schema(where, body["schema"], now["content"][media]["schema"], sent)

    @staticmethod
    def shapes(document, schema):
        if "$ref" in schema:
            return Comparison.shapes(
                document, document["components"]["schemas"][schema["$ref"].split("/")[-1]]
            )
        parts = schema.get("oneOf") or schema.get("anyOf") or schema.get("allOf")
        return [shape for part in parts for shape in Comparison.shapes(document, part)] if parts else [schema]

    def schema(self, where, was, now, sent):
        """Each old shape needs a new one that keeps it. `sent` is true of what the program sends."""
        candidates = self.shapes(self.new, now)
        for shape in self.shapes(self.old, was):
            nearest = None
            for candidate in candidates:
                faults = list(self.shape(where, shape, candidate, sent))
                nearest = faults if nearest is None else min(nearest, faults, key=len)
                if not faults:
                    break
            yield from nearest

    def shape(self, where, was, now, sent):
        wider, narrower = (_types(now), _types(was)) if sent else (_types(was), _types(now))
        if wider and not (narrower and narrower <= wider):
            yield f"{where}: type changed"
            return
        if "enum" in now and not all(value in now["enum"] for value in was.get("enum", [object()])):
            yield f"{where}: values removed"
        if sent:
            tightened = [key for key in LEAST if key in now and now[key] > was.get(key, now[key] - 1)]
            tightened += [key for key in MOST if key in now and now[key] < was.get(key, now[key] + 1)]
            tightened += ["pattern"] * (now.get("pattern") not in (None, was.get("pattern")))
            yield from (f"{where}: {key} tightened" for key in tightened)
        required = set(now.get("required", [])), set(was.get("required", []))
        for name in required[0] - required[1] if sent else required[1] - required[0]:
            yield f"{where}.{name}: {'now required' if sent else 'may now be missing'}"
        for name, field in was.get("properties", {}).items():
            if name in now.get("properties", {}):
                yield from self.schema(f"{where}.{name}", field, now["properties"][name], sent)
            else:
                yield f"{where}.{name}: removed"
        if "items" in was:
            yield from self.schema(f"{where}[]", was["items"], now.get("items", {}), sent)
