"""Reads Google Benchmark's JSON, for the names that contest.hpp and forms/cell.hpp give."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

DEFAULT, FAST = "activa", "activa fast"


class Event(NamedTuple):
    suite: str
    function: str
    element: str
    shape: str
    deviation: int


@dataclass(frozen=True)
class Result:
    contestant: str
    nanoseconds: float  # an element
    ulps: float


Contest = dict[str, Result]
Contests = dict[Event, Contest]


def load(path: Path) -> Contests:
    """The median of each benchmark, in the order of registration."""
    contests: Contests = defaultdict(dict)
    rows = json.loads(path.read_text())["benchmarks"]
    for row in sorted(rows, key=lambda row: row["family_index"]):
        if row.get("error_occurred"):
            raise SystemExit(f"{row['name']}: {row['error_message']}")
        if row.get("aggregate_name") == "median":
            suite, function, element, shape, *rest = row["run_name"].split("/")
            deviation = int(rest.pop(0).split(":")[1]) if rest[0].startswith("deviation:") else 2
            event = Event(suite, function, element, shape, deviation)
            nanoseconds = 1e9 / row["items_per_second"]
            contests[event][rest[0]] = Result(rest[0], nanoseconds, row.get("ulps", 0))
    return dict(contests)


def context(path: Path, key: str) -> str:
    return str(json.loads(path.read_text())["context"][key])


def fastest_peer(contest: Contest, tier: str) -> Result:
    """A peer's fast kernels give up accuracy, so only the fast tier has to beat them."""
    peers = [
        result
        for name, result in contest.items()
        if name not in (DEFAULT, FAST) and (tier == FAST or "fast" not in name.split())
    ]
    return min(peers, key=lambda result: result.nanoseconds)


def speed_up(contest: Contest, tier: str = DEFAULT) -> float:
    return fastest_peer(contest, tier).nanoseconds / contest[tier].nanoseconds
