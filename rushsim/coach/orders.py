"""Orders for many games at once."""

import copy
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from rushsim.coach.arrays import Array, Ints, Rows, picked
from rushsim.coach.book_index import Players, Plays
from rushsim.coach.errors import OrderError
from rushsim.coach.notes import PendingNote, Text
from rushsim.engine.model.codes import CommitCode, Move, Phase, TempoCode
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import ANYONE, MAX_TICKS, NOBODY, SIDE
from rushsim.engine.orders import THROW_AWAY, Fault, blank_orders, give_orders
from rushsim.errors import RushsimError
from rushsim.playbook.names import plain, quoted, suggest, words

if TYPE_CHECKING:
    from rushsim.coach.views import Views

TEMPOS = {word: code.value for word, code in words(TempoCode).items() if code}
COMMITS = {word: code.value for word, code in words(CommitCode).items() if code}
TARGETS = {"any": ANYONE, "away": THROW_AWAY}


Parts = tuple[tuple[Any, ...], tuple[Any, ...]]


class Order:
    """One order of a simple coach: a call of the `Orders` method `write`, to be made later."""

    __slots__ = ()
    write: Callable[..., None]

    def parts(self) -> Parts:
        """The method's arguments: those that games must share to be told at once, and the rest."""
        raise NotImplementedError


Answer = Order | str | Sequence[Order | str | None] | None


def word_code(word: ArrayLike, known: Mapping[str, int]) -> ArrayLike:
    if not isinstance(word, str):
        return word
    if plain(word) not in known:
        raise OrderError(f"{quoted(word)} is not an order. {suggest(word, known)}")
    return known[plain(word)]


class Orders:
    """The answer to a `Views`. It says nothing until its methods are called.

    A value is one for all, [games] or, for players, [games, 8]. `orders[rows]` speaks for some
    of the games. A later order replaces an earlier one of its kind.
    """

    def __init__(self, views: "Views", sources: Ints | None = None) -> None:
        """`sources` gives each row's view, where many imagined futures share one."""
        self.views = views
        self._rows: Ints = np.arange(len(views if sources is None else sources))
        self._sources = self._rows if sources is None else sources
        self.notes: list[PendingNote] = []
        self._index: Ints | slice = slice(None)  # the same rows, as numpy is fastest at them
        self._book_index = views.index

    @cached_property
    def records(self) -> Records:
        return blank_orders(len(self._sources))

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, rows: Rows) -> "Orders":
        part = copy.copy(self)
        part.records = self.records
        part._index = part._rows = np.atleast_1d(self._rows[rows])
        return part

    def _players(self, players: Players) -> Array:
        return self._book_index.players(players, self.views.formation[self._sources[self._index]])

    def _checked(self, name: str, value: ArrayLike, by_player: bool) -> Array:
        given, count = np.asarray(value), len(self)
        if given.shape not in ((), (count,), (count, SIDE) if by_player else ()):
            shapes = f"({count},) or ({count}, {SIDE})" if by_player else f"({count},)"
            raise OrderError(f"`{name}` takes one value or shape {shapes}, not {given.shape}.")
        is_whole = self.records.dtype[name].base.kind == "i"
        if given.size and given.dtype.kind not in ("biu" if is_whole else "biuf"):
            wanted = "whole numbers" if is_whole else "numbers"
            raise OrderError(f"`{name}` takes {wanted}, not {quoted(given.flat[0])}.")
        return given[:, None] if by_player and given.ndim == 1 else given

    def _set(self, name: str, value: ArrayLike) -> None:
        self.records[name][self._index] = self._checked(name, value, by_player=False)

    def _tell(self, name: str, mask: Array, value: ArrayLike) -> None:
        column, given = self.records[name], self._checked(name, value, by_player=True)
        column[self._index] = np.where(mask, given, column[self._index])

    def call(self, play: Plays) -> None:
        """Call a play. -1 leaves it to the next coach or the call sheet."""
        self._set("call", self._book_index.numbers(play, self.views.team))

    def switch(self, play: Plays, players: Players = "team") -> None:
        """Move players to another play of the formation. -1 moves nobody."""
        numbers = self._checked("switch", self._book_index.numbers(play, self.views.team), True)
        mask = self._players(players) & (numbers != NOBODY)
        self._tell("switch", mask, np.broadcast_to(numbers, mask.shape))

    def choose(self, players: Players, option: ArrayLike) -> None:
        """Take that option of the choice point, whether or not it holds. -1 says nothing."""
        self._tell("option", self._players(players), option)

    def hold(self, players: Players, ticks: ArrayLike = 1) -> None:
        """Take no option, and make no throw unasked, for that many ticks."""
        self._tell("hold", self._players(players), np.minimum(ticks, MAX_TICKS))

    def steer(self, players: Players, x: ArrayLike, y: ArrayLike, ticks: ArrayLike = 1) -> None:
        """Run that way for that many ticks. (x, y) is in shares of top speed, capped at 1."""
        mask = self._players(players)
        self._tell("steer_x", mask, x)
        self._tell("steer_y", mask, y)
        self._tell("steer", mask, np.minimum(ticks, MAX_TICKS))

    def throw(
        self, target: ArrayLike = "any", lead: ArrayLike = (0, 0), loft: ArrayLike = 0.0
    ) -> None:
        """Throw to a role or a slot, to "any" who is most open, or "away". -1 says nothing.

        `lead` is (x, y) or [games, 2]: yards from the passer's own aim. A `loft` of 1 is a lob.
        """
        if isinstance(target, str) and plain(target) not in TARGETS:
            mask = self._players(target)
            for row in self._rows[mask.sum(axis=1) != 1][:1]:
                raise OrderError(f"{quoted(target)} is not one player on the field.", int(row))
            target = mask.argmax(axis=1)
        if np.shape(lead)[-1:] != (2,):
            raise OrderError(
                f"`lead` takes (x, y) or shape ({len(self)}, 2), not {np.shape(lead)}."
            )
        self._set("throw", word_code(target, TARGETS))
        self._set("lead_x", np.asarray(lead)[..., 0])
        self._set("lead_y", np.asarray(lead)[..., 1])
        self._set("loft", loft)

    def commit(self, players: Players, how: ArrayLike) -> None:
        """Have defenders "read" the play, "attack" the ball or "stay" on their assignment."""
        self._tell("commit", self._players(players), word_code(how, COMMITS))

    def juke(self, players: Players, side: ArrayLike = 0) -> None:
        """The carrier steps aside: toward y of that sign or, with 0, away from the nearest man."""
        mask = self._players(players)
        self._tell("move", mask, Move.JUKE.value)
        self._tell("juke_side", mask, np.sign(side).astype(int))

    def stiff_arm(self, players: Players) -> None:
        self._tell("move", self._players(players), Move.STIFF_ARM.value)

    def swat(self, players: Players) -> None:
        self._tell("move", self._players(players), Move.SWAT.value)

    def tackle(self, players: Players) -> None:
        self._tell("move", self._players(players), Move.TACKLE.value)

    def dive(self, players: Players) -> None:
        self._tell("move", self._players(players), Move.DIVE.value)

    def kick(self, power: ArrayLike, aim: ArrayLike = 0.0) -> None:
        """A share of the kicker's leg, and radians to the right of his own aim."""
        self._set("kick_power", power)
        self._set("kick_aim", aim)

    def tempo(self, tempo: ArrayLike) -> None:
        """In the huddle: "normal", "hurry", "slow", "last-second" or "time-out"."""
        self._set("tempo", word_code(tempo, TEMPOS))

    def note(
        self,
        text: Text = "",
        belief: ArrayLike | None = None,
        plays: Plays = None,
        recognized: Plays = None,
    ) -> None:
        """Say something for the log and the window.

        `text` is one for all, one a game, or a function of the row that is called only if it is
        read. `belief` is [games, k] over the opposing `plays`, which are [k] or [games, k].
        """
        opponent, count = 1 - self.views.team, len(self)
        named = self._book_index.numbers(recognized, opponent)
        if recognized is not None:
            self._set("recognized", named)
        if not isinstance(text, str) and not callable(text) and len(text) != count:
            raise OrderError(f"A note has {len(text)} texts for {count} games.")
        shares = numbers = None
        if belief is not None:
            shares, numbers = (
                np.array(belief, np.float32),
                self._book_index.numbers(plays, opponent),
            )
            if shares.shape[:-1] != (count,) or numbers.shape not in (
                shares.shape,
                shares.shape[1:],
            ):
                raise OrderError(f"A belief has shape ({count}, k) and needs its k `plays`.")
            numbers = np.broadcast_to(numbers.copy(), shares.shape)
        if count:
            self.notes.append(PendingNote(self._rows, text, shares, numbers, np.full(count, named)))

    def add(self, answer: Answer) -> None:
        """Give all these games what a simple coach would return, such as `Switch(...)`."""
        self.add_each([answer] * len(self))

    def add_each(self, answers: Sequence[Answer]) -> None:
        """Write an answer for each row, like orders together. A string is a call or a tempo."""
        groups: dict[tuple[int, Callable[..., None], tuple[Any, ...]], list[tuple[Any, ...]]] = {}
        row = 0
        word = Orders.tempo if (self.views.phase == Phase.HUDDLE.value).all() else Orders.call
        try:
            for row, answer in enumerate(answers):
                if answer is None:
                    continue
                for place, item in enumerate(
                    answer if isinstance(answer, list | tuple) else (answer,)
                ):
                    if isinstance(item, str):
                        groups.setdefault((place, word, (item,)), []).append((row,))
                    elif isinstance(item, Order):
                        shared, own = item.parts()
                        groups.setdefault((place, item.write, shared), []).append((row, *own))
                    elif item is not None:
                        wanted = "an order such as rushsim.Switch(...), a list of them or None"
                        raise OrderError(f"It returned {item!r:.80}, and not {wanted}.")
            for key in sorted(groups, key=lambda key: key[0]):
                (_, write, shared), (rows, *columns) = key, zip(*groups[key], strict=True)
                row = rows[0]
                write(self[np.array(rows)], *shared, *columns)
        except (RushsimError, TypeError, ValueError) as error:
            known = error.row if isinstance(error, OrderError) else None
            raise OrderError(str(error), row if known is None else known) from None

    def apply(self, games: Records, slots: Ints, rows: Ints | None = None) -> None:
        """Hand all the rows, or those, to the engine. A refusal leaves every game as it was."""
        if "records" not in vars(self):  # nothing has been said
            return
        records = self.records if rows is None else picked(self.records, rows)
        row, fault = give_orders(games, slots, self.views.team, records, self.views.book.record)
        if fault:
            raise self._refusal(row if rows is None else int(rows[row]), fault)

    def _refusal(self, row: int, fault: int) -> OrderError:
        """The engine's refusal of a row, as a sentence."""
        view, order = self.views.view(int(self._sources[row])), self.records[row]
        ids = self._book_index.ids
        if fault == Fault.ILLEGAL_CALL:
            down = view.stage if view.on_offense else view.unit
            problem = f"The {view.side} cannot call {ids[order['call']]} on this {down} down."
        elif fault == Fault.OTHER_FORMATION:
            plays = [view.book.plays[number] for number in order["switch"] if number != NOBODY]
            play = next(p.id for p in plays if p.formation != view.formation)
            problem = f"Cannot switch to {play}: the {view.side} lined up in {view.formation}."
        elif fault == Fault.NO_SUCH_OPTION:
            counts = self.views.options[view.row]
            slot = int(np.argmax((order["option"] >= counts) | (order["option"] < NOBODY)))
            has = f"options 0 to {counts[slot] - 1}" if counts[slot] else "no choice to make now"
            problem = (
                f"{view.roles[slot]} cannot take option {order['option'][slot]}: he has {has}."
            )
        elif fault == Fault.NOT_ELIGIBLE:
            problem = f"{view.roles[order['throw']]} is not an eligible receiver."
        else:
            problem = _REFUSALS[Fault(fault)]
        return OrderError(problem, row)


_REFUSALS = {
    Fault.NOT_TIME_TO_CALL: "A play can be called only in `call_play`. Later, use a switch.",
    Fault.NOT_LIVE: "Players take orders only from the line-up until the whistle, in `adjust`.",
    Fault.CANNOT_THROW: "The passer cannot throw now. Check `can_throw` first.",
    Fault.OUT_OF_RANGE: (
        "An order is out of range: steering and a lead must be finite, ticks at least 0, a "
        f"receiver's slot from 0 to {SIDE - 1}, a loft and a kick's power from 0 to 1, and its aim "
        "from -1 to 1."
    ),
}
