"""The manual's links resolve, and its code is the code of the tested examples."""

import ast
import re
from pathlib import Path
from urllib.parse import unquote

import pytest

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES = MANUAL + sorted(ROOT.glob("results/*.md")) + sorted(ROOT.glob("results/*/*.md"))
CODE = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return CODE.sub("", page.read_text("utf-8"))


def anchors(page):
    """The headings' ids, as GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each(PAGES)
def test_relative_links_and_anchors_resolve(page):
    broken = []
    for link in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        if "://" not in link and not (
            target.exists() and (not anchor or anchor in anchors(target))
        ):
            broken.append(link)
    assert broken == []


@each(MANUAL)
def test_the_source_files_that_a_page_names_exist(page):
    folders = "benchmark|datasets|solvers|scripts|tests|examples"
    paths = re.findall(rf"(?<![\w/])(?:{folders})/[a-z_/]+\.py", page.read_text("utf-8"))
    assert [path for path in paths if not (ROOT / path).exists()] == []


def definitions(nodes):
    kinds = ast.ClassDef | ast.FunctionDef
    return [(node.name, ast.unparse(node)) for node in nodes if isinstance(node, kinds)]


def test_a_snippet_that_copies_an_example_is_the_same_code():
    trees = [ast.parse(file.read_text("utf-8")) for file in ROOT.glob("examples/*.py")]
    originals = {pair for tree in trees for pair in definitions(ast.walk(tree))}
    names, copied = {name for name, _ in originals}, set()
    for page in MANUAL:
        for language, code in CODE.findall(page.read_text("utf-8")):
            for name, source in definitions(ast.parse(code).body if language == "python" else ()):
                if name in names:
                    assert (name, source) in originals, f"{name} in {page.name} has drifted"
                    copied.add(name)
    assert {"Optimistic", "Disc", "Heat", "terms", "update"} <= copied


def test_the_index_of_results_links_every_reproduction():
    index = (ROOT / "results" / "README.md").read_text("utf-8")
    pages = [page.relative_to(ROOT / "results").as_posix() for page in ROOT.glob("results/*/*.md")]
    assert pages and [page for page in pages if f"({page})" not in index] == []
