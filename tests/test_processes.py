import concurrent.futures
import os
import subprocess
import sys

import pytest

from pnp.processes import shared_out

TASKS = [(number, 2) for number in range(7)]
SQUARES = [0, 1, 4, 9, 16, 25, 36]


@pytest.mark.parametrize("workers", [1, 2])
def test_results_come_in_order(workers):
    assert list(shared_out(pow, TASKS, workers)) == SQUARES


def test_workers_do_the_work():
    assert os.getpid() not in list(shared_out(os.getpid, [(), ()], 2))


def test_a_failure_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(shared_out(divmod, [(1, 1), (1, 0)], 2))


def test_a_system_without_worker_processes_still_gets_the_results(monkeypatch):
    def refuse(*args, **kwargs):
        raise NotImplementedError

    monkeypatch.setattr(concurrent.futures, "ProcessPoolExecutor", refuse)
    assert list(shared_out(pow, TASKS, 2)) == SQUARES


def test_the_tasks_of_a_worker_that_dies_are_not_lost(tmp_path):
    script = tmp_path / "dying.py"
    script.write_text(
        """
import multiprocessing, os
from pnp.processes import shared_out

def square(number, power):
    if number == 3 and multiprocessing.parent_process():
        os._exit(1)
    return number**power

if __name__ == "__main__":
    print(list(shared_out(square, [(number, 2) for number in range(7)], 2)))
""",
        encoding="utf-8",
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == str(SQUARES)
