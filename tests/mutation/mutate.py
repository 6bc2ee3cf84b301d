#!/usr/bin/env python3
"""Breaks each constant and each comparison of the water rules in turn, and lists those that no test notices.

Usage: tests/mutation/mutate.py [text that a mutant's description must contain]
It works on copies of the headers, and takes about twenty minutes on two cores.
"""
import concurrent.futures
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile

ROOT = pathlib.Path(__file__).resolve().parents[2]
RULES = ["water_move.hpp", "goldsrc/ledge.hpp", "goldsrc/slide.hpp", "goldsrc/ground.hpp", "goldsrc/carry.hpp", "goldsrc/ladder.hpp", "goldsrc/detail/query_cache.hpp", "rules.hpp"]
TESTS = ["figures", "departures", "events", "water_move", "collide", "boundaries", "recordings", "touches", "ladder", "floats"]
COMPILE = ["g++", "-std=c++20", "-w", "-DWATERMOVE_STEP_THROUGH", f"-I{ROOT}/tests/support", f"-I{ROOT}/examples/programs/scenes",
           f'-DWATERMOVE_RECORDINGS="{ROOT}/tests/recordings"', '-DWATERMOVE_MORE_RECORDINGS=""']

# A comparison is reversed, and also moved across its boundary.
COMPARISONS = {"<": [">=", "<="], "<=": [">", "<"], ">": ["<=", ">="], ">=": ["<", ">"], "==": ["!="], "!=": ["=="]}
TOKEN = re.compile(r"(?<= )(<=|>=|==|!=|<|>)(?= |$)|(?<![\w.])(\d+\.?\d*)F?(?![\w.])|\b(at_most|at_least)\b")


def replacements(match):
    comparison, number, clamp = match.groups()
    if comparison:
        return COMPARISONS[comparison]
    if clamp:
        return ["at_least" if clamp == "at_most" else "at_most"]
    if "." in number:
        return [f"{float(number) * 1.02 or 1.0:.6f}F"]
    return [str(int(number) + 1)]


def mutants():
    for name in RULES:
        lines = (ROOT / "include/watermove" / name).read_text().split("\n")
        for number, line in enumerate(lines):
            code = line.split("//")[0]
            if code.lstrip().startswith(("#", "requires")):
                continue
            for match in TOKEN.finditer(code):
                for replacement in replacements(match):
                    changed = line[:match.start()] + replacement + line[match.end():]
                    description = f"{name}:{number + 1}: {match.group()} to {replacement} in: {changed.split('//')[0].strip()}"
                    yield description, name, "\n".join(lines[:number] + [changed] + lines[number + 1:])


def passes(shared, name=None, text=None):
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(ROOT / "include", f"{scratch}/include")
        if name:
            pathlib.Path(scratch, "include/watermove", name).write_text(text)
        build = COMPILE + [f"-I{scratch}/include", "-include", f"{shared}/others.hpp", f"{shared}/tests.cpp",
                           f"{shared}/main.o", "-o", f"{scratch}/tests"]
        return all(subprocess.run(command, capture_output=True).returncode == 0
                   for command in (build, ["timeout", "60", f"{scratch}/tests", "--abort-after=1"]))


def main():
    wanted = [mutant for mutant in mutants() if all(word in mutant[0] for word in sys.argv[1:])]
    with tempfile.TemporaryDirectory() as shared:
        others = ["doctest/doctest.h", "glm/vec3.hpp", "algorithm", "filesystem", "fstream", "map", "numeric", "sstream"]
        pathlib.Path(shared, "others.hpp").write_text("".join(f"#include <{header}>\n" for header in others))
        pathlib.Path(shared, "tests.cpp").write_text("".join(f'#include "{ROOT}/tests/core/{test}_test.cpp"\n' for test in TESTS))
        subprocess.run(COMPILE + ["-x", "c++-header", f"{shared}/others.hpp"], check=True)
        subprocess.run(COMPILE + ["-c", f"{ROOT}/tests/main.cpp", "-o", f"{shared}/main.o"], check=True)
        if not passes(shared):
            sys.exit("the tests fail without any mutant")

        survivors = 0
        with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
            for mutant, survived in zip(wanted, pool.map(lambda mutant: passes(shared, *mutant[1:]), wanted)):
                survivors += survived
                if survived:
                    print(mutant[0], flush=True)
    print(f"{survivors} of {len(wanted)} mutants survived")


if __name__ == "__main__":
    main()
