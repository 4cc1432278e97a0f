"""Marks the hand-in in /autograder/submission.

A bot could pass the secret deals and the staff's moves to its author in all that it prints or
raises. So the marked matches yield only numbers, and all words come from a practice run.
Those numbers stay hidden until the grades are published, or a bot could be tuned to the deals.
"""

import csv
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

SOURCE = Path("/autograder/source")
SUBMISSION = Path("/autograder/submission")
RESULTS = Path("/autograder/results/results.json")
OUT = SOURCE / "out"
# Laid out as a platform's download, in which all of a folder is one student's.
HAND_IN = SOURCE / "hand-ins/Your entry_1_assignsubmission_file"

Json = dict[str, Any]


def agon(*words: object) -> subprocess.CompletedProcess[str]:
    libraries = f"/usr/libexec/agon-runtime:{SOURCE}/plugins/libraries"
    loader = [SOURCE / "agon/bin/loader", "--library-path", libraries, SOURCE / "agon/bin/agon"]
    done = subprocess.run([str(word) for word in (*loader, *words)], capture_output=True,
                          encoding="utf-8", errors="replace",
                          env={**os.environ, "OPENSSL_CONF": os.devnull})
    print(done.stdout, done.stderr, flush=True)  # Only staff see this.
    return done


def practice() -> str:
    done = agon("check", SUBMISSION, "--scenario", SOURCE / "course/.practice.yaml")
    if done.returncode not in (0, 1):
        return ""
    lines = done.stdout.replace(str(SUBMISSION), "Your entry").splitlines()
    return "\n".join(["Practice against random moves, which does not count:",
                      *(line for line in lines if not line.startswith("Add --save"))])


def marks() -> Json:
    rules: list[Json] = json.loads((SOURCE / "rules.json").read_text("utf-8"))
    with open(OUT / "grades.csv", encoding="utf-8-sig", newline="") as file:
        columns, row = csv.reader(file)
    payoffs = [cell for name, cell in zip(columns, row) if name.startswith("payoff ")]
    points = [cell for name, cell in zip(columns, row) if name.startswith("points ")]
    named = dict(zip(columns, row))
    faults = f"Matches lost by a crash, a timeout or an illegal move, in all: {named['faults']}"
    tests = []
    for rule, payoff, earned in zip(rules, payoffs, points):
        output = f"Your mean payoff is {float(payoff):.3f}." if payoff else "It did not play."
        scale = (f"All points from {rule['to']:g}, else none." if rule["from"] == rule["to"] else
                 f"No points up to {rule['from']:g}, rising evenly to all at {rule['to']:g}.")
        tests.append({"name": rule["name"], "score": float(earned), "max_score": rule["points"],
                      "output": f"{output}\n{scale}\n{faults}", "visibility": "after_published"})
    if any(payoffs):
        headline = "Your entry has been marked. You see its points once the grades are published."
    else:
        headline = f"Your entry could not play: {named['problem']}"
    return {"score": float(named["grade"]), "output": f"{headline}\n\n{practice()}".strip(),
            "tests": tests}


def main() -> None:
    RESULTS.unlink(missing_ok=True)
    for folder in (HAND_IN, OUT):
        shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(SUBMISSION, HAND_IN, symlinks=True)
    done = agon("run", SOURCE / "course/.marking.yaml", "--out", OUT, "--jobs", "1", "--quiet")
    if done.returncode == 0:
        results = marks()
    elif f"{HAND_IN.parent} holds no entry" in done.stderr:
        results = {"score": 0, "output": "There is no bot among your files."}
    else:
        # Without results, Gradescope reports a failure of the autograder and not a mark of 0.
        sys.exit("agon could not mark this hand-in")
    formats = {"output_format": "text", "test_output_format": "text", "stdout_visibility": "hidden"}
    RESULTS.write_text(json.dumps({**results, **formats}, indent=2))


if __name__ == "__main__":
    main()
