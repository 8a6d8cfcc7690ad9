#!/usr/bin/env python3
"""Writes tables and the chart's data from the results that peers.sh leaves in a folder.

usage: report.py FOLDER DOCUMENT PROCESSOR XNNPACK_DATE
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import geometric_mean, median, mode

from results import DEFAULT, FAST, Contests, Event, Result, context, fastest_peer, load, speed_up
from splice import splice

INSTRUCTION_SETS = {"avx2": "AVX2", "avx512": "AVX-512"}
TIERS = (DEFAULT, FAST)
# The events of a suite that get the same label share a row.
LABELS = {
    "double": "2,048 doubles",
    "half": "{shape:,} of {element}",
    "rows": "{function}, 4,096 rows of 10",
    "cheap": "relu, leaky_relu and softsign",
    "gated": "{function}",
    "sizes": "{shape:,} floats",
    "memory": "33M floats",
    "math": "log, erf, sin, cos and round of {element}s, beside libmvec",
}
SOFTMAX_LABELS = {
    "row": "one row of 16 to 200",
    "long row": "one row of 2,048 to 256,000",
    "batch": "8 to 512 rows of 128 to 4,096",
}
HEADLINE = ["fastest peer, and its ULP", "our ns", "ratio", "fast tier"]

# The cells of one instruction set, by the label of their row.
Columns = dict[str, list[str]]


def table(heading: list[str], rows: Iterable[list[str]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def grouped(contests: Contests, label: Callable[[Event], str]) -> dict[str, Contests]:
    groups: dict[str, Contests] = defaultdict(dict)
    for event, contest in contests.items():
        groups[label(event)][event] = contest
    return groups


def ratio(value: float) -> str:
    """Losses stand out."""
    return f"**{value:.2f}**" if value < 0.995 else f"{value:.2f}"


def mean_ratio(contests: Contests, tier: str) -> str:
    return ratio(geometric_mean(speed_up(contest, tier) for contest in contests.values()))


def headline_columns(headline: Contests) -> Columns:
    columns = {}
    for function, group in grouped(headline, lambda event: event.function).items():
        peers = [fastest_peer(contest, DEFAULT) for contest in group.values()]
        name = mode(peer.contestant.partition(" via ")[0] for peer in peers)
        ours = geometric_mean(contest[DEFAULT].nanoseconds for contest in group.values())
        columns[function] = [
            f"{name}, {max(peer.ulps for peer in peers):.2g}",
            f"{ours:.3f}",
            *(mean_ratio(group, tier) for tier in TIERS),
        ]
    return columns | {"geometric mean": ["", "", *(mean_ratio(headline, tier) for tier in TIERS)]}


def worst_ratio(contests: Contests) -> str:
    if len(contests) == 1:
        return ""
    event = min(contests, key=lambda event: speed_up(contests[event]))
    one_function = len({event.function for event in contests}) == 1
    return f"{ratio(speed_up(contests[event]))}, {event.shape if one_function else event.function}"


def wide_inputs_cells(headline: Contests) -> list[str]:
    slowdowns = {
        event.function: contest[DEFAULT].nanoseconds
        / headline[event._replace(deviation=2)][DEFAULT].nanoseconds
        for event, contest in headline.items()
        if event.deviation == 4
    }
    worst = max(slowdowns, key=slowdowns.__getitem__)
    return [f"{geometric_mean(slowdowns.values()):.2f}", f"{slowdowns[worst]:.2f}, {worst}"]


def other_columns(others: Contests, headline: Contests) -> Columns:
    def label(event: Event) -> str:
        shape = int(event.shape) if event.shape.isdigit() else event.shape
        return LABELS[event.suite].format_map(event._asdict() | {"shape": shape})

    return {
        name: [mean_ratio(group, DEFAULT), worst_ratio(group)]
        for name, group in grouped(others, label).items()
    } | {"our time at deviation 4 over deviation 2": wide_inputs_cells(headline)}


def baseline_columns(cells: Contests) -> Columns:
    """Our time over the baseline's, as the median of the shapes and as the worst."""
    columns = {}
    for function, group in grouped(cells, lambda event: event.function).items():
        first = next(iter(group.values()))
        for tier in (tier for tier in TIERS if tier in first):
            times = {event.shape: 1 / speed_up(contest, tier) for event, contest in group.items()}
            worst = max(times, key=times.__getitem__)
            name = function if tier == DEFAULT else f"{function}, fast tier"
            columns[f"{name} / {fastest_peer(first, tier).contestant}"] = [
                f"{median(times.values()):.2f}",
                f"{times[worst]:.2f}, {worst}" if len(times) > 1 else "",
            ]
    return columns


def steps_columns(steps: Contests) -> Columns:
    return {
        event.function: [
            fastest_peer(contest, DEFAULT).contestant.partition(" via ")[0],
            f"{contest[DEFAULT].nanoseconds:.3f}",
            ratio(speed_up(contest)),
        ]
        for event, contest in steps.items()
    } | {"geometric mean": ["", "", mean_ratio(steps, DEFAULT)]}


def softmax_columns(softmax: Contests) -> Columns:
    groups = grouped(softmax, lambda event: SOFTMAX_LABELS[event.suite])
    return {
        name: [mean_ratio(group, DEFAULT), worst_ratio(group)] for name, group in groups.items()
    }


def every_contest(contests: Contests) -> str:
    def cells(result: Result) -> list[str]:
        return [result.contestant, f"{result.nanoseconds:.3f}", f"{result.ulps:.2g}"]

    rows = (
        [*map(str, event), *cells(c[tier]), *cells(fastest_peer(c, tier)), ratio(speed_up(c, tier))]
        for event, c in contests.items()
        for tier in TIERS
        if tier in c
    )
    heading = [*Event._fields, "tier", "ns", "ULP", "fastest peer", "ns", "ULP", "ratio"]
    return table(heading, rows) + "\n"


def marked(document: Path, marker: str) -> str:
    _, opening, rest = document.read_text().partition(f"<!-- {marker} -->\n")
    text, closing, _ = rest.partition(f"<!-- end of {marker} -->")
    if not (opening and closing):
        raise SystemExit(f"{document} lacks <!-- {marker} --> ... <!-- end of {marker} -->")
    return text


def published(document: Path, marker: str, isa: str) -> Columns:
    """Only the document remembers another machine's run."""
    _, _, *lines = marked(document, marker).splitlines()
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]
    width = (len(rows[0]) - 1) // len(INSTRUCTION_SETS)
    start = 1 + width * list(INSTRUCTION_SETS).index(isa)
    return {row[0]: row[start : start + width] for row in rows}


def side_by_side(document: Path, marker: str, titles: list[str], isa: str, new: Columns) -> str:
    """The marked table, with new columns for one instruction set."""
    sides = [new if s == isa else published(document, marker, s) for s in INSTRUCTION_SETS]
    heading = [""]
    for name in INSTRUCTION_SETS.values():
        heading += [f"{name}: {titles[0]}", *titles[1:]]
    blank = [""] * len(titles)
    rows = ([label, *(cell for side in sides for cell in side.get(label, blank))] for label in new)
    return table(heading, rows)


def chart_data(document: Path) -> str:
    """Each real step, and its ratio on each instruction set."""
    sides = [published(document, "steps", isa) for isa in INSTRUCTION_SETS]
    rows = [[label, *(side[label][-1].strip("*") for side in sides)] for label in sides[0]]
    return "".join("\t".join(row) + "\n" for row in rows)


def main(folder: Path, document: Path, processor: str, xnnpack_date: str) -> None:
    in_cache = folder / "cache.json"
    isa = context(in_cache, "isa")
    if isa not in INSTRUCTION_SETS:
        raise SystemExit(f"There are tables for {' and '.join(INSTRUCTION_SETS)}, but not {isa}")
    contests = load(in_cache) | load(folder / "memory.json")
    (folder / "contests.md").write_text(every_contest(contests))

    def of_suites(*suites: str) -> Contests:
        return {event: contests[event] for event in contests if event.suite in suites}

    headline = of_suites("headline")
    machine = {
        "processor": [processor],
        "built with": [f"{context(in_cache, 'compiler')}; XNNPACK of {xnnpack_date}"],
    }
    tables = {
        "machines": (["measured on"], machine),
        "steps": (["fastest peer", "our ns", "ratio"], steps_columns(of_suites("steps"))),
        "softmax": (["ratio", "worst"], softmax_columns(of_suites(*SOFTMAX_LABELS))),
        "headline": (HEADLINE, headline_columns(headline)),
        "other": (["ratio", "worst"], other_columns(of_suites(*LABELS), headline)),
        "fusion": (["median", "worst"], baseline_columns(of_suites("fusion"))),
        "training": (["median", "worst"], baseline_columns(of_suites("training"))),
    }
    for marker, (titles, columns) in tables.items():
        splice(document, marker, side_by_side(document, marker, titles, isa, columns))
    (folder / "steps.tsv").write_text(chart_data(document))


if __name__ == "__main__":
    if len(sys.argv) != 5:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], sys.argv[4])
