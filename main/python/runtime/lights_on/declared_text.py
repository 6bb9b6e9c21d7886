"""Reads a file that names its own encoding, as Python would."""

import importlib.util
import json


def decode(content: str) -> str:
    """Takes one character for each byte. Answers null if the bytes are not what the file says they are."""
    try:
        return json.dumps(importlib.util.decode_source(content.encode("latin-1")))
    except (SyntaxError, ValueError, LookupError):
        return "null"
