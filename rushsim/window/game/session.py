"""One game, advanced stop by stop. Nothing here draws, so it can run beside the drawing thread."""

from collections.abc import Iterable
from typing import NamedTuple

from rushsim.coach.errors import CoachError
from rushsim.coach.game_slots import EVERY_TICK, WATCHER
from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.coach.notes import Notes
from rushsim.coach.orders import Orders
from rushsim.coach.views import Views
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.units import DEFENSE, OFFENSE
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook
from rushsim.render.clip import Clip, ClipNote, Scoreboard, clip_of
from rushsim.render.stored import stored_clip
from rushsim.reports.play_by_play import describe_play
from rushsim.reports.rows import Row
from rushsim.runs.replay import load_replay
from rushsim.runs.run import open_run
from rushsim.runs.tables.plays import plays_table
from rushsim.sim.match import Match
from rushsim.sim.simulation import Log, SimulationSnapshot
from rushsim.sim.starts import Starts
from rushsim.window.game.saves import GameSaver


class Stop(NamedTuple):
    """Where the game waits. None of it changes afterwards."""

    phase: Phase
    down: Scoreboard
    views: dict[int, Views]  # by team, what each human can see
    live: Clip | None  # the play under way
    finished: Clip | None = None  # the play that has just ended
    trouble: str = ""  # what went wrong on the way, and what was done about it
    run_off: int = 0  # at a call, the seconds of the huddle that a time-out would give back


class _Huddle(NamedTuple):
    """The game before the clock ran, to go back to for a time-out."""

    snapshot: SimulationSnapshot
    down: Scoreboard
    notes: int


class Session:
    """With a human it stops for his calls, each tick and the huddle; without, after each play."""

    def __init__(
        self,
        book: CompiledBook,
        coaches: tuple[PreparedCoach, PreparedCoach],
        starts: Starts,
        human: int | None = None,
        saver: GameSaver | None = None,
        rows: Iterable[Row] = (),
        is_two_player: bool = False,
    ) -> None:
        """`rows` are the plays that a continued game already has."""
        self.book, self.rows = book, list(rows)
        self.humans = () if human is None else (human, 1 - human)[: 1 + is_two_player]
        self._clips: dict[int, Clip] = {}  # by place in `rows`, of the plays since it was opened
        self._huddle: _Huddle | None = None
        self._coaches, self._saver = list(coaches), saver
        self._has_warned = False
        self._troubles: list[str] = []
        self._match = Match(book, *coaches, 1, film=True)
        self._simulation = self._match.simulation
        ticks = () if human is None else EVERY_TICK
        self._simulation.listen(WATCHER, calls=True, ticks=ticks, whistle=True, huddle=True)
        self.restart(starts)
        self._simulation.situations["play_id"] += len(self.rows)

    def restart(self, starts: Starts) -> None:
        self._starts = starts
        self._match.start(starts)

    @property
    def match(self) -> Match:
        return self._match

    def clip_at(self, place: int) -> Clip:
        """Of a play in `rows`. One from before the game was continued is read from its folder."""
        if place in self._clips:
            return self._clips[place]
        assert self._saver
        row = self.rows[place]
        return stored_clip(
            load_replay(open_run(self._saver.folder), row["game_id"], row["play_id"])
        )

    @property
    def _phase(self) -> Phase:
        return Phase(self._simulation.situations["phase"][0])

    @property
    def _down(self) -> Scoreboard:
        return Scoreboard.of(self._simulation.situations[0])

    def advance(self, *orders: Orders) -> Stop:
        """Give the humans' orders and go on to the next stop."""
        if self._phase == Phase.HUDDLE:
            simulation = self._simulation
            self._huddle = _Huddle(simulation.snapshot(), self._down, len(simulation.notes))
        elif self._phase == Phase.LIVE:
            self._huddle = None
        for each in orders:
            self._simulation.give(each)
        self._step(WATCHER)
        while (
            self._phase not in (Phase.LIVE, Phase.WHISTLE, Phase.OVER) and not self._is_for_human()
        ):
            self._step(WATCHER)
        if self._phase == Phase.OVER:  # the clock ran out in the huddle
            self._keep(self._simulation.take_log())
        return self._stop(self._finish_play() if self._phase == Phase.WHISTLE else None)

    def set_tempo(self, team: int, tempo: str) -> Stop:
        """At a call, the huddle is played again, and any call that was made is made anew."""
        if self._phase != Phase.HUDDLE and self._huddle:
            self._simulation.restore(self._huddle.snapshot)
            del self._simulation.notes[self._huddle.notes :]
        orders = Orders(self._simulation.views(team, [0]))
        orders.tempo(tempo)
        return self.advance(orders)

    def order(self, orders: Orders) -> Stop:
        """Give orders that take no time, as an audible does."""
        self._simulation.give(orders)
        self._simulation.games["schedule"]["ordered"] = 0  # so that he may change his mind again
        return self._stop(None)

    def _stop(self, finished: Clip | None) -> Stop:
        trouble, self._troubles = "\n\n".join(self._troubles), []
        down, huddle = self._down, self._huddle
        is_same_period = huddle and self._is_for_human() and huddle.down.quarter == down.quarter
        return Stop(
            self._phase,
            down,
            {team: self._simulation.views(team, [0]) for team in self.humans},
            self._clip(self._simulation.notes) if self._phase == Phase.LIVE else None,
            finished,
            trouble,
            huddle.down.clock - down.clock if huddle and is_same_period else 0,
        )

    def _is_for_human(self) -> bool:
        side = {Phase.OFFENSE_CALL: OFFENSE, Phase.DEFENSE_CALL: DEFENSE}.get(self._phase)
        return side is not None and self._simulation.situations["offense"][0] ^ side in self.humans

    def _step(self, *heard: int) -> None:
        try:
            self._match.step(*heard)
        except CoachError as error:
            self._bench(error)

    def _bench(self, error: CoachError) -> None:
        """Go on with the call sheet in place of a coach who has failed."""
        names = [[recipe.name for recipe in coach.recipes] for coach in self._coaches]
        benched = [team for team, stack in enumerate(names) if error.coach in stack]
        if not benched:
            raise error
        for team in benched:
            self._coaches[team] = PreparedCoach()
            self._simulation.listen(team)
        self._troubles.append(f"The call sheet takes over for the rest of this game.\n{error}")
        self._match = Match(self.book, self._coaches[0], self._coaches[1], 1)
        self._match.start(self._starts)
        self._match.simulation = self._simulation
        self._step(*benched)

    def _clip(self, notes: list[Notes]) -> Clip:
        game = self._simulation.games[0]
        clip = clip_of(self.book, game, self._simulation.frames[0])
        clip.notes = [
            ClipNote(
                line.tick, line.team ^ clip.down.offense, line.text, tuple(line.belief.items())
            )
            for batch in notes
            for line in batch
        ]
        return clip

    def _finish_play(self) -> Clip:
        log = self._simulation.take_log()
        clip = self._clip(log.notes)
        (row,) = plays_table(log.plays, log.events, self.book).to_pylist()
        clip.text, clip.first_down = describe_play(row, self.book.teams), bool(row["first_down"])
        self._clips[len(self.rows)] = clip
        self.rows.append(row)
        self._step(WATCHER)
        if self._phase == Phase.HUDDLE and not self.humans:
            self._step(WATCHER)
        self._keep(log)
        return clip

    def _keep(self, log: Log) -> None:
        try:
            if self._saver:
                self._saver.keep(log, self._simulation.games)
        except RushsimError as error:
            if not self._has_warned:
                self._troubles.append(f"The game goes on, but it is not being saved. {error}")
            self._has_warned = True

    def close(self) -> None:
        if self._saver:
            self._saver.close()
