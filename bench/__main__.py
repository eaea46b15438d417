import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

from bench import crowd, painting, printing, starting, taps
from bench.figures import HEAD
from bench.playing import TENFOLD, USUAL, game_of

PARTS = {"taps": taps, "painting": painting, "starting": starting, "printing": printing, "crowd": crowd}


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run bench", description="Measure each figure beside its floor.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    for scenes in (USUAL, TENFOLD):
        archive = game_of(scenes).archive()
        words = sum(len(text.body.split()) for text in archive.texts)
        print(f"{scenes} scenes: {len(archive.records):,} moves, {words:,} typed words")
    print(f"\n{HEAD}", flush=True)
    held = True
    for part in chosen:
        with tempfile.TemporaryDirectory() as folder:
            for figure in PARTS[part].measure(Path(folder)):
                print(figure.row, flush=True)
                held &= figure.holds
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
