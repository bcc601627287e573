"""Prints one C file that holds the given solvers and their mutants: mutate.py FILE...

A mutant is a solver with one token changed. Its functions are renamed, so that all of them can be
built into one program.
"""

import json
import os
import re
import sys
from typing import Iterator

# What to find, and what may stand in its place.
CHANGES: "list[tuple[str, list[str]]]" = [
    # A comparison
    (r" < ", [" <= "]),
    (r" <= ", [" < "]),
    (r" > ", [" >= "]),
    (r" >= ", [" > "]),
    (r" == ", [" != "]),
    (r" != ", [" == "]),
    (r" && ", [" || "]),
    # A sign
    (r" \+ ", [" - "]),
    (r" - ", [" + "]),
    (r" \+= ", [" -= "]),
    (r" -= ", [" += "]),
    (r"\babs\(", ["("]),
    # Off by one
    (r" [-+] 1\b", [""]),
    (r"(?<= )0\b", ["1", "-1"]),
    (r"\bCELL\b", ["(CELL - 1)", "(CELL + 1)"]),
    (r"\bcell_of\(", ["cell_of(1 + ", "cell_of(-1 + "]),
    # A swapped axis
    (r"\.x\b", [".y"]),
    (r"\.y\b", [".x"]),
    (r"\.width\b", [".height"]),
    (r"\.height\b", [".width"]),
    (r"(?<!int )\bdx\b", ["dy"]),
    (r"(?<!int )\bdy\b", ["dx"]),
    (r"\(column, row\)", ["(row, column)"]),
    # The other shape, or the other extreme
    (r"\ba(?=\.)", ["b"]),
    (r"\bb(?=\.)", ["a"]),
    (r"\bfmin\(", ["fmax("]),
    (r"\bfmax\(", ["fmin("]),
    # A stale coordinate
    (r"(?<=[( ])moved(?=[,)]|\.\w+,)", ["body"]),
]


def declares(code: str, name: str, before: int) -> bool:
    """Whether the function that holds this place has a parameter of this name."""
    start = max(code.rfind("\nstatic ", 0, before), code.rfind("\nanswer ", 0, before))
    return f"int {name}" in code[start:before]


def variants(code: str) -> "Iterator[tuple[str, str]]":
    """Each mutant's code, and its changed line."""
    for pattern, replacements in CHANGES:
        for found in re.finditer(pattern, code):
            for new in replacements:
                if new in ("dx", "dy") and not declares(code, new, found.start()):
                    continue
                if new in ("a", "b") and "figure" not in code:
                    continue
                changed = code[: found.start()] + new + code[found.end() :]
                yield changed, changed.split("\n")[code.count("\n", 0, found.start())].strip()


def renamed(code: str, number: int) -> str:
    for name in re.findall(r"^(?:static )?\w+ (\w+)\(", code, re.MULTILINE):
        code = re.sub(rf"\b{name}\(", f"{name}_{number}(", code)
    code = re.sub(r"(for \([^;]*; |while \()", r"\1has_time() && ", code)
    return code.replace("\nanswer solve", "\nstatic answer solve")


def main() -> None:
    print('#include "grade/mutation/solver.h"')
    table: "list[str]" = []
    for path in sys.argv[1:]:
        name = os.path.basename(path)
        with open(path, encoding="utf-8") as file:
            original = file.read().split('#include "solver.h"')[1]
        for code, line in [(original, ""), *variants(original)]:
            print(renamed(code, len(table)))
            change = json.dumps(f"{name}: {line}")
            flags = f"{int(line == '')}, {int(name.startswith('solids'))}"
            entry = "solve_shapes" if name.startswith("shapes") else "solve"
            table.append(f"{{{change}, {flags}, .{entry} = {entry}_{len(table)}}},")
    print("const mutant mutants[] = {", *table, "{0}};", sep="\n")


if __name__ == "__main__":
    main()
