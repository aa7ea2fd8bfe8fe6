"""The study of "YuShan2023 Team Description Paper for RoboCup2023"."""

from typing import Any

import rushsim
from rushsim_ai.coaches.pass_zones import PassZones
from rushsim_ai.coaches.pass_zones.densities import (
    DEPTHS,
    DIRECTIONS,
    WIDTHS,
    density,
    directions_of,
)
from rushsim_ai.coaches.pass_zones.passes import play_for_passes
from rushsim_ai.studies.effects import FORMS, GAME_FORMS, MatchupTrial, game_rows, spec
from rushsim_ai.studies.report import Report
from rushsim_ai.toolkit.pairs import Array


def run(study: rushsim.Study) -> str:
    """The key areas of scoring drives' passes, and what throwing toward them is worth."""
    budget: dict[str, Any] = {"games": 20} if study.quick else {}
    report = Report(study, "Kernel densities with negative examples: pass-zones")
    _maps(study, report, budget)

    coaches = {
        "no areas": spec("pass-zones", bias=0, **budget),
        "other directions as negatives": spec("pass-zones", failures="false", **budget),
        "failed passes too": spec("pass-zones", **budget),
    }
    bench = MatchupTrial(study, "offense", 2 if study.quick else 100)
    played = {name: bench.play(coach) for name, coach in coaches.items()}
    rows = bench.rows({coaches[name]: results for name, results in played.items()})
    for row, results in zip(rows[2:], list(played.values())[1:], strict=True):
        row["from_areas"] = bench.change(results, played["no areas"])
    report.heading("With and without")
    report.say(
        f"{bench.baseline.yards.size:,} plays a coach. With `bias=0` he only looks for a receiver "
        "with more room. With `failures=false` the other directions are the only negative examples."
    )
    report.table("plays", rows, FORMS | {"from_areas": "+.2f"}, summary=True)
    games = game_rows(study, 4 if study.quick else 1000, list(coaches.values()))
    report.table("games", games, GAME_FORMS, summary=True)
    return report.finish()


def _maps(study: rushsim.Study, report: Report, budget: dict[str, Any]) -> None:
    passes = play_for_passes(study.scout, 20 if study.quick else 200)
    directions = directions_of(passes.starts, passes.ends)
    areas = [PassZones(failures=each, **budget).train(study.scout) for each in (False, True)]
    report.heading("Key areas")
    caption = "Densities and key areas by direction. Red areas are sought and blue ones avoided."
    with report.chart("key-areas", caption, (9, 7), (3, len(DIRECTIONS))) as axes:
        for k, direction in enumerate(DIRECTIONS):
            ends = passes.ends[passes.is_valid & (directions == k)]
            if len(ends):
                _draw(axes[0, k], density(ends), f"Valid passes: {direction}")
            _draw(axes[1, k], areas[0]["areas"][k], "Against other directions")
            _draw(axes[2, k], areas[1]["areas"][k], "Against failed passes too")
        axes[1, 0].set_ylabel("Yards past the line")
        axes[2, 1].set_xlabel("Yards to the right of the ball")
    report.say(caption)


def _draw(axes: Any, cells: Array, title: str) -> None:
    most = abs(cells).max() or 1
    axes.pcolormesh(WIDTHS, DEPTHS, cells, cmap="RdBu_r", vmin=-most, vmax=most, shading="gouraud")
    axes.axhline(0, color="grey", linewidth=0.7)
    axes.set(title=title, aspect="equal")
