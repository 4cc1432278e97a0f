"""Holds the program against the names that a release's docs showed.

usage: interface.py BUILD              print today's names
       interface.py BUILD RELEASED...  fail if a line of those files is gone
"""
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SCENARIO = Path(__file__).parent / "1" / "scenario.yaml"


def output(*command):
    return subprocess.check_output(command, text=True)


def commands(agon):
    for command in re.findall(r"(?m)^  ([a-z]+)  ", output(agon, "--help")):
        for flag in re.findall(r"(?m)^  (?:-\w,)?(--[\w-]+)", output(agon, command, "--help")):
            yield f"command {command} {flag}"


def scenario_keys(schema, path, definitions, within=()):
    if path.count(".") > 4:
        return
    if "$ref" in schema:
        name = schema["$ref"].rsplit("/", 1)[1]
        if name not in within:
            yield from scenario_keys(definitions[name], path, definitions, (*within, name))
    for key, form in schema.get("properties", {}).items():
        yield f"key {path}.{key}"
        yield from scenario_keys(form, f"{path}.{key}", definitions, within)
    # A component's own keys depend on its type, and are listed with it.
    for part in ("items", "additionalProperties", "anyOf", "oneOf"):
        forms = schema.get(part)
        for form in forms if isinstance(forms, list) else [forms]:
            if isinstance(form, dict):
                yield from scenario_keys(form, path, definitions, within)
    yield from (f"key {path}: {option}" for option in schema.get("enum", []))


def components(agon):
    for listed in json.loads(output(agon, "list", "--json")).values():
        for name in {component["name"] for component in listed}:
            first = json.loads(output(agon, "describe", name, "--json"))
            for described in [first, *first.get("also", [])]:
                owner = f"{described['kind']} {name}"
                yield owner
                for parameter in described["parameters"]:
                    yield f"{owner} {parameter['name']} = {json.dumps(parameter['default'])}"
                    for option in parameter["shape"].get("options", []):
                        yield f"{owner} {parameter['name']}: {option}"
                yield from (f"{owner} view.{field}" for field in described.get("view", {}))
                for event, about in described.get("events", {}).items():
                    yield f"{owner} event {event}"
                    yield from (f"{owner} event {event}.{field}" for field in about["fields"])


def result_keys(value, path):
    if isinstance(value, dict):
        for key, member in value.items():
            if key == "columns":
                yield from (f"result {path}: {name}" for name in member)
            elif key == "head_to_head":
                # Who meets whom depends on how strongly they play.
                for opponents in member.values():
                    yield from result_keys(list(opponents.values()), f"{path}.{key}")
            elif key not in ("parameters", "rows", "exact_rows"):
                yield from result_keys(member, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for item in value[:1]:
            yield from result_keys(item, f"{path}[]")
    else:
        kinds = {str: "text", bool: "flag", type(None): "null"}
        yield f"result {path}: {kinds.get(type(value), 'number')}"


def program(build):
    agon = build / "bin" / "agon"
    yield from commands(agon)
    schema = json.loads(output(agon, "schema"))
    yield from scenario_keys(schema, "scenario", schema["definitions"])
    yield from components(agon)
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder)
        output(agon, "run", SCENARIO, "--quiet", "--out", out)
        yield from result_keys(json.loads((out / "results.json").read_text()), "")
        files = [path for path in out.rglob("[!.]*") if path.is_file()]
        yield from (f"file {path.relative_to(out)}" for path in files)
        header = (out / "grades.csv").read_text("utf-8-sig").splitlines()[0]
        yield from (f"file grades.csv: {column}" for column in header.split(","))


def main(build, *released):
    today = set(program(Path(build)))
    if not released:
        print("\n".join(sorted(today)))
        return 0
    promised = {line for file in released for line in Path(file).read_text().splitlines()}
    gone = sorted(promised - today)
    for line in gone:
        print("released, but gone:", line)
    return 1 if gone else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
