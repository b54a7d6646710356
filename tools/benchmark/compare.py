"""Time `tl.compare` against a bootstrap loop over scikit-learn, and print a Markdown table.

The loop redraws the rows, or the groups, and scores every model on one metric. `tl.compare` gives
every metric, the verdict and the text. Each row is measured in a new process, whose peak
memory is sampled while it makes the data and compares.
"""

import argparse
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context

import numpy as np
import psutil

import tutorial_lib as tl

ROWS, ROWS_TO_A_GROUP, RESAMPLES = 100_000, 10, 1000
LEAST_RATIO, MOST_MEGABYTES = 10, 1000
METRICS = {"binary": "roc_auc", "multiclass": "accuracy", "regression": "mae"}
NOISE = {"a": 1.0, "b": 1.05, "c": 1.2}


def cases(task: str, n: int) -> tuple[np.ndarray, dict[str, np.ndarray], np.ndarray]:
    """The truth, each model's output and the groups, whose rows are alike and scattered."""
    random = np.random.default_rng(0)
    groups = random.permutation(n) // ROWS_TO_A_GROUP
    signal = random.normal(size=n)[groups] + random.normal(size=n)
    guesses = {name: signal + noise * random.normal(size=n) for name, noise in NOISE.items()}
    if task == "binary":
        return (signal > 1) * 1, {k: 1 / (1 + np.exp(1 - v)) for k, v in guesses.items()}, groups
    if task == "multiclass":
        edges = np.linspace(-2, 2, 9)
        return (
            edges.searchsorted(signal),
            {k: edges.searchsorted(v) for k, v in guesses.items()},
            groups,
        )
    return signal, guesses, groups


def bootstrap(
    task: str, actual: np.ndarray, models: dict, groups: np.ndarray | None, resamples: int
) -> tuple[float, np.ndarray]:
    """Seconds, and the 95% interval of model a minus model b."""
    from sklearn.metrics import accuracy_score, mean_absolute_error, roc_auc_score

    score = {"roc_auc": roc_auc_score, "accuracy": accuracy_score, "mae": mean_absolute_error}
    start, random, values = time.perf_counter(), np.random.default_rng(1), []
    # Groups of one size can be redrawn with no Python loop, which favours this side.
    units = (
        np.arange(len(actual)) if groups is None else groups.argsort().reshape(-1, ROWS_TO_A_GROUP)
    )
    for _ in range(resamples):
        rows = units[random.integers(len(units), size=len(units))].ravel()
        truth = actual[rows]
        values.append([score[METRICS[task]](truth, output[rows]) for output in models.values()])
    ends = np.quantile([a - b for a, b, _ in values], [0.025, 0.975])
    return time.perf_counter() - start, ends


@contextmanager
def resident_megabytes() -> Iterator[list[float]]:
    process, samples, done = psutil.Process(), [], threading.Event()

    def sample() -> None:
        while not done.wait(0.005):
            samples.append(process.memory_info().rss / 1e6)

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield samples
    finally:
        done.set()
        sampler.join()


def measure(task: str, grouped: bool, n: int, resamples: int) -> str:
    actual, models, all_groups = cases(task, n)
    groups = all_groups if grouped else None

    def compared() -> tuple[float, tl.Interval]:
        start = time.perf_counter()
        if task == "binary":
            found = tl.compare(actual, y_score=models, groups=groups)
        else:
            found = tl.compare(actual, models, groups=groups)
        repr(found)
        return time.perf_counter() - start, found.difference(METRICS[task], "a", "b")

    with resident_megabytes() as samples:
        compared()  # which also imports what it needs, as the loop does before its clock starts
    ours, gap = sorted((compared() for _ in range(5)), key=lambda run: run[0])[2]
    theirs, (low, high) = bootstrap(task, actual, models, groups, resamples)
    theirs *= RESAMPLES / resamples
    met = theirs / ours >= LEAST_RATIO and max(samples) < MOST_MEGABYTES
    return (
        f"| {task}, `{METRICS[task]}` | {'yes' if grouped else 'no'} | {ours:.2f} | {theirs:.1f} "
        f"| {theirs / ours:.0f} | {max(samples):,.0f} | {(gap.high - gap.low) / (high - low):.2f} "
        f"| {'met' if met else 'missed'} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=ROWS, help=f"a multiple of {ROWS_TO_A_GROUP}")
    parser.add_argument(
        "--resamples",
        type=int,
        default=300,
        help=f"how many are run; their time is scaled to {RESAMPLES:,} (default: %(default)s)",
    )
    arguments = parser.parse_args()
    print(
        f"{len(NOISE)} models on {arguments.rows:,} rows. The loop ran {arguments.resamples:,} "
        f"resamples, and its time is given for {RESAMPLES:,}. Target: {LEAST_RATIO} times as "
        "quick, in under 1 GB.\n\n"
        "| Task | Groups | `tl.compare`, s | Loop, s | Times as quick | Peak memory, MB "
        "| Interval's width, over the loop's | Result |\n|---|---|--:|--:|--:|--:|--:|---|"
    )
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for task in METRICS:
            for grouped in (False, True):
                row = pool.submit(measure, task, grouped, arguments.rows, arguments.resamples)
                print(row.result(), flush=True)


if __name__ == "__main__":
    main()
