"""A folder of learners' programs, with `expected.tsv` to say what is true of each."""

import csv
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

COLUMNS = [
    "file",
    "options",
    "n",
    "verdict",
    "placed",
    "solutions",
    "mistake",
    "lines",
    "recursive",
]
FUNCTION_HEAD = re.compile(
    r"\s*(def \w+|(?!(if|for|while|else|return|switch|do)\b)"
    r"[\w:<>\[\],*& ]+[ *&]+[\w:]+\s*\([^;]*\)\s*(const|throws \w+)?\s*(\{.*|//.*)?$)"
)


@dataclass
class Program:
    path: Path
    facts: dict[str, str]

    @property
    def options(self) -> list[str]:
        options = self.facts["options"]
        return [] if options == "-" else shlex.split(options)

    @property
    def is_right(self) -> bool:
        return self.facts["verdict"] == "right"

    @property
    def is_recursive(self) -> bool:
        return self.facts.get("recursive", "yes") == "yes"

    @property
    def faulty_lines(self) -> list[int]:
        return [int(number) for number in re.findall(r"\d+", self.facts["lines"])]

    def lines(self) -> list[str]:
        return self.path.read_text(encoding="utf-8", errors="surrogateescape").split("\n")

    def function_at(self, number: int) -> int:
        """The line on which the function around this line begins, or 0 outside any."""
        lines = self.lines()[:number]
        depth = indentation(lines[-1]) + 1
        for index in reversed(range(len(lines))):
            line = lines[index]
            is_code = line.strip() not in ("", "{") and not line.strip().startswith(("#", "//"))
            if is_code and indentation(line) < depth:
                if FUNCTION_HEAD.match(line):
                    return index + 1
                depth = indentation(line)
        return 0


def indentation(line: str) -> int:
    spaced = line.expandtabs(4)
    return len(spaced) - len(spaced.lstrip())


def read(folder: Path) -> list[Program]:
    with open(folder / "expected.tsv", encoding="utf-8", newline="") as table:
        rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Program(folder / row["file"], row) for row in rows]


def write(folder: Path, programs: list[Program]) -> None:
    rows = [COLUMNS] + [[it.facts.get(column, "-") for column in COLUMNS] for it in programs]
    text = "".join("\t".join(row) + "\n" for row in rows)
    (folder / "expected.tsv").write_text(text, encoding="utf-8")
