"""Ctrl-C at the worst moments. Each runs as a program of its own, which must end, and in silence."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")

PROGRAM = """
import os, signal, time
from concurrent import futures
from nucleum.tools.study.running import local, results

{job}

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with local(1) as workers:
            list(results(job, [(bytes(200_000),)] * 8, workers))
    except KeyboardInterrupt:
        print("stopped")
"""

WHILE_THE_JOBS_ARE_LOCKED = """
def job(_):
    time.sleep(600)

def lock_and_interrupt(jobs, lock=futures._base._AcquireFutures.__enter__):
    lock(jobs)
    signal.raise_signal(signal.SIGINT)

futures._base._AcquireFutures.__enter__ = lock_and_interrupt
"""

WHILE_A_RESULT_IS_HALF_SENT = """
from multiprocessing.connection import Connection

def send_half(connection, data, send=Connection._send):
    send(connection, data[: len(data) // 2])
    os.kill(os.getppid(), signal.SIGINT)
    time.sleep(600)

def job(_):
    Connection._send = send_half
"""


@pytest.mark.parametrize(
    "job", [WHILE_THE_JOBS_ARE_LOCKED, WHILE_A_RESULT_IS_HALF_SENT], ids=["locked", "sent"]
)
def test_an_interrupted_study_ends(tmp_path, job):
    program = tmp_path / "study.py"
    program.write_text(PROGRAM.format(job=job))
    ended = subprocess.run([sys.executable, program], capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "stopped\n", "")
