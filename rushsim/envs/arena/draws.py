"""What episodes are drawn from: situations, and each side's pool of plays."""

import numpy as np

from rushsim.coach.arrays import copied
from rushsim.engine.model.codes import Stage
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import NOBODY
from rushsim.envs.codec import Codec
from rushsim.envs.kernels.state import AgentJob
from rushsim.envs.options import Options
from rushsim.errors import RushsimError
from rushsim.sim.starts import game_starts, play_starts


def plan_draws(options: Options, codec: Codec) -> tuple[Records, Records]:
    """The codec's task with the pools and the reward's weights, and a start for each situation."""
    book, tasks, situations = codec.book, copied(codec.record), options.situations
    task = tasks[0]
    task["pools"], task["pool_sizes"], task["weights"] = NOBODY, 1, options.weights
    if situations is None or options.job == AgentJob.CALLS:
        return tasks, game_starts(book, np.arange(len(situations or [None])), 0, situations).records
    pools = [np.array([NOBODY])] * 2
    for side, glob in enumerate((options.offense, options.defense)):
        if glob is not None:
            team = situations[0].team ^ side
            ids = book.playbooks[team].select(glob, side)
            pools[side] = np.array([book.number(key, team) for key in ids])
            task["pools"][side, : len(ids)], task["pool_sizes"][side] = pools[side], len(ids)
    for play in pools[0]:
        matchups = play_starts(book, play, pools[1], 0, 0, situations[0])  # refuses misfits
        if matchups.records["situation"]["stage"][0] == Stage.KICKOFF:
            raise RushsimError(f"{options.env} has no kickoffs, such as {book.ids[play]}.")
    return tasks, play_starts(book, None, None, 0, 0, situations).records
