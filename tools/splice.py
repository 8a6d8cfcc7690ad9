#!/usr/bin/env python3
"""Replaces a marked table in a document: splice.py FILE NAME < TABLE"""

import sys
from pathlib import Path


def splice(document: Path, name: str, text: str) -> None:
    opening, closing = f"<!-- {name} -->\n", f"<!-- end of {name} -->"
    before, rest = document.read_text().split(opening)
    document.write_text(before + opening + text.strip() + "\n" + rest[rest.index(closing) :])


if __name__ == "__main__":
    splice(Path(sys.argv[1]), sys.argv[2], sys.stdin.read())
