import concurrent.futures
import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from pnp import processes
from pnp.processes import helped, shared_out

forks = pytest.mark.skipif(sys.platform != "linux", reason="helpers are forked only on Linux")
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


def after_a_helper_began(work, helpers=1):
    """What is ready of three items, once a helper is at the first, which it comes to last."""
    inlet, outlet = os.pipe()

    def announced(item):
        if item == "a":
            os.write(outlet, b"!")
        return work(item)

    with os.fdopen(inlet, "rb") as signs, helped(announced, "abc", helpers) as ready:
        os.close(outlet)
        signs.read(1)
        found = [ready(item) for item in "abcd"]
    return found


@forks
@pytest.mark.parametrize("helpers", [1, 5])
def test_helpers_give_their_results_and_are_gone_afterwards(helpers):
    *found, unknown = after_a_helper_began(lambda item: (item * 100_000, os.getpid()), helpers)
    assert unknown is None
    assert [text for text, _ in found] == [item * 100_000 for item in "abc"]
    for _, helper in found:
        # It returns only for a process that has ended.
        assert os.waitid(os.P_PID, helper, os.WEXITED | os.WNOWAIT)


@forks
@pytest.mark.parametrize(
    "fail",
    [
        lambda: 1 / 0,
        lambda: os.kill(os.getpid(), signal.SIGKILL),
        lambda: signal.default_int_handler(signal.SIGINT, None),
        lambda: lambda: "cannot be pickled",
        lambda: bytes(2000),
    ],
    ids=["raises", "dies", "interrupted", "unsendable", "too large"],
)
def test_what_a_helper_fails_at_is_left_to_the_caller(monkeypatch, fail):
    monkeypatch.setattr(processes, "_INBOX_BYTES", 1000)
    found = after_a_helper_began(lambda item: fail() if item == "a" else item)
    assert found == [None, "b", "c", None]


@forks
def test_all_is_left_to_a_caller_who_cannot_fork(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert after_a_helper_began(str) == [None] * 4


@forks
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGINT"])
def test_a_helper_ends_with_its_parent(ending):
    script = """
import os, signal, time
from pnp.processes import helped

def work(item):
    os.write(1, b"started\\n")
    time.sleep(30)
    os.write(1, b"lived on\\n")

signal.signal(signal.SIGINT, signal.default_int_handler)
with helped(work, [1], 1):
    # A signal that comes just before a sleep does not end it.
    for _ in range(600):
        time.sleep(0.05)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline() == b"started\n"
        parent.send_signal(getattr(signal, ending))
        assert parent.stdout.read() == b""
