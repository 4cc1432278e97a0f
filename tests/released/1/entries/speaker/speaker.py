"""Speaks version 1 of the protocol, and fails if a key is missing or out of its order."""
import json
import sys

KEYS = {
    "start": ["type", "id", "protocol", "game", "options"],
    "match": ["type", "seat", "seed"],
    "turn": ["type", "id", "moves", "view", "events"],
}

for line in sys.stdin:
    message = json.loads(line)
    keys = KEYS.get(message["type"], [])
    assert list(message)[:len(keys)] == keys
    if message["type"] == "start":
        assert message["protocol"] == 1
        print(json.dumps({"id": message["id"], "ready": True}), flush=True)
    elif message["type"] == "turn":
        print(json.dumps({"id": message["id"], "move": message["moves"][0]}), flush=True)
