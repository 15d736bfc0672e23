"""`grade --slurm`, on a one-node cluster that the test starts on loopback."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from class_runs import QUICK, cards, grade, plain_class, start_grading, wait_until

PATH = os.environ["PATH"] + ":/usr/sbin"
CONFIGURATION = """\
ClusterName=hangjury
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
SlurmUser=root
AuthInfo=socket={folder}/munge.sock
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0
SlurmdParameters=config_overrides
MailProg=/bin/true
NodeName={host} NodeAddr=127.0.0.1 CPUs=2
PartitionName=main Nodes={host} Default=YES State=UP
"""

pytestmark = pytest.mark.skipif(
    os.geteuid() != 0 or not shutil.which("slurmctld", path=PATH), reason="needs root and Slurm")


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as one:
        with socket.create_server(("127.0.0.1", 0)) as two:
            return one.getsockname()[1], two.getsockname()[1]


def ask(env, *command):
    return subprocess.run(command, env=env, capture_output=True, text=True).stdout.split()


@contextlib.contextmanager
def daemon(env, *command):
    with subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(20)
            process.kill()


@pytest.fixture(scope="module")
def cluster():
    """The environment in which Slurm's commands reach the test's cluster, and no other."""
    with contextlib.ExitStack() as stack:
        # A socket's path must be short.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/tmp")))
        env = {name: value for name, value in os.environ.items()
               if not name.startswith(("SLURM", "SBATCH", "SQUEUE", "SCANCEL"))}
        env.update(PATH=PATH, SLURM_CONF=str(folder / "slurm.conf"))
        (folder / "slurm.conf").write_text(CONFIGURATION.format(
            folder=folder, host=socket.gethostname().split(".")[0], ports=free_ports()))
        (folder / "state").mkdir()
        (folder / "spool").mkdir()
        folder.chmod(0o711)
        (folder / "key").touch(0o600)
        (folder / "key").write_bytes(os.urandom(128))
        stack.enter_context(daemon(
            env, "munged", "-F", f"--key-file={folder}/key", f"--socket={folder}/munge.sock",
            f"--pid-file={folder}/munge.pid", f"--seed-file={folder}/seed"))
        wait_until((folder / "munge.sock").exists, 30)
        stack.enter_context(daemon(env, "slurmctld", "-D"))
        stack.enter_context(daemon(env, "slurmd", "-D"))
        wait_until(lambda: ask(env, "sinfo", "-h", "-o", "%T") == ["idle"], 60)
        yield env
        for job in ask(env, "squeue", "-h", "-o", "%i"):
            ask(env, "scancel", job)
        wait_until(lambda: not ask(env, "squeue", "-h"), 60)


def test_a_killed_task_is_resubmitted_and_the_results_are_the_local_ones(cluster, tmp_path):
    download, results = plain_class(tmp_path / "in", 6), tmp_path / "out"
    flags = (*QUICK, "--seed", "7")
    with start_grading(download, results, *flags, "--slurm", "--jobs", "2", "--sbatch",
                       "--comment=mine", env=cluster) as grading:
        def running():
            return ask(cluster, "squeue", "-h", "-t", "running", "-o", "%i %k")
        wait_until(running)
        task, comment = running()[:2]
        ask(cluster, "scancel", "--signal=KILL", "--full", task)
        said = grading.communicate(timeout=300)[1]
    assert grading.returncode == 0 and "resubmitting" in said, said
    assert comment == "mine"
    grade(download, tmp_path / "local", *flags, "--jobs", "1")
    assert cards(results) == cards(tmp_path / "local")
    assert (results / "grades.csv").read_bytes() == (tmp_path / "local/grades.csv").read_bytes()
    assert "0 to grade" in grade(download, results, *flags).stderr


def test_ctrl_c_cancels_the_job_and_a_refusal_is_passed_on(cluster, tmp_path):
    download, results = plain_class(tmp_path / "in", 1), tmp_path / "out"
    with start_grading(download, results, *QUICK, "--slurm", "--sbatch=--hold",
                       env=cluster) as grading:
        wait_until(lambda: ask(cluster, "squeue", "-h"))
        grading.send_signal(signal.SIGINT)
        assert grading.wait(60) == 130
    assert ask(cluster, "squeue", "-h") == []
    refused = grade(download, results, *QUICK, "--slurm", "--sbatch=--partition=none", env=cluster,
                    status=2)
    assert "invalid partition" in refused.stderr.lower()
