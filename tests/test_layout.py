"""Imports point one way, and each outside library has one home."""

import ast

import pytest

from sentilog.system import paths

# Each may import those on later lines, and none on its own.
LAYERS = [
    ["__init__", "__main__"],
    ["cli"],
    ["papers"],
    ["report"],
    ["authoring", "evaluation"],
    ["topics"],
    ["batch", "corpora"],
    ["analyzer"],
    ["formats"],
    ["engine", "svm"],
    ["annotate"],
    ["records", "system"],
]
DEPTH = {part: depth for depth, parts in enumerate(LAYERS) for part in parts}
HOMES = {
    "pyswip": "engine/bridge.py",
    "sentilog.engine.bridge": "engine/",
    "stanza": "annotate/syntax/",
    "torch": "annotate/syntax/",
    "onnxruntime": "annotate/",
    "python_calamine": "formats/workbooks.py",
    "distributed": "batch/cluster.py",
    "unittest": "nowhere",
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


IMPORTS = [
    (path.relative_to(paths.PACKAGE).as_posix(), name)
    for path in paths.PACKAGE.rglob("*.py")
    for name in imports(path)
]


def test_imports_point_from_the_commands_down_to_the_records():
    ours = [
        (file, file.split("/")[0].removesuffix(".py"), name)
        for file, name in IMPORTS
        if name.startswith("sentilog.")
    ]
    assert len(ours) > 200
    assert [
        (file, name)
        for file, part, name in ours
        if (other := name.split(".")[1]) != part and DEPTH[other] <= DEPTH[part]
    ] == []


@pytest.mark.parametrize(("library", "home"), HOMES.items())
def test_a_library_is_imported_only_in_its_home(library, home):
    assert [file for file, name in IMPORTS if name.startswith(library) and not file.startswith(home)] == []


def test_the_recipes_for_bundled_weights_can_reach_only_development_data():
    recipes = paths.ROOT / "python" / "recipes"
    learners = [*recipes.glob("reader/*.py"), *recipes.glob("meaning/*.py"), recipes / "svm.py"]
    used = {name for path in learners for name in imports(path) if name.startswith("sentilog.corpora")}
    assert {name.rpartition(".")[0] for name in used} == {
        "sentilog.corpora.development",
        "sentilog.corpora.topic_labels",
    }
