"""Spoils one line in copies of right programs: spoil.py COPIES FOLDER NEW_FOLDER.

A copy is kept if it builds, and prints something else or ends otherwise than the original. Lines
that print or read are left alone, as a program that only words its answer otherwise is not wrong.
"""

import random
import re
import sys
from pathlib import Path

import corpus
from corpus import Program
from plain import behaviour

MOST_TRIES = 12
LEFT_ALONE = re.compile(r"print|cout|puts|putchar|scanf|cin\b|input|import|include|^\s*(#|//|/?\*)")
SLIPS = [
    (r"(?<![<=])<=", "<"),
    (r"(?<=[\w)\] ])<(?=[ \w(])(?![\w ,<]*>)", "<="),
    (r">=", ">"),
    (r"==", "!="),
    (r"!=", "=="),
    (r"(?<=[\w)\] ])\+(?=[ \w(])", "-"),
    (r"(?<=[\w)\] ])-(?=[ \w(])", "+"),
    (r"(?<=[\w)\]]) ?[+-] ?1\b", ""),
    (r"\b0\b", "1"),
    (r"\b1\b", "0"),
    (r"\btrue\b", "false"),
    (r"\bfalse\b", "true"),
    (r"\bTrue\b", "False"),
    (r"\bFalse\b", "True"),
    (r"&&", "||"),
    (r"\|\|", "&&"),
    (r"\band\b", "or"),
    (r"\bor\b", "and"),
    (r"\b(Math\.)?abs\b", ""),
    (r"\brow\b", "col"),
    (r"\bcol\b", "row"),
    (r"\bi\b", "j"),
    (r"\bj\b", "i"),
    (r"\bcontinue\b", "break"),
    (r"(?<=\w\]|\w\)) ?(\|\||&&|\bor\b|\band\b)[^|&:()]*(?=[):])", ""),
    # A statement is forgotten.
    (r"^\s*[\w.]+(\[.*\] *[-+|^]?=[^=].*|\(.*\);?\s*|\+\+;\s*| \+= 1\s*)$", ""),
]


def slips(lines: list[str]) -> list[tuple[int, str]]:
    """Each way to spoil the program: the index of a line, and its new text."""
    all_slips = []
    for index, line in enumerate(lines):
        if LEFT_ALONE.search(line):
            continue
        for pattern, replacement in SLIPS:
            for match in re.finditer(pattern, line):
                all_slips.append((index, line[: match.start()] + replacement + line[match.end() :]))
    return all_slips


def spoil(program: Program, number: int, copies: int, folder: Path) -> list[Program]:
    """The number keeps apart the copies of programs that have the same name."""
    lines = program.lines()
    original = behaviour(program, lines)
    # One that tells its running time differs from itself.
    if original is None or original != behaviour(program, lines):
        return []
    candidates = slips(lines)
    random.Random(program.path.name).shuffle(candidates)
    spoiled: list[Program] = []
    for index, line in candidates[: MOST_TRIES * copies]:
        changed = [*lines[:index], line, *lines[index + 1 :]]
        if behaviour(program, changed) in (None, original):
            continue
        path = folder / f"{number}_{len(spoiled)}_{program.path.name}"
        path.write_text("\n".join(changed), "utf-8", "surrogateescape")
        # A forgotten statement may be put back after the line before it, or before the next.
        faulty = [index + 1] if line else [index, index + 1, index + 2]
        facts = program.facts | {
            "file": path.name,
            "verdict": "wrong",
            "mistake": " ".join(f"{lines[index]} => {line}".split()),
            "lines": ",".join(map(str, faulty)),
        }
        spoiled.append(Program(path, facts))
        if len(spoiled) == copies:
            break
    return spoiled


def main() -> None:
    copies, source, target = int(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3])
    target.mkdir(parents=True)
    spoiled = []
    for number, program in enumerate(corpus.read(source)):
        if program.is_right and program.is_recursive:
            spoiled += spoil(program, number, copies, target)
    corpus.write(target, spoiled)


if __name__ == "__main__":
    main()
