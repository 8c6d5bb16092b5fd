"""Where one build of the benchmark deck spends its CPU time, on one core, by sampling. Needs Linux.

Usage: python benchmarks/stages.py [CARDS [FACES]]
"""

import os
import signal
import sys
import time

RUNS = 15
_SAMPLE = "--sample"
# The outermost of these on the stack names the stage.
_STAGES = {
    "load": "Reading and validating the game",
    "pieces": "Laying out the cards, with their fonts and cached art",
    "documents_for": "Imposing, with each sheet's ruler and caption",
    "with_guide": "Laying out the guide",
    "write_pdf": "Writing the PDFs",
}
_IMPORTS = {
    "pnp": "Importing pnp",
    "click": "Importing Click",
    "reportlab": "Importing ReportLab",
    "yaml": "Importing PyYAML",
    "uharfbuzz": "Importing HarfBuzz and ICU",
    "icu4py": "Importing HarfBuzz and ICU",
}


def stage_of(frame) -> str:
    """The standard library's modules count for whoever imports them first."""
    stage = "Checking totals, storing the kit, and the rest"
    while frame:
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if frame.f_code.co_name == "<module>" and package in _IMPORTS:
            return _IMPORTS[package]
        if package == "pnp":
            stage = _STAGES.get(frame.f_code.co_name, stage)
        frame = frame.f_back
    return stage


def sample(arguments: list[str]) -> None:
    """Runs pnp in this process, which has imported next to nothing, and prints its stages."""
    # A helper's work would not be sampled.
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    last = time.process_time()
    spent = {"Starting Python": last}

    def tick(number, frame):
        nonlocal last
        stage = stage_of(frame)
        spent[stage] = spent.get(stage, 0) + time.process_time() - last
        last = time.process_time()

    signal.signal(signal.SIGALRM, tick)
    signal.setitimer(signal.ITIMER_REAL, 0.001, 0.001)
    from pnp.cli import main

    main(arguments, standalone_mode=False)
    signal.setitimer(signal.ITIMER_REAL, 0)
    print(spent)


def report(total: int = 95, faces: int = 95) -> None:
    import subprocess
    import tempfile
    from ast import literal_eval
    from collections import Counter
    from pathlib import Path

    from deck import write_deck
    from timing import environment

    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, Path(__file__).resolve(), _SAMPLE, "build", "deck"]
        settings = {"cwd": scratch, "env": environment(Path(scratch)), "capture_output": True}
        runs = []
        for seed in range(RUNS + 1):
            # New text, or the build would be skipped.
            write_deck(Path(scratch, "deck"), total, faces, seed)
            runs.append(subprocess.run(command, text=True, check=True, **settings))
    # The first run only fills the caches.
    spent = sum((Counter(literal_eval(run.stdout.splitlines()[-1])) for run in runs[1:]), Counter())
    print("| | Share |\n|---|--:|")
    for stage, seconds in spent.most_common():
        print(f"| {stage} | {seconds / spent.total():.0%} |")


if __name__ == "__main__":
    if sys.argv[1:2] == [_SAMPLE]:
        sample(sys.argv[2:])
    else:
        sizes = [int(argument) for argument in sys.argv[1:]]
        report(*(sizes * 2 if len(sizes) == 1 else sizes))
