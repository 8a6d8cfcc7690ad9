#!/usr/bin/env python3
"""Writes tables and the chart's data from the results that peers.sh leaves in a folder.

usage: report.py FOLDER DOCUMENT PROCESSOR XNNPACK_DATE
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import geometric_mean

from results import DEFAULT, FAST, Contests, Event, Result, context, fastest_peer, load, speed_up
from splice import splice

INSTRUCTION_SETS = {"avx2": "AVX2", "avx512": "AVX-512"}
MEAN = "geometric mean"
# The events of a suite that get the same label share a row.
LABELS = {
    "double": "2,048 doubles",
    "half": "{shape:,} of {element}",
    "row": "softmax, one row of {shape}",
    "rows": "{function}, 4,096 rows of 10",
    "cheap": "relu, leaky_relu and softsign",
    "gated": "{function}",
    "sizes": "{shape:,} floats",
    "memory": "33M floats",
}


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


def race(contests: Contests, tier: str, with_ulps: bool = False) -> list[str]:
    """The peers' names, their time, ours, and the ratio. Each contest has its own fastest peer."""

    def cells(results: list[Result]) -> list[str]:
        time = f"{geometric_mean(result.nanoseconds for result in results):.3f}"
        return [time, f"{max(result.ulps for result in results):.2g}"] if with_ulps else [time]

    peers = [fastest_peer(contest, tier) for contest in contests.values()]
    ours = [contest[tier] for contest in contests.values()]
    wins = Counter(peer.contestant.partition(" via ")[0] for peer in peers)
    names = ", ".join(name for name, _ in wins.most_common())
    return [names, *cells(peers), *cells(ours), mean_ratio(contests, tier)]


RACE = ["fastest peer", "ns", "activa ns", "ratio"]
RACE_WITH_ULPS = ["fastest peer", "ns", "ULP", "activa ns", "ULP", "ratio"]


def headline_table(headline: Contests) -> str:
    heading = ["", *RACE_WITH_ULPS, "fast tier's peer", "ns", "fast ns", "ratio"]
    rows = [
        [function, *race(group, DEFAULT, with_ulps=True), *race(group, FAST)]
        for function, group in grouped(headline, lambda event: event.function).items()
    ]
    means = iter(mean_ratio(headline, tier) for tier in (DEFAULT, FAST))
    rows.append([MEAN, *(next(means) if title == "ratio" else "" for title in heading[1:])])
    return table(heading, rows)


def worst_ratio(contests: Contests) -> str:
    if len(contests) == 1:
        return ""
    event = min(contests, key=lambda event: speed_up(contests[event]))
    return f"{ratio(speed_up(contests[event]))}, {event.function}"


def wide_inputs_row(headline: Contests) -> list[str]:
    slowdowns = {
        event.function: contest[DEFAULT].nanoseconds
        / headline[event._replace(deviation=2)][DEFAULT].nanoseconds
        for event, contest in headline.items()
        if event.deviation == 4
    }
    worst = max(slowdowns, key=slowdowns.__getitem__)
    figures = [f"{geometric_mean(slowdowns.values()):.2f}", f"{slowdowns[worst]:.2f}, {worst}"]
    return ["our time at deviation 4 over deviation 2", "", "", "", *figures]


def other_table(others: Contests, headline: Contests) -> str:
    def label(event: Event) -> str:
        shape = int(event.shape) if event.shape.isdigit() else event.shape
        return LABELS[event.suite].format_map(event._asdict() | {"shape": shape})

    rows = [
        [name, *race(group, DEFAULT), worst_ratio(group)]
        for name, group in grouped(others, label).items()
    ]
    return table(["", *RACE, "worst"], [*rows, wide_inputs_row(headline)])


def fusion_table(fusion: Contests) -> str:
    """Our time over the baseline's, which is mostly one of our own calls."""
    rows = []
    for function, group in grouped(fusion, lambda event: event.function).items():
        first = next(iter(group.values()))
        for tier in (tier for tier in (DEFAULT, FAST) if tier in first):
            cells = (f"{1 / speed_up(c, tier):.2f} ({e.shape})" for e, c in group.items())
            name = function if tier == DEFAULT else f"{function}, fast tier"
            rows.append([name, fastest_peer(first, tier).contestant, ", ".join(cells)])
    return table(["", "baseline", "our time over the baseline's (shape)"], rows)


def every_contest(contests: Contests) -> str:
    rows = (
        [*map(str, event), tier, *race({event: contest}, tier, with_ulps=True)]
        for event, contest in contests.items()
        for tier in (DEFAULT, FAST)
        if tier in contest
    )
    return table([*Event._fields, "tier", *RACE_WITH_ULPS], rows) + "\n"


def marked(document: Path, marker: str) -> str:
    _, opening, rest = document.read_text().partition(f"<!-- {marker} -->\n")
    text, closing, _ = rest.partition(f"<!-- end of {marker} -->")
    if not (opening and closing):
        raise SystemExit(f"{document} lacks <!-- {marker} --> ... <!-- end of {marker} -->")
    return text


def chart_data(document: Path, isa: str) -> str:
    """A title, then both tiers' ratios. Only the document remembers another machine's run."""
    caption, _, body = marked(document, isa).partition("\n")
    lines = [
        [cell.strip(" *") for cell in line.split("|")[1:-1]]
        for line in body.splitlines()
        if line.startswith("|")
    ]
    if not lines or caption.startswith("|"):
        raise SystemExit(f"{document}: the chart needs a caption and a table under <!-- {isa} -->")
    heading, _, *rows = lines
    columns = [0, *(index for index, title in enumerate(heading) if title == "ratio")]
    title = f"# {INSTRUCTION_SETS[isa]} on {caption.rstrip('.')}\n"
    return title + "".join("\t".join(row[index] for index in columns) + "\n" for row in rows)


def main(folder: Path, document: Path, processor: str, xnnpack_date: str) -> None:
    in_cache = folder / "cache.json"
    isa = context(in_cache, "isa")
    if isa not in INSTRUCTION_SETS:
        raise SystemExit(f"There are tables for {' and '.join(INSTRUCTION_SETS)}, but not {isa}")
    contests = load(in_cache) | load(folder / "memory.json")
    (folder / "contests.md").write_text(every_contest(contests))

    headline = {event: contests[event] for event in contests if event.suite == "headline"}
    fusion = {event: contests[event] for event in contests if event.suite == "fusion"}
    others = {event: contests[event] for event in contests if event.suite in LABELS}
    caption = f"{processor}; {context(in_cache, 'compiler')}; XNNPACK of {xnnpack_date}."
    tables = {isa: headline_table(headline), f"{isa} other": other_table(others, headline)}
    tables["fusion"] = fusion_table(fusion)
    for marker in tables:
        marked(document, marker)  # so that a missing marker leaves the document untouched
    for marker, text in tables.items():
        splice(document, marker, f"{caption}\n\n{text}")
    for panel in INSTRUCTION_SETS:
        (folder / f"{panel}.tsv").write_text(chart_data(document, panel))


if __name__ == "__main__":
    if len(sys.argv) != 5:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], sys.argv[4])
