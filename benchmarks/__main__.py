"""Run every `bench_NAME.py`, or the named ones. Each has `run(setting)`, which yields figures."""

import argparse
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from .figure import Figure, Reproduction, Setting


def main() -> int:
    available = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(available)}")
    parser.add_argument("--tables", type=Path, help="the folder of public tables (see docs/development.md)")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(available):
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")

    missed = unreproduced = 0
    for name in arguments.names or available:
        print(f"\n== {name}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            setting = Setting(tables=arguments.tables, scratch=Path(scratch))
            for result in import_module(f"benchmarks.bench_{name}").run(setting):
                print(result, flush=True)
                missed += isinstance(result, Figure) and result.missed
                unreproduced += isinstance(result, Reproduction) and result.figure.missed
    print(f"\n{missed} targets missed")
    if unreproduced:
        print(f"{unreproduced} figures from papers were not reproduced")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
