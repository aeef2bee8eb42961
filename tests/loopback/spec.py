"""Checks request bodies against Discord's OpenAPI spec, where a copy is beside the checkout."""

import functools
import json
from pathlib import Path

SPEC_PATH = Path(__file__).resolve().parents[3] / "shared" / "discord-api" / "openapi.json"


@functools.lru_cache(maxsize=1024)
def complaint(method, template, raw_body):
    """Return what the spec has against a body, or None."""
    from jsonschema.exceptions import best_match

    body = json.loads(raw_body, parse_int=_id_as_string)
    for attachment in _attachments(body):
        attachment["id"] = str(attachment["id"])
    if "permissions" in body:  # a string in Discord's docs, and a number in its spec
        body["permissions"] = int(body["permissions"])
    error = best_match(_validator(method, template).iter_errors(body))
    return error and f"the spec refuses {error.json_path}: {error.message[:300]}"


def _attachments(body):
    message = body.get("data", body) if isinstance(body, dict) else {}
    return message.get("attachments") or ()


def _id_as_string(digits):
    # The spec spells ids as strings. Discord takes numbers too, and discord.py sends them.
    return digits if len(digits) >= 17 else int(digits)


@functools.cache
def _validator(method, template):
    from jsonschema import Draft202012Validator

    body = _spec()["paths"][template][method.lower()]["requestBody"]
    schema = body["content"]["application/json"]["schema"]
    return Draft202012Validator({**schema, "components": _spec()["components"]})


@functools.cache
def _spec():
    return json.loads(SPEC_PATH.read_bytes())
