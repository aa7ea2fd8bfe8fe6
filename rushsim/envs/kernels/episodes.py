"""How an episode is drawn, and what its steps are worth. They are paid to the home team."""

from rushsim.engine.basics.dice import reseed, uniform
from rushsim.engine.basics.geometry import scrimmage
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.records import Records
from rushsim.engine.model.state import Game, Start
from rushsim.engine.model.units import DEFENSE, HOME, OFFENSE, SIDE, f32
from rushsim.envs.kernels.state import AgentJob, EnvTask, Episode, Term


@inlined
def _pick(dice: Game, count: int) -> int:
    return min(int(uniform(dice) * f32(count)), count - 1)


@kernel
def draw_start(episode: Episode, task: EnvTask, starts: Records, dice: Game) -> Start:
    """One of `starts`, given plays and a seed. `dice` is a spare game, to borrow its stream."""
    episode.number += 1
    episode.play_id, episode.progress = 1, 0.0
    for term in range(len(episode.totals)):
        episode.totals[term] = 0.0
    dice.seed, dice.situation.play_id = episode.key, episode.number
    reseed(dice, 0)
    drawn: Start = starts[_pick(dice, len(starts))]
    task.start = drawn  # a copy, since threads share `starts`
    start = task.start
    for side in (OFFENSE, DEFENSE):
        start.called[side] = task.pools[side][_pick(dice, task.pool_sizes[side])]
    start.game_id, start.seed = episode.number, dice.rolls.dice
    return start


@inlined
def _earn(episode: Episode, task: EnvTask, term: Term, amount: float) -> float:
    """`amount` is as the offense of the last step counts it."""
    amount = f32(amount) if episode.side == OFFENSE else -f32(amount)
    episode.totals[term.value] += amount
    return task.weights[term.value] * amount


@kernel
def _settle_play(view: Game, episode: Episode, task: EnvTask) -> float:
    outcome = view.outcome
    scored = outcome.touchdown * (1 if outcome.ball_side == OFFENSE else -1)
    reward = _earn(episode, task, Term.YARDS, outcome.yards_gained)
    reward += _earn(episode, task, Term.PROGRESS, f32(outcome.yards_gained) - episode.progress)
    reward += _earn(episode, task, Term.FIRST_DOWN, outcome.first_down)
    reward += _earn(episode, task, Term.TOUCHDOWN, scored)
    reward += _earn(episode, task, Term.TURNOVER, outcome.interception or outcome.fumble_lost)
    reward += _earn(episode, task, Term.POINTS, outcome.points[OFFENSE] - outcome.points[DEFENSE])
    episode.progress = 0.0
    return reward


@inlined
def pay(view: Game, episode: Episode, task: EnvTask) -> float:
    """The reward for all that has happened since the last step."""
    situation, ball, reward = view.situation, view.ball, 0.0
    if situation.phase == Phase.WHISTLE or situation.play_id != episode.play_id:
        reward = _settle_play(view, episode, task)
    elif task.job != AgentJob.CALLS and 0 <= ball.holder < SIDE and ball.exchanges == 0:
        gained = ball.x - scrimmage(view)
        reward = _earn(episode, task, Term.PROGRESS, gained - episode.progress)
        episode.progress = gained
    episode.play_id, episode.side = situation.play_id, situation.offense ^ HOME
    if situation.phase == Phase.OVER:
        lead = situation.score[situation.offense] - situation.score[1 - situation.offense]
        reward += _earn(episode, task, Term.WIN, min(max(lead, -1), 1))
    return reward


@inlined
def has_ended(view: Game) -> bool:
    """Only an episode of one play stops at a whistle."""
    return view.situation.phase == Phase.WHISTLE or view.situation.phase == Phase.OVER
