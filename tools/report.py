#!/usr/bin/env python3
"""Writes the tables of docs/performance.md from the results that peers.sh leaves in a folder."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import geometric_mean, median

from results import OURS, Contest, Event, fastest_peer, load, speed_up
from splice import splice

DOCUMENT = Path(__file__).resolve().parents[1] / "docs/performance.md"
Contests = dict[Event, Contest]


def table(heading: list[str], rows: Iterable[list[str]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def ratio(value: float) -> str:
    """Losses stand out."""
    return f"**{value:.2f}**" if value < 0.995 else f"{value:.2f}"


def having(contests: Contests, **fields: str) -> Contests:
    return {
        event: contest
        for event, contest in contests.items()
        if all(getattr(event, name) == value for name, value in fields.items())
    }


def comparison(contests: Contests, label: Callable[[Event], str], mean: bool) -> str:
    tiers = [tier for tier in OURS if all(tier in contest for contest in contests.values())]
    heading = ["", "fastest peer", "ns", "ULP", "activa ns", "ULP", "ratio"]
    rows = []
    for event, contest in contests.items():
        peer = fastest_peer(contest)
        row = [label(event), peer, f"{contest[peer].nanoseconds:.3f}", f"{contest[peer].ulps:.2g}"]
        for tier in tiers:
            ours = contest[tier]
            error = f"{ours.ulps:.2g}" if tier == "activa" else f"{ours.error:.0e}"
            row += [f"{ours.nanoseconds:.3f}", error, ratio(speed_up(contest, tier))]
        rows.append(row)
    if mean:
        rows.append(["geometric mean", "", "", ""])
        for tier in tiers:
            rows[-1] += [
                "",
                "",
                ratio(geometric_mean(speed_up(c, tier) for c in contests.values())),
            ]
    return table(heading + ["fast ns", "error", "ratio"] * (len(tiers) - 1), rows)


def grid(contests: Contests, cell: Callable[[Contest], str]) -> str:
    """A row for each function, and a column for each shape."""
    cells = {(event.function, event.shape): cell(contest) for event, contest in contests.items()}
    functions, shapes = (list(dict.fromkeys(names)) for names in zip(*cells, strict=True))
    return table(["", *shapes], ([f, *(cells.get((f, s), "") for s in shapes)] for f in functions))


def slowdown(contest: Contest) -> str:
    return f"{1 / speed_up(contest):.1f}"


def by_width(contests: Contests) -> Contests:
    """Float layouts, named by the length of what is contiguous."""
    renamed = {}
    for event, contest in having(contests, element="float").items():
        if event.suite not in ("layouts", "short"):
            continue
        outer, size, inner = event.shape.split("x")
        if outer != "1":
            function = event.function + ("" if inner == "1" else ", inner axis")
            renamed[event._replace(function=function, shape=size if inner == "1" else inner)] = (
                contest
            )
    return renamed


def spread(contests: Contests, label: Callable[[Event], str], goal: float) -> list[str]:
    """The median slowdown, how many miss the goal, and the worst."""
    slowdowns = {event: 1 / speed_up(contest) for event, contest in contests.items()}
    worst = max(slowdowns, key=slowdowns.__getitem__)
    over = sum(round(value, 1) > goal for value in slowdowns.values())
    return [
        f"{median(slowdowns.values()):.1f}",
        f"{over} of {len(slowdowns)}",
        f"{slowdowns[worst]:.1f}, {label(worst)}",
    ]


def by_field(contests: Contests, field: str, label: Callable[[Event], str], goal: float) -> str:
    kinds = dict.fromkeys(getattr(event, field) for event in contests)
    rows = ([kind, *spread(having(contests, **{field: kind}), label, goal)] for kind in kinds)
    return table(["", "median", f"over {goal}", "worst"], rows)


def by_build(builds: dict[str, Contests], suite: str, goal: float) -> str:
    def label(event: Event) -> str:
        return f"{event.function}, {event.element}, {event.shape}"

    rows = ([name, *spread(having(c, suite=suite), label, goal)] for name, c in builds.items())
    return table(["", "median", f"over {goal}", "worst"], rows)


def between_compilers(gcc: Contests, clang: Contests) -> str:
    timings = {
        e: {"activa": clang[e]["activa"], "GCC": gcc[e]["activa"]} for e in gcc if e in clang
    }
    return by_field(timings, "suite", lambda e: f"{e.function}, {e.element}, {e.shape}", 1.5)


def other_forms(forms: Contests) -> str:
    chosen = {
        event: contest
        for event, contest in forms.items()
        if event.suite in ("threads", "quantized")
        or (event.element == "float" and event.shape.startswith("1x"))
    }
    rows = (
        [e.function, e.shape, fastest_peer(c), f"{1 / speed_up(c):.2f}"] for e, c in chosen.items()
    )
    return table(["", "shape", "baseline", "our time over its"], rows)


def main(folder: Path) -> None:
    avx512, avx2, small, large, functions = (
        load(folder / f"{name}.json") for name in ("avx512", "avx2", "small", "large", "functions")
    )
    builds = {
        f"{compiler}, {isa}": load(folder / f"forms-{compiler.lower()}-{isa}.json")
        for compiler in ("GCC", "Clang")
        for isa in ("avx512", "avx2", "sse2")
    }
    forms = builds["GCC, avx512"]
    headline = having(avx512, suite="headline", element="float")
    plain = {
        event._replace(
            function=event.function.split()[0],
            shape="backward" if " " in event.function else "forward",
        ): contest
        for event, contest in functions.items()
        if "cmath" in contest
    }
    scalar = {e._replace(shape=e.element): c for e, c in having(forms, suite="scalar").items()}

    def name(event: Event) -> str:
        return event.function

    tables = {
        "float": comparison(headline, name, mean=True),
        "double": comparison(having(avx512, suite="headline", element="double"), name, mean=True),
        "avx2": comparison(avx2, name, mean=True),
        "other": comparison(
            having(avx512, suite="other"), lambda e: f"{e.function}, {e.shape}", mean=False
        ),
        "half": grid(
            {
                e._replace(shape=f"{e.element}, {e.shape}"): c
                for e, c in having(avx512, suite="half").items()
            },
            lambda contest: ratio(speed_up(contest)),
        ),
        "sizes": grid(small | large, lambda contest: ratio(speed_up(contest))),
        "cmath": grid(plain, lambda contest: f"{speed_up(contest, peer='cmath'):.0f}"),
        "scalar": grid(scalar, lambda contest: ratio(speed_up(contest))),
        "layouts": grid(by_width(forms), slowdown),
        "forms": other_forms(forms),
        "random": grid(having(forms, suite="sizes"), slowdown),
        "types": by_field(
            having(forms, suite="types"), "element", lambda e: f"{e.function} {e.shape}", 4
        ),
        "inputs": by_field(having(forms, suite="values"), "shape", name, 2),
        "other layouts": by_build(builds, "layouts", 1.5),
        "other inputs": by_build(builds, "values", 2),
        "compilers": between_compilers(forms, builds["Clang, avx512"]),
    }
    for marker, text in tables.items():
        splice(DOCUMENT, marker, text)
    chart = (
        f"{e.function}\t{speed_up(c)}\t{speed_up(c, 'activa fast')}\n" for e, c in headline.items()
    )
    (folder / "speed.tsv").write_text("".join(chart))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
