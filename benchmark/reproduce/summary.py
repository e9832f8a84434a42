"""Our figures beside the reference's, with a verdict for each row."""

import csv
import io
import math
import statistics
from collections import Counter
from dataclasses import dataclass

from saddlebench.benchmark.reproduce.parts import Column, Part, Row


def estimate(row: Row, column: Column) -> tuple[float, float | None] | None:
    """The mean and sample standard deviation over the seeds that completed."""
    values = [value for record in row.completed if (value := column.value(record)) is not None]
    if not values:
        return None
    if len(values) == 1 or not all(map(math.isfinite, values)):
        return sum(values) / len(values), None
    return statistics.fmean(values), statistics.stdev(values)


def _margin(row: Row, column: Column) -> float | None:
    """How far our mean may lie from the reference; None where the column is not judged."""
    published = row.definition.published(column)
    if published is None:
        return None
    if column.within is not None:
        return column.within
    if column.deviations is None or published[1] is None:
        return None
    return column.deviations * published[1]


def _figure(figure: tuple[float, float | None] | None, column: Column) -> str:
    if figure is None:
        return "-"
    mean, spread = figure
    style = f".{column.digits}{'e' if column.scientific else 'f'}"
    return f"{mean:{style}}" + (
        "" if spread is None or not column.spread else f" ± {spread:{style}}"
    )


@dataclass(frozen=True)
class Summary:
    """The results of one part, as Markdown and as CSV."""

    part: Part
    rows: list[Row]
    #: The command that prints this summary.
    command: str
    #: The user's overrides that change what is computed, other than `protocol` and `seeds`.
    changes: list[str]
    #: Whether the user chose the seeds.
    seeds_given: bool = False

    @property
    def protocols(self) -> list[str]:
        return sorted({record.protocol for row in self.rows for record in row.records})

    @property
    def subset(self) -> bool:
        return any(record.info.get("subset") for row in self.rows for record in row.records)

    @property
    def comparable(self) -> bool:
        return self.protocols == ["paper"] and not self.changes and not self.subset

    def label(self) -> str:
        """One sentence that says how these runs were set up."""
        counts = sorted({len(row.records) for row in self.rows})
        facts = [
            f"Protocol: {', '.join(self.protocols)}",
            f"overrides: {' '.join(self.changes) or 'none'}",
            f"seeds per row: {' or '.join(map(str, counts))}",
        ]
        return "; ".join(facts + ["on a subset of the data"] * self.subset) + "."

    def verdict(self, row: Row) -> str:
        unfinished = Counter(
            r.outcome for r in row.records if r.outcome not in ("finished", "converged")
        )
        suffix = "".join(
            f"; {n} of {len(row.records)} {outcome}" for outcome, n in unfinished.items()
        )
        if not row.completed:
            return "no result" + suffix
        margins = {c: m for c in self.part.columns if (m := _margin(row, c)) is not None}
        if not margins:
            return ("not judged" if row.definition.reference else "no reference") + suffix
        if not self.comparable:
            return "not comparable" + suffix
        differing = []
        for column, margin in margins.items():
            ours, theirs = estimate(row, column), row.definition.published(column)
            if not (ours and theirs and abs(ours[0] - theirs[0]) <= margin):
                differing.append(column.label)
        if differing:
            return f"differs in {', '.join(differing)}" + suffix
        return "incomplete" + suffix if unfinished else "agrees"

    def rule(self) -> str:
        """One sentence that says when a row agrees with the reference."""
        labels: dict[str, list[str]] = {}
        for column in self.part.columns:
            if column.within is not None:
                labels.setdefault(f"{column.within:g}", []).append(column.label)
            elif column.deviations is not None:
                margin = f"{column.deviations:g} of its standard deviations"
                labels.setdefault(margin, []).append(column.label)
        if not labels:
            return "No verdict is given."
        if not self.comparable:
            return "No verdict is given, because these runs do not follow the reference's set-up."
        clauses = [f"within {margin} in {', '.join(names)}" for margin, names in labels.items()]
        return (
            "A row agrees if every seed completed and our mean matches the reference "
            f"{' and '.join(clauses)}."
        )

    def markdown(self) -> str:
        """The cells are padded, so that the columns line up on a terminal too."""
        columns = self.part.columns
        lines = [["", *(column.label for column in columns), "Verdict"]]
        for row in self.rows:
            ours = [_figure(estimate(row, c), c) for c in columns]
            lines.append([row.name, *ours, self.verdict(row)])
            if row.definition.reference:
                theirs = [_figure(row.definition.published(c), c) for c in columns]
                lines.append(["↳ reference", *theirs, ""])
        widths = [max(3, *map(len, cells)) for cells in zip(*lines, strict=True)]
        lines.insert(1, ["-" * width for width in widths])
        padded = [f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines]
        row_notes = [(row.name, row.definition.note) for row in self.rows]
        notes = [
            "Each figure is a mean ± sample standard deviation over the seeds that completed.",
            self.rule(),
            *([f"Reference: {self.part.source}"] if self.part.source else []),
            *self.part.notes,
            # A row's note explains its figures under the reference's set-up only.
            *(f"{name}: {note}" for name, note in row_notes if note and self.comparable),
        ]
        blocks = [
            f"## {self.part.title}",
            f"{self.label()} Command: `{self.command}`",
            "\n".join(padded),
            "\n".join(f"- {note.strip()}" for note in notes),
        ]
        return "\n\n".join(blocks) + "\n"

    def csv(self) -> str:
        """The figures of each seed."""
        text, columns = io.StringIO(), self.part.columns
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(["row", "seed", "protocol", "outcome", *(column.key for column in columns)])
        for row in self.rows:
            for record in row.records:
                values = ["" if (v := c.value(record)) is None else f"{v:.7g}" for c in columns]
                writer.writerow([row.name, record.seed, record.protocol, record.outcome, *values])
        return text.getvalue()
