"""Reads Google Benchmark's JSON, for names of the form suite/function/type/shape/contestant."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

OURS = ("activa", "activa fast")


class Event(NamedTuple):
    suite: str
    function: str
    element: str
    shape: str


@dataclass(frozen=True)
class Result:
    nanoseconds: float  # an element
    ulps: float
    error: float


Contest = dict[str, Result]


def load(path: Path) -> dict[Event, Contest]:
    """The median of each benchmark, in the order of registration."""
    contests: dict[Event, Contest] = defaultdict(dict)
    rows = json.loads(path.read_text())["benchmarks"]
    for row in sorted(rows, key=lambda row: row["family_index"]):
        if row.get("error_occurred"):
            raise SystemExit(f"{row['name']}: {row['error_message']}")
        if row.get("aggregate_name") == "median":
            suite, function, element, shape, contestant = row["run_name"].split("/")[:5]
            result = Result(1e9 / row["items_per_second"], row.get("ulps", 0), row.get("error", 0))
            contests[Event(suite, function, element, shape)][contestant] = result
    return contests


def fastest_peer(contest: Contest) -> str:
    peers = [name for name in contest if name not in OURS]
    return min(peers, key=lambda name: contest[name].nanoseconds)


def speed_up(contest: Contest, ours: str = "activa", peer: str | None = None) -> float:
    return contest[peer or fastest_peer(contest)].nanoseconds / contest[ours].nanoseconds
