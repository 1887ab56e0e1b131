"""Prints the licences of the crates that the program holds: licenses.py TARGET."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import TypedDict

HEADING = """\
queens is built with the crates below, unchanged. The source of each is published in Rust's
package registry, under the name and version given here."""
RULE = "=" * 79
LICENSE_FILE = re.compile(r"(licen[cs]e|copying|notice)([-_.][\w.-]+)?", re.IGNORECASE)
COPYRIGHT = re.compile(r"^Copyright .*\n+", re.MULTILINE)
OTHER_CHOICES = re.compile(r"apache|boost|zlib", re.IGNORECASE)


class Package(TypedDict):
    name: str
    version: str
    license: str
    authors: list[str]
    manifest_path: str


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def linked_packages(target: str) -> list[Package]:
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    # The first line is our own package.
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    packages: list[Package] = json.loads(cargo("metadata", "--format-version", "1"))["packages"]
    return [it for it in packages if (it["name"], f"v{it['version']}") in linked]


def license_files(package: Package) -> list[Path]:
    """Where the crate offers a choice of licences, we take MIT."""
    folder = Path(package["manifest_path"]).parent
    named = [path for path in folder.rglob("*") if LICENSE_FILE.fullmatch(path.name)]
    files = sorted(path for path in named if path.is_file() and path.suffix != ".rs")
    if any("mit" in path.name.lower() for path in files):
        return [path for path in files if not OTHER_CHOICES.search(path.name)]
    return files


def texts_of(package: Package) -> list[str]:
    texts = [path.read_text(encoding="utf-8").strip() for path in license_files(package)]
    if texts:
        return texts
    if "MIT" not in package["license"]:
        sys.exit(f"{package['name']} has no licence file. Find its text, and add it here.")
    # A few crates name the MIT licence and leave out its text, which our own file has.
    _, _, terms = Path("LICENSE").read_text(encoding="utf-8").split("\n\n", 2)
    return [f"Copyright (c) {', '.join(package['authors'])}\n\n{terms.strip()}"]


def main() -> None:
    # Many texts differ only in their copyright lines and line breaks, and are printed once.
    terms_by_words: dict[str, str] = {}
    holders_by_words: dict[str, list[str]] = defaultdict(list)
    for package in linked_packages(sys.argv[1]):
        crate = "{name} {version} ({license})".format_map(package)
        for text in texts_of(package):
            terms = COPYRIGHT.sub("", text).strip()
            words = " ".join(terms.split())
            terms_by_words.setdefault(words, terms)
            notices = [f"    {line.strip()}" for line in COPYRIGHT.findall(text)]
            holders_by_words[words] += [crate, *notices]
    print(HEADING)
    for words, terms in terms_by_words.items():
        print("", RULE, *holders_by_words[words], "", terms, sep="\n")


main()
