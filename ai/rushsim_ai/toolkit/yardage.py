"""The yardage table: what each play gains against each defense."""

import rushsim
from rushsim_ai.toolkit.pairs import Array, Pair

RUNS = 50  # of each matchup, as in the paper
FULL_MATCHUPS = 256  # a pair with more shares the same budget among them
SIGN = {"offense": 1, "defense": -1}  # what a yard gained is to that side


def runs_for(pair: Pair, runs: int) -> int:
    """How often to run each matchup, so that a huge playbook still trains soon."""
    return max(min(runs, runs * FULL_MATCHUPS // (len(pair.ours) * len(pair.theirs))), 1)


def yardage_table(
    scout: rushsim.Scout, pair: Pair, runs: int = RUNS, side: str = "offense"
) -> Array:
    """[our play, their play]: mean yards on first and ten in the open field, with us on `side`."""

    def build() -> dict[str, list[Array]]:
        count = max(runs_for(pair, runs), runs // 5)
        matchups = (([play], pair.theirs)[:: SIGN[side]] for play in pair.ours)
        each = (scout.run_plays(a, b, count, side=side, stream="yardage") for a, b in matchups)
        return {"yards": [trials.results.yards.mean(axis=2).ravel() for trials in each]}

    return scout.cached(f"yardage {pair.name}", [*pair, runs], build, options={})["yards"]
