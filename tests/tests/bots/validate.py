"""Prints what is wrong with the traffic in a file, and each type in the schema that it never shows."""

import json
import sys
from pathlib import Path

from jsonschema import Draft202012Validator

schema = json.loads(Path("crates/protocol/schema.json").read_text())
Draft202012Validator.check_schema(schema)
definitions = schema["$defs"]

for name, messages in json.loads(Path(sys.argv[1]).read_text()).items():
    validator = Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": definitions})
    for message in messages:
        if not validator.is_valid(message):
            print(f"invalid {name}: {json.dumps(message, separators=(',', ':'))}")
    for choice in definitions[name].get("oneOf", []):
        kind = choice["properties"]["type"]["const"]
        if not any(message["type"] == kind for message in messages):
            print(f"unseen {name}: {kind}")
