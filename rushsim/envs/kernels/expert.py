"""From what an expert does to the nearest actions.

He gives his orders in a *shadow*, a copy of the game, which then runs a moment ahead. What its
players try to do there is read back as actions, and the game itself is never touched.
"""

from rushsim.engine.basics.geometry import FAR, length, per_length
from rushsim.engine.basics.possession import can_pass, is_winding_up
from rushsim.engine.basics.sides import first_in, first_of, player, side_of, slot_of
from rushsim.engine.basics.steps import enter_step
from rushsim.engine.jit import inlined, kernel
from rushsim.engine.loop import WATCHER_BIT
from rushsim.engine.model.book import Book
from rushsim.engine.model.codes import Action, Move, Phase
from rushsim.engine.model.records import Records
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import NOBODY, OFFENSE, OFFENSE_MASK, SIDE, TICK
from rushsim.envs.kernels.actions import (
    CONTROLS,
    LEAD_YARDS,
    MOVES,
    WAY_X,
    WAY_Y,
    Control,
    MoveControl,
    allowed_controls,
    can_run,
    can_steer,
    first_row,
    slot_in_row,
)
from rushsim.envs.kernels.observation import play_of
from rushsim.envs.kernels.state import AgentJob, EnvTask


@inlined
def _keep_plan(shadow: Game, old: Game, book: Book, i: int) -> None:
    now, before = shadow.intents, old.intents
    enter_step(shadow, book, i, before.step[i])
    now.play[i], now.began[i] = before.play[i], before.began[i]
    now.action[i], now.man[i] = before.action[i], before.man[i]
    now.leg_x[i], now.leg_y[i], now.choice[i] = before.leg_x[i], before.leg_y[i], before.choice[i]
    now.switch_to[i], now.switch_at[i] = before.switch_to[i], before.switch_at[i]
    shadow.schedule.switching |= old.schedule.switching & 1 << i


@inlined
def _keep_deed(shadow: Game, old: Game, book: Book, i: int) -> None:
    """A throw, choice or move that he was told to make."""
    now, before, side = shadow.intents, old.intents, side_of(i)
    if is_winding_up(old, i) and i == shadow.ball.holder and can_pass(shadow):
        _keep_plan(shadow, old, book, i)
        calls, told = shadow.calls, old.calls
        calls.lead_x[side], calls.lead_y[side] = told.lead_x[side], told.lead_y[side]
        calls.loft[side] = told.loft[side]
    elif before.step[i] == now.step[i] and before.choice[i] >= 0:
        now.choice[i] = before.choice[i]
    players, then = shadow.players, old.players
    if then.move_until[i] > players.move_until[i]:
        players.move[i], players.move_until[i] = then.move[i], then.move_until[i]
        if i == shadow.ball.holder:
            shadow.ball.sidestep_vy = old.ball.sidestep_vy


@kernel
def follow(shadow: Game, old: Game, book: Book, task: EnvTask, is_told: bool) -> None:
    """In a fresh copy of the game, put the orders of the `old` shadow in place of the agent's.

    Switches, steering, holds and commits last. If `is_told`, the old shadow has not run since the
    expert last spoke, so his deeds are still to be done.
    """
    now, before = shadow.intents, old.intents
    shadow.schedule.waiting = WATCHER_BIT
    is_same_play = (
        shadow.situation.phase == Phase.LIVE
        and Phase.LIVE <= old.situation.phase <= Phase.WHISTLE
        and old.situation.play_id == shadow.situation.play_id
    )
    for team in range(task.teams):
        side = shadow.situation.offense ^ team
        switched = old.calls.switched_players[side] if is_same_play else 0
        shadow.calls.switched_players[side] = switched
        for i in range(first_of(side), first_of(side) + SIDE):
            if not is_same_play:
                now.steer_until[i] = now.hold_until[i] = 0
                continue
            now.steer_vx[i], now.steer_vy[i] = before.steer_vx[i], before.steer_vy[i]
            now.steer_until[i], now.hold_until[i] = before.steer_until[i], before.hold_until[i]
            now.commit[i] = before.commit[i]
            if switched >> slot_of(i) & 1:
                _keep_plan(shadow, old, book, i)
            if is_told:
                _keep_deed(shadow, old, book, i)


@kernel
def set_off(shadow: Game, task: EnvTask) -> None:
    """Let it run to its next stop. His players all decide now, or they would go on as steered."""
    if shadow.situation.phase <= Phase.LIVE:
        shadow.schedule.waiting = 0
        for team in range(task.teams):
            shadow.schedule.due |= OFFENSE_MASK << first_of(shadow.situation.offense ^ team)


@inlined
def _nearest_call(game: Game, shadow: Game, book: Book, task: EnvTask, team: int) -> int:
    """A switch of some of the players counts as the whole team's, to the first one's play."""
    side = game.situation.offense ^ team
    number, switched = shadow.calls.called[side], shadow.calls.switched_players[side]
    if game.situation.phase == Phase.LIVE:
        i = first_of(side) + first_in(switched) if switched else first_of(side)
        number = play_of(shadow, i) if play_of(shadow, i) != play_of(game, i) else NOBODY
    for k in range(task.options - 1 if can_run(game, book, side, number) else 0):
        if task.plays[team][k] == number:
            return k + 1
    return 0


@inlined
def _nearest_way(game: Game, shadow: Game, book: Book, i: int) -> int:
    """The Control that would leave him, a tick later, nearest to the velocity that he wants.

    Taking turns, they then make up the paces and angles that none of them has alone.
    """
    vx, vy, top = game.players.vx[i], game.players.vy[i], game.players.top_speed[i]
    want_x, want_y = shadow.intents.want_vx[i] - vx, shadow.intents.want_vy[i] - vy
    best, least = 0, FAR
    for control in range(Control.FORWARD.value, Control.STAND.value + 1):
        speed = top / max(length(WAY_X[control], WAY_Y[control]), 1.0)
        dx, dy = WAY_X[control] * speed - vx, WAY_Y[control] * speed - vy
        held = min(1.0, book.tuning.grip * TICK * per_length(dx, dy))
        apart = length(dx * held - want_x, dy * held - want_y)
        if apart < least:
            best, least = control, apart
    return best


@inlined
def _nearest_throw(shadow: Game, task: EnvTask, i: int) -> int:
    action, target, calls = shadow.intents.action[i], shadow.intents.man[i], shadow.calls
    if action != Action.THROW or target <= 0:
        return Control.THROW_AWAY.value if action == Action.THROW_AWAY else Control.PLAN.value
    if task.options > CONTROLS and calls.loft[OFFENSE] > 0.5:
        return MoveControl.LOB_1.value + target - 1
    is_led = length(calls.lead_x[OFFENSE], calls.lead_y[OFFENSE]) > 0.5 * LEAD_YARDS
    if task.options > CONTROLS and is_led:
        return MoveControl.LEAD_1.value + target - 1
    return Control.THROW_1.value + target - 1


@inlined
def _nearest_move(game: Game, shadow: Game, book: Book, task: EnvTask, i: int) -> int:
    move = shadow.players.move[i]
    if move == Move.JUKE and task.options > CONTROLS:
        is_left = shadow.ball.sidestep_vy < game.players.vy[i] * (1.0 - book.tuning.juke_cost)
        return MoveControl.JUKE_LEFT.value if is_left else MoveControl.JUKE_RIGHT.value
    for control in range(task.options):
        if MOVES[control] == move:
            return control
    return NOBODY


@inlined
def _deed(game: Game, shadow: Game, book: Book, task: EnvTask, i: int) -> int:
    """The action for what he has begun in the shadow, or NOBODY if he only runs."""
    now, ahead = game.intents, shadow.intents
    if is_winding_up(shadow, i) and not is_winding_up(game, i):
        return _nearest_throw(shadow, task, i)
    if shadow.players.move_until[i] > game.players.move_until[i]:
        return _nearest_move(game, shadow, book, task, i)
    is_moving_on = now.step[i] != ahead.step[i] or now.action[i] != ahead.action[i]
    is_moving_on = (is_moving_on or now.duty[i] != ahead.duty[i]) and now.play[i] == ahead.play[i]
    if is_moving_on and i == game.ball.holder and can_pass(game):
        return Control.PLAN.value  # any other action could keep a passer from that
    return NOBODY


@kernel
def note_actions(
    game: Game, shadow: Game, book: Book, task: EnvTask, team: int, is_first: bool, actions: Records
) -> None:
    """Fill in the team's actions from the shadow's first tick. A later one may add a deed."""
    side, first = game.situation.offense ^ team, first_row(task, team, task.players)
    if task.job == AgentJob.CALLS:
        actions[first] = _nearest_call(game, shadow, book, task, team)
        return
    for row in range(task.players if can_steer(game, book, side) else 0):
        slot, agent = slot_in_row(game, task, row), first + row
        if slot == NOBODY:
            return
        i = player(first_of(side) + slot)
        if task.continuous:
            x, y = shadow.intents.want_vx[i], shadow.intents.want_vy[i]
            top = max(game.players.top_speed[i], length(x, y))
            actions[2 * agent], actions[2 * agent + 1] = x / top, y / top
            continue
        if is_first and game.players.rival[i] < 0 and not game.ball.down_at:
            actions[agent] = _nearest_way(game, shadow, book, i)
        deed = _deed(game, shadow, book, task, i)
        is_running = Control.FORWARD <= int(actions[agent]) <= Control.STAND
        if is_running and deed != NOBODY and allowed_controls(game, i) >> deed & 1:
            actions[agent] = deed
