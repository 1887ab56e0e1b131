"""How often `queens debug` is right about programs: measure.py QUEENS FOLDER...

Prints a line for each program that it misjudges, and then the rates.
"""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import corpus
from corpus import Program


def report(queens: str, program: Program) -> Any:
    command = [queens, "debug", str(program.path), *program.options, "--report", "--format", "json"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if not done.stdout:
        return {"verdict": "unrun", "message": done.stderr.strip()[:300]}
    return json.loads(done.stdout)


def marks_for_right(program: Program, said: Any) -> dict[str, bool]:
    marks = {"right programs not called wrong": said["verdict"] != "wrong"}
    if program.is_recursive:
        counts = ["verdict", "n", "placed", "solutions"]
        is_exact = all(str(said.get(name)) == program.facts[name] for name in counts)
        marks["recursive right programs called right, with exact counts"] = is_exact
    return marks


def marks_for_wrong(program: Program, said: Any) -> dict[str, bool]:
    line = said["fault"]["line"] if said.get("fault") else None
    functions = [program.function_at(number) for number in program.faulty_lines]
    return {
        "wrong programs not called right": said["verdict"] != "right",
        "wrong programs called wrong": said["verdict"] == "wrong",
        "the faulty line named": line in program.faulty_lines,
        "its function named": line is not None and program.function_at(line) in functions,
    }


def main() -> None:
    queens, *folders = sys.argv[1:]
    passed: Counter[str] = Counter()
    tried: Counter[str] = Counter()
    for folder in folders:
        for program in corpus.read(Path(folder)):
            said = report(queens, program)
            marks = (marks_for_right if program.is_right else marks_for_wrong)(program, said)
            tried.update(list(marks))
            passed.update(name for name, is_passed in marks.items() if is_passed)
            if not all(marks.values()):
                expected = " ".join(program.facts[name] for name in corpus.COLUMNS[1:8])
                print(f"{program.path}: {expected}\n  {json.dumps(said)}", flush=True)
    for name, count in sorted(tried.items()):
        print(f"{passed[name]:4} of {count:<4}{name}")


if __name__ == "__main__":
    main()
