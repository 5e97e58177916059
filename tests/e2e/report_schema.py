"""The schema of the JSON report."""

import json
from pathlib import Path


def published_schema(**hooks):
    return json.loads((Path(__file__).parents[2] / "docs" / "report.schema.json").read_text(), **hooks)


def strict_schema():
    """The published one allows for later members. This one refuses any that it does not describe."""
    return published_schema(
        object_hook=lambda part: {"additionalProperties": False, **part} if part.get("type") == "object" else part)
