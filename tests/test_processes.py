import concurrent.futures
import multiprocessing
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


@pytest.mark.skipif(sys.platform == "win32", reason="needs a process group")
def test_ctrl_c_stops_the_tasks_that_are_queued_too(tmp_path):
    script = tmp_path / "interrupted.py"
    script.write_text(
        """
import os, pathlib, signal, time
from pnp.processes import shared_out

def task(number):
    pathlib.Path(f"started-{number}").touch()
    if number == 1:
        os.killpg(0, signal.SIGINT)
    time.sleep(20)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        list(shared_out(task, [(number,) for number in range(5)], 2))
    except KeyboardInterrupt:
        print("stopped")
""",
        encoding="utf-8",
    )
    command = [sys.executable, script]
    output = subprocess.check_output(command, cwd=tmp_path, start_new_session=True, text=True)
    assert output.strip() == "stopped"
    assert not list(tmp_path.glob("started-[234]"))


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_workers_end_with_a_parent_that_is_killed(tmp_path, method):
    script = tmp_path / "killed.py"
    script.write_text(
        """
import multiprocessing, os, sys, time
from pnp.processes import shared_out

def task():
    os.write(1, b"started\\n")
    time.sleep(30)
    os.write(1, b"lived on\\n")
    os._exit(0)

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    list(shared_out(task, [(), ()], 2))
""",
        encoding="utf-8",
    )
    with subprocess.Popen([sys.executable, script, method], stdout=subprocess.PIPE) as parent:
        assert [parent.stdout.readline().strip() for _ in range(2)] == [b"started"] * 2
        parent.kill()
        # The pipe ends when the last process that has it does.
        assert parent.stdout.read() == b""
