"""Writes docs/reference/ from what the program says of itself, and from the limits in the source.

A limit is listed if a comment like this one stands on the line above its constant:

    // Limit (Hand-ins): files in one hand-in
"""
import argparse
import difflib
import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "docs/reference"
NOTICE = "<!-- Written by ./dev docs. Change the source, not this page. -->"
LIMIT = re.compile(r"// Limit \((.+?)\): (.+)\n(.*)")
Json = dict[str, Any]


def ask(agon: str, *words: str) -> str:
    return subprocess.check_output([agon, *words], encoding="utf-8",
                                   env={**os.environ, "AGON_PLUGIN_PATH": ""})


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Empty if there are no rows."""
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"

    body = [line(row) for row in rows]
    return "\n".join([line(header), "|---" * len(header) + "|", *body]) if body else ""


def page(title: str, parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, [NOTICE, f"# {title}", *parts])) + "\n"


def figure(number: float) -> str:
    return f"{int(number):,}" if number == int(number) else f"{number:g}"


def shape_in_words(shape: Json) -> str:
    kind: str = shape["kind"]
    if json.dumps(shape).count('"list"') > 3:
        return "nested lists"
    if "lowest" in shape:
        return f"{kind} {figure(shape['lowest'])} to {figure(shape['highest'])}"
    if kind == "choice":
        return ", ".join(f"`{option}`" for option in shape["options"])
    if kind == "list":
        length = f"{shape['shortest']:,} to {shape['longest']:,}"
        return f"list of {length} ({shape_in_words(shape['item'])})"
    if kind == "map":
        return f"map of ({shape_in_words(shape['item'])})"
    if kind == "record":
        fields = (f"`{name}`: {shape_in_words(field)}" for name, field in shape["fields"].items())
        return "{" + ", ".join(fields) + "}"
    if kind == "either":
        return ", or ".join(map(shape_in_words, shape["alternatives"]))
    return kind.replace("_", " ")


def default_in_words(parameter: Json) -> str:
    default = parameter["default"]
    if default is None:
        return "required" if parameter["required"] else ""
    return f"`{default if isinstance(default, str) else json.dumps(default)}`"


def fields_in_words(fields: dict[str, str]) -> str:
    return "<br>".join(f"`{name}`: {meaning}" for name, meaning in fields.items())


def component_section(component: Json) -> Iterator[str]:
    yield f"## `{component['name']}` ({component['kind']})"
    yield component["about"]
    yield table(["parameter", "takes", "default", "meaning"],
                ([f"`{each['name']}`", shape_in_words(each["shape"]), default_in_words(each),
                  each["help"]] for each in component["parameters"]))
    if component.get("moves_about"):
        yield f"**Moves.** {component['moves_about']}"
    yield table(["view", "holds"],
                ([f"`{name}`", meaning] for name, meaning in component.get("view", {}).items()))
    yield table(["event", "reads", "fields"],
                ([f"`{name}`", event["says"], fields_in_words(event["fields"])]
                 for name, event in component.get("events", {}).items()))


def components_by_plugin(agon: str) -> dict[str, list[Json]]:
    plugins: dict[str, list[Json]] = defaultdict(list)
    listed = json.loads(ask(agon, "list", "--json"))
    for name in dict.fromkeys(each["name"] for kind in listed.values() for each in kind):
        described = json.loads(ask(agon, "describe", name, "--json"))
        for component in [described, *described.get("also", [])]:
            plugins[Path(component["plugin"]).stem.removeprefix("lib")].append(component)
    return dict(sorted(plugins.items()))


def command_sections(agon: str) -> Iterator[str]:
    commands = ask(agon, "--help").split("Subcommands:\n")[1].split("\n\n")[0]
    for command in re.findall(r"^  (\S+)", commands, re.MULTILINE):
        text = re.sub(r"  -h,--help .*\n", "", ask(agon, command, "--help"))
        yield f"## {command}\n\n```text\n{text.strip()}\n```"


def keys_of(node: Json, definitions: Json, prefix: str, seen: set[str]) -> Iterator[list[str]]:
    """A definition's keys stand where it is first used. Components have pages of their own."""
    if name := node.get("$ref", "").rpartition("/")[2]:
        if name not in seen:
            seen.add(name)
            yield from keys_of(definitions[name], definitions, prefix, seen)
        return
    for key, child in node.get("properties", {}).items():
        known = {**definitions.get(child.get("$ref", "").rpartition("/")[2], {}), **child}
        words = [known.get("description", ""), ", ".join(f"`{x}`" for x in known.get("enum", []))]
        yield [f"`{prefix}{key}`", ": ".join(filter(None, words))]
        yield from keys_of(child, definitions, f"{prefix}{key}.", seen)
    for inner in sorted(node.keys() & {"items", "then"}):
        yield from keys_of(node[inner], definitions, prefix, seen)


def scenario_sections(agon: str) -> Iterator[str]:
    schema = json.loads(ask(agon, "schema"))
    yield ("A dot leads into a map, or into each item of a list. Defaults are in brackets. "
           "[Scenarios](../scenarios.md) explains the keys.")
    components = {"game", "strategy", "analyzer"}
    yield table(["key", "meaning"], keys_of(schema, schema["definitions"], "", components))


def value_of(declaration: str, path: Path) -> float:
    plain = re.sub(r"'|std::\w+\{(\d+)\}", r"\1", declaration)
    found = re.search(r"constexpr .*? = ([\d.e]+)(?: << (\d+))?;", plain)
    if not found:
        sys.exit(f"{path}: after a limit's comment, write a constant N or N << M: {declaration}")
    return float(found[1]) * (1 << int(found[2] or 0))


def limit_sections() -> Iterator[str]:
    areas: dict[str, list[list[str]]] = defaultdict(list)
    for folder in ("framework", "plugins", "sdk"):
        for path in (ROOT / folder).rglob("*.[ch]pp"):
            for area, what, declaration in LIMIT.findall(path.read_text(encoding="utf-8")):
                areas[area].append([what, figure(value_of(declaration, path))])
    yield "[Limits](../limits.md) says what happens past one, and lists a few more."
    for area, rows in sorted(areas.items()):
        yield f"## {area}"
        yield table(["of", "at most"], sorted(rows))


def all_pages(agon: str) -> dict[str, str]:
    plugins = components_by_plugin(agon)
    pages = {f"{plugin}.md": page(f"The plugin `{plugin}`",
                                  (part for each in components for part in component_section(each)))
             for plugin, components in plugins.items()}
    index = table(["plugin", "components"],
                  ([f"[{plugin}]({plugin}.md)",
                    ", ".join(dict.fromkeys(f"`{each['name']}`" for each in components))]
                   for plugin, components in plugins.items()))
    return pages | {
        "README.md": page("Reference", [
            "[Commands](commands.md), [a scenario's keys](scenario.md), [limits](limits.md), and "
            "each component's parameters, with a game's moves, view and events:", index]),
        "commands.md": page("Commands and their options", command_sections(agon)),
        "scenario.md": page("A scenario's keys", scenario_sections(agon)),
        "limits.md": page("Limits", limit_sections()),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agon", help="the built program")
    parser.add_argument("--check", action="store_true", help="write nothing; fail on a difference")
    arguments = parser.parse_args()
    wanted = all_pages(arguments.agon)
    found = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.md")}
    for name in sorted(wanted.keys() | found.keys()):
        if arguments.check:
            old, new = (pages.get(name, "").splitlines(True) for pages in (found, wanted))
            sys.stdout.writelines(difflib.unified_diff(old, new, name, name, n=0))
        elif name in wanted:
            (FOLDER / name).write_text(wanted[name], encoding="utf-8")
        else:
            (FOLDER / name).unlink()
    if arguments.check and found != wanted:
        sys.exit("docs/reference/ is out of date: run ./dev docs")


if __name__ == "__main__":
    main()
