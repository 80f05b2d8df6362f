"""What holds of the source as a whole, and no linter checks."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.linux import needs_linux

ROOT = Path(__file__).parents[1]
SURFACES = ("companion/dialogs", "ui/table/screens", "ui/table/widgets", "ui/web/pages")
WORDS = re.compile(r"\b[A-Z][A-Za-z]+|[a-z]+ [a-z]+|[a-z][.!?](?: |$)")


def names_for_tests(tree):
    """A key's name, which no player sees."""
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        yield from (keyword.value for keyword in call.keywords if keyword.arg == "name")
        if getattr(call.func, "attr", "") == "target":
            yield from call.args[1:2]
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "name":
            yield node.value


def sentences_made_in(source):
    tree = ast.parse(source)
    names = set(names_for_tests(tree))
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr) and node not in names:
            fixed = [part.value for part in node.values if isinstance(part, ast.Constant)]
            if any(map(WORDS.search, fixed)):
                yield ast.unparse(node)


def test_a_sentence_with_a_blank_is_told_from_a_keys_name():
    source = 'sheet.key(cell, f"Pay {amount}", pay, name=f"Pay {seat}"), f"{name} has won", f"die {face}"'
    assert sorted(sentences_made_in(source)) == ["f'Pay {amount}'", "f'{name} has won'"]


@pytest.mark.parametrize("room", SURFACES)
def test_no_dialog_screen_or_page_makes_a_sentence_of_its_own(room):
    made = {path.name: [*sentences_made_in(path.read_text("utf-8"))] for path in (ROOT / room).rglob("*.py")}
    assert made
    assert {name: sentences for name, sentences in made.items() if sentences} == {}


def test_every_benchmark_can_be_imported():
    """Nothing else runs them. They set Kivy up, so they get a process of their own."""
    needs_linux("the benchmarks of the box")
    modules = [f"tests.bench.{path.stem}" for path in sorted((ROOT / "tests/bench").glob("*.py"))]
    command = [sys.executable, "-c", f"import tests.support.app, {', '.join(modules)}"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
