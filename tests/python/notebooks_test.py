"""Runs each notebook of the docs in an empty folder, in a process of its own."""

import ast
import json
import pathlib
import subprocess
import sys
import tempfile
import unittest

NOTEBOOKS = pathlib.Path(__file__).resolve().parents[2] / "docs" / "notebooks"


def run_cells(path):
    """Like Jupyter, it renders the value of a cell's last line. Cells are plain Python."""
    names = {"__name__": "__main__"}
    for number, cell in enumerate(json.loads(path.read_text())["cells"], 1):
        if cell["cell_type"] != "code":
            continue
        place = f"{path.name}, cell {number}"
        code = ast.parse("".join(cell["source"]), place)
        last = code.body.pop() if code.body and isinstance(code.body[-1], ast.Expr) else None
        exec(compile(code, place, "exec"), names)
        if last:
            value = eval(compile(ast.Expression(last.value), place, "eval"), names)
            print(repr(value))
            getattr(value, "_repr_html_", str)()


class Notebooks(unittest.TestCase):
    def test_each_runs_to_its_end_without_a_warning(self):
        paths = sorted(NOTEBOOKS.glob("*.ipynb"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name), tempfile.TemporaryDirectory() as desk:
                command = [sys.executable, "-B", pathlib.Path(__file__).resolve(), path]
                done = subprocess.run(command, cwd=desk, capture_output=True, text=True)
                self.assertEqual(done.returncode, 0, done.stderr)
                self.assertNotIn("ResultWarning", done.stderr)


if __name__ == "__main__":
    if sys.argv[-1].endswith(".ipynb"):
        run_cells(pathlib.Path(sys.argv[-1]))
    else:
        unittest.main()
