"""What the benchmarks share."""

import os
import subprocess
import sys
import time
from statistics import quantiles
from typing import NamedTuple

from tests.support.sites import environment

# A task queued from an animation frame runs once that frame is painted.
PAINTED = """window.painted = () => new Promise((done) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => done(performance.now());
    channel.port2.postMessage(0);
}))"""


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def at_most(figure, target):
    return f"(target {target:,}: {'met' if figure <= target else 'MISSED'})"


def at_least(figure, target):
    return f"(target {target:,}: {'met' if figure >= target else 'MISSED'})"


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    peak_megabytes: float


def cost_of_build(folder, *arguments, program="macros"):
    started = time.perf_counter()
    command = [sys.executable, "-P", "-m", program, "build", *arguments]
    process = subprocess.Popen(command, cwd=folder, env=environment(), stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, megabytes)
