"""Checks an answer against the served OpenAPI document."""

from jsonschema_rs import Draft202012Validator


def validator(server, schema_name):
    components = server.client.get("/openapi.json").json["components"]
    return Draft202012Validator({"$ref": f"#/components/schemas/{schema_name}", "components": components})
