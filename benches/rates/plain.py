"""Running a program with its own tools and without `queens`, to see what it really does."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from corpus import Program

SECONDS = 5
MOST_BLOCKS_OF_OUTPUT = 4096
FIRST_STATUS_OF_A_KILL = 124
CRASH = re.compile(rb"Traceback|Exception")
JUDGED_METHOD = re.compile(r"\b(solveNQueens|totalNQueens)\s*\((self|int)")
CPP_PRINTING = """
void show(int count) { cout << count; }
void show(vector<vector<string>> all) { for (auto board : all) for (auto row : board) cout << row; }
"""
WINDOWS_ONLY = re.compile(r'#\s*include\s*<conio.h>|_?getch\(\);|system\("pause"\);')


def with_main_program(suffix: str, text: str, n: str) -> str:
    """A class for an online judge is given what the judge would give it."""
    method = JUDGED_METHOD.search(text)
    if method is None or re.search(r"\bmain\b|Solution\(\)", text):
        return text
    call = f"Solution().{method[1]}({n})"
    if suffix == ".py":
        return f"from typing import *\n{text}\nprint({call})\n"
    if suffix == ".java":
        main = f"public static void main(String[] words) {{ System.out.println(new {call}); }}"
        return f"import java.util.*;\n{text}\nclass Main {{ {main} }}"
    main = f"int main() {{ show({call}); }}"
    return f"#include <bits/stdc++.h>\nusing namespace std;\n{text}\n{CPP_PRINTING}{main}\n"


def commands(suffix: str, text: str) -> tuple[list[str], list[str]]:
    """To build it, and to run it."""
    file = f"program{suffix}"
    if suffix == ".py":
        return [sys.executable, "-m", "py_compile", file], [sys.executable, file]
    if suffix == ".java":
        classes = re.findall(r"class\s+(\w+)", text[: text.rfind("void main")]) or ["Main"]
        outermost = re.findall(r"(?m)^class\s+(\w+)", text[: text.rfind("void main")]) or classes
        return ["javac", "-encoding", "UTF-8", file], ["java", outermost[-1]]
    compiler = "gcc" if suffix == ".c" else "g++"
    return [compiler, "-w", file, "-o", "program", "-lm"], ["./program"]


def behaviour(program: Program, lines: list[str]) -> bytes | None:
    """What these lines print and how they end, or `None` if they do not build."""
    suffix = program.path.suffix
    text = WINDOWS_ONLY.sub("", "\n".join(lines))
    text = re.sub(r"(?m)^\s*package .*;|public\s+(?=(final )?class)", "", text)
    text = with_main_program(suffix, text, program.facts["n"])
    typed = "".join(value.replace("\\n", "\n") + "\n" for value in program.options[1::2])
    build, run = commands(suffix, text)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, f"program{suffix}").write_text(text, "utf-8", "surrogateescape")
        if subprocess.run(build, cwd=folder, capture_output=True, check=False).returncode != 0:
            return None
        limited = f'ulimit -f {MOST_BLOCKS_OF_OUTPUT}; timeout {SECONDS} "$@" >out'
        command = ["sh", "-c", limited, "sh", *run]
        typing = typed.encode()
        done = subprocess.run(command, cwd=folder, input=typing, capture_output=True, check=False)
        # The status that a program chooses to end with is no part of its answer.
        is_stopped = done.returncode not in range(FIRST_STATUS_OF_A_KILL)
        has_crashed = is_stopped or CRASH.search(done.stderr) is not None
        return Path(folder, "out").read_bytes() + (b"crashed" if has_crashed else b"")
