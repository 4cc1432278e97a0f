"""Lists agon's public interface, a line for each name, and holds it against a release's list.

usage: interface.py BUILD headers|program           print today's list
       interface.py BUILD headers|program RELEASED  fail if a line of that file is gone
"""
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SKIPPED = 77
# Another version may spell types differently.
CLANG = "clang++-19"
# Public classes inherit from these.
INHERITED = {"agon::detail::Choices", "agon::detail::Bytes"}
SCENARIO = Path(__file__).parent / "1" / "scenario.yaml"


def output(*command, given=None):
    return subprocess.check_output(command, input=given, text=True)


def declarations(node, scope):
    kind, name = node["kind"], node.get("name", "")
    full = f"{scope}::{name}" if scope else name
    inner = node.get("inner", [])
    if node.get("isImplicit") or (scope.endswith("::detail") and full not in INHERITED):
        return
    if kind == "NamespaceDecl":
        for child in inner:
            yield from declarations(child, full)
    elif kind.endswith("TemplateDecl") or kind == "FriendDecl":
        # What follows the pattern are its instances.
        for pattern in [child for child in inner if "Parm" not in child["kind"]][:1]:
            yield from declarations(pattern, scope)
    elif kind == "CXXRecordDecl" and inner:
        yield f"type {full}"
        yield from members(node, full)
    elif kind == "EnumDecl":
        values = [child for child in inner if child["kind"] == "EnumConstantDecl"]
        for place, value in enumerate(values):
            yield f"enum {full} {place}: {value['name']}"
    elif kind.endswith("Decl") and "type" in node and "Specialization" not in kind:
        defaults = sum("init" in child for child in inner if child["kind"] == "ParmVarDecl")
        yield f"name {full}: {node['type']['qualType']}"
        yield from (f"default {full}: {count + 1} from the end" for count in range(defaults))


def members(record, scope):
    is_public = record["tagUsed"] == "struct"
    place = 0
    for child in record["inner"]:
        if child["kind"] == "AccessSpecDecl":
            is_public = child["access"] == "public"
        elif is_public and child["kind"] == "FieldDecl":
            yield f"field {scope} {place}: {child['type']['qualType']} {child['name']}"
            place += 1
        elif is_public:
            yield from declarations(child, scope)


def headers(build):
    root = build / "include"
    paths = [path.relative_to(root) for path in sorted(root.rglob("*.hpp"))]
    public = [path for path in paths if "detail" not in path.parts]
    yield from (f"header {path}" for path in public)
    dump = output(CLANG, "-std=c++20", "-fsyntax-only", f"-I{root}", "-Xclang", "-ast-dump=json",
                  "-Xclang", "-ast-dump-filter=agon", "-xc++", "-",
                  given="".join(f"#include <{path}>\n" for path in public))
    for tree in re.split(r"(?m)^(?=\{)", dump)[1:]:
        yield from declarations(json.loads(tree), "")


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
                yield from (f"result {path} {i}: {name}" for i, name in enumerate(member))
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


def main(build, part, released=None):
    if part == "headers" and not shutil.which(CLANG):
        print(f"skipped: {CLANG} is missing")
        return SKIPPED
    today = set({"headers": headers, "program": program}[part](Path(build)))
    if released is None:
        print("\n".join(sorted(today)))
        return 0
    gone = sorted(set(Path(released).read_text().splitlines()) - today)
    for line in gone:
        print("released, but gone:", line)
    return 1 if gone else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
