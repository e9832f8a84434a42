"""Leaderboards in each output format. Names that users chose are escaped in all of them."""

import csv
import io
import json
import re
import textwrap
from collections.abc import Callable, Sequence

from saddlebench.benchmark.ranking.board import words
from saddlebench.benchmark.ranking.cells import Leaderboard
from saddlebench.benchmark.support.text import cell, printable

CLEAN = "Nothing found."
TEXT_COLUMNS = ("rank", "solver", "tied")
CSV_COLUMNS = (
    "task protocol variant subset metric feasibility rank solver label reference tied_with mean "
    "mean_margin seeds feasible feasible_low feasible_high train_violation train_violation_margin "
    "test_violation test_violation_margin diverged rows seconds audit edition collapsed rank_low "
    "rank_high wins target rows_to_target untuned untuned_feasible working_share"
)
LATEX = {character: "\\" + character for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r'\texttt{"}',
    "`": r"\textasciigrave{}",
    "±": r"$\pm$",
    "×": r"$\times$",
    # After a row's \\, LaTeX would take these two for its arguments.
    "[": "{[}",
    "*": "{*}",
}


def terminal(tables: Sequence[Leaderboard]) -> str:
    def one(table: Leaderboard) -> str:
        grid = _grid(table, printable)
        lines = ["  ".join(row).rstrip() for row in grid]
        rule = "-" * len("  ".join(grid[0]))
        split = 1 + len(table.rows)
        body = [lines[0], rule, *lines[1:split]]
        body += [rule] * bool(table.rows and table.references) + lines[split:]
        notes = [table.caption, *(f"Audit: {finding}" for finding in table.audit or [CLEAN])]
        wrapped = [
            textwrap.fill(printable(note), max(len(rule), 80), subsequent_indent="  ")
            for note in notes
        ]
        return "\n".join([printable(table.title), *body, *wrapped, printable(table.command)])

    return "\n\n".join(map(one, tables)) + "\n"


def markdown(tables: Sequence[Leaderboard]) -> str:
    def escape(text: str) -> str:
        text = printable(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
        # An underscore inside a word is not emphasis.
        return re.sub(r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])|:(?=//)", r"\\\g<0>", text)

    def one(table: Leaderboard) -> str:
        head, *rows = _grid(table, escape)
        rule = [
            "-" * len(cell) if name in TEXT_COLUMNS else "-" * max(len(cell) - 1, 1) + ":"
            for name, cell in zip(table.columns, head, strict=True)
        ]
        grid = "\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *rows))
        audit = "\n".join(f"- {escape(finding)}" for finding in table.audit or [CLEAN])
        parts = f"## {escape(table.title)}", grid, escape(table.caption)
        return "\n\n".join([*parts, f"    {printable(table.command)}", "Audit:", audit])

    return "\n\n".join(map(one, tables)) + "\n"


def latex(tables: Sequence[Leaderboard]) -> str:
    def escape(text: str) -> str:
        escaped = "".join(LATEX.get(c) or _latin(c) for c in printable(text))
        return re.sub("-(?=-)", "-{}", escaped)

    def one(table: Leaderboard) -> str:
        lines = [" & ".join(row).rstrip() + r" \\" for row in _grid(table, escape)]
        split = 1 + len(table.rows)
        audit = escape(" ".join(table.audit) or CLEAN)
        align = "".join("l" if name in TEXT_COLUMNS else "r" for name in table.columns)
        return "\n".join(
            [
                f"% {printable(table.command)}",
                r"\begin{table}",
                rf"\caption{{{escape(table.title)}. {escape(table.caption)}}}",
                r"\resizebox{\linewidth}{!}{%",
                rf"\begin{{tabular}}{{{align}}}",
                *(r"\toprule", lines[0], r"\midrule", *lines[1:split]),
                *[r"\midrule"] * bool(table.rows and table.references),
                *(*lines[split:], r"\bottomrule", r"\end{tabular}}"),
                rf"\par\smallskip{{\footnotesize Audit: {audit}\par}}",
                r"\end{table}",
            ]
        )

    return "\n\n".join([r"% Needs \usepackage{booktabs,graphicx}", *map(one, tables)]) + "\n"


def as_csv(tables: Sequence[Leaderboard]) -> str:
    """A line for each row of each task's table."""
    text = io.StringIO()
    writer = csv.DictWriter(text, CSV_COLUMNS.split(), extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    for table in tables:
        if "task" in table.about:
            notes = {"variant": words(table.about["variant"]), "audit": " ".join(table.audit)}
            for row in table.data:
                line = (
                    table.about | notes | row | {"tied_with": "; ".join(row.get("tied_with", ()))}
                )
                writer.writerow({name: cell(value) for name, value in line.items()})
    return text.getvalue()


def as_json(tables: Sequence[Leaderboard]) -> str:
    plain = [t.about | {"rows": t.data, "audit": t.audit, "command": t.command} for t in tables]
    document = {
        "format": 1,
        "tables": [table for table in plain if "task" in table],
        "summary": next((table for table in plain if "task" not in table), None),
    }
    return json.dumps(document, indent=1, allow_nan=False) + "\n"


FORMATS: dict[str, Callable[[Sequence[Leaderboard]], str]] = {
    "table": terminal,
    "md": markdown,
    "csv": as_csv,
    "json": as_json,
    "latex": latex,
}


def _grid(table: Leaderboard, escape: Callable[[str], str]) -> list[list[str]]:
    """The head and all the rows, escaped and padded into columns."""
    texts = [table.columns, *([cell.text for cell in row] for row in table.rows + table.references)]
    rows = [[escape(text) for text in row] for row in texts]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        [
            text.ljust(width) if name in TEXT_COLUMNS else text.rjust(width)
            for name, text, width in zip(table.columns, row, widths, strict=True)
        ]
        for row in rows
    ]


def _latin(character: str) -> str:
    """pdflatex stops at a character that its default fonts lack, so name it instead."""
    known = character.isascii() or ("À" <= character <= "ÿ" and character not in "ÐðÞþ")
    return character if known else f"(U+{ord(character):04X})"
