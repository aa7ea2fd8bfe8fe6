"""What the switching coaches share: recognize the opponent's play, look up the answer, switch."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

import rushsim
from rushsim_ai.recognizer import Reading, Recognizer, train_recognizer
from rushsim_ai.toolkit import svm
from rushsim_ai.toolkit.pairs import Array, LearnedPairs, Pair

ANSWERS = "Working out the switches"  # the label under which `learn_pairs` keeps a coach's tables
KEEP = -1  # as a target: stay with the play
AT_ONCE = 16384  # plays whose records are in memory together

Groups = Sequence[Sequence[str]]  # each is one or more of rushsim.GROUPS


def members(book: rushsim.CompiledBook, team: int, play: str, groups: Groups) -> Array:
    """[groups, 8]: who belongs to each group in that play's formation."""
    positions = book.plays[book.number(play, team)].lineup.positions
    wanted = [{each for name in group for each in rushsim.GROUPS[name]} for group in groups]
    return np.array([[position in each for position in positions] for each in wanted])


def try_switches(
    scout: rushsim.Scout,
    pair: Pair,
    rows: tuple[Array, Array, Array, Array],
    players: Array,
    tick: int,
    stream: str,
    situation: rushsim.Situation | None = None,
    side: str = "offense",
) -> rushsim.Results:
    """Run plays with a scripted switch of `players`, which is [8] or [..., 8].

    `rows` broadcast: our call, their call and the target or KEEP, as places in the pair, and the
    repetition. Switches of the same matchup and repetition get the same dice.
    """
    ours = np.array([*(scout.book.number(each, scout.team) for each in pair.ours), KEEP])
    theirs = np.array([scout.book.number(each, 1 - scout.team) for each in pair.theirs])
    shape = np.broadcast_shapes(*map(np.shape, rows), players.shape[:-1])
    called, facing, target, repetition = (np.broadcast_to(each, shape).ravel() for each in rows)
    masks = np.broadcast_to(players, (*shape, rushsim.TEAM_SIZE)).reshape(-1, rushsim.TEAM_SIZE)
    offense, defense = (ours[called], theirs[facing])[:: 1 if side == "offense" else -1]
    outcomes = [
        scout.run_rows(
            offense[part], defense[part], repetition[part],
            side=side, stream=stream, situation=situation,
            switch_to=ours[target[part]], players=masks[part], tick=tick,
        ).results.outcome
        for part in (slice(first, first + AT_ONCE) for first in range(0, len(called), AT_ONCE))
    ]  # fmt: skip
    return rushsim.Results(np.concatenate(outcomes).reshape(shape))


class SwitchTable(NamedTuple):
    """Arrays of [pair, spot, our play, their play], with plays as places in their pair."""

    target: Array  # or KEEP
    group: Array
    yards: Array  # what the answer is expected to gain
    yards_kept: Array  # and the play as it was called


class Playsheet(NamedTuple):
    recognizer: Recognizer
    table: SwitchTable
    members: Array  # [pair, group, 8]
    numbers: Array  # [pair, place]: our plays in the book, ending with KEEP
    places: Array  # by number in the book
    reasons: Array  # by cell of the table and doubt: the note, once it has been needed


class SwitchCoach(rushsim.BatchCoach):
    """A coach whose `learn` gives `learn_pairs(scout, ANSWERS, ...)` of the fields of
    `SwitchTable`."""

    sides: Sequence[str] = ("offense",)

    def __init__(self, tick: int, groups: Groups, cautious: bool) -> None:
        if tick not in rushsim.EVERY_TICK[1:]:
            raise rushsim.RushsimError(f"tick is from 1 to {rushsim.EVERY_TICK[-1]}, not {tick}.")
        self.tick, self.groups, self.cautious = tick, groups, cautious
        self.wake_at = [tick]

    def learn(self, scout: rushsim.Scout) -> rushsim.Model:
        raise NotImplementedError

    def spots(self, views: rushsim.Views) -> Array:
        """Which of his tables applies in each game."""
        return np.zeros(len(views), np.int64)

    def read(self, views: rushsim.Views) -> Reading:
        sheet: Playsheet = self.model
        return sheet.recognizer.read(views)

    def train(self, scout: rushsim.Scout) -> rushsim.Model:
        return {**train_recognizer(scout, self.sides[0], self.tick), **self.learn(scout)}

    def load(
        self, arrays: rushsim.Model, book: rushsim.CompiledBook, team: int
    ) -> Playsheet | None:
        pairs = LearnedPairs(arrays, ANSWERS, book, team)
        if not pairs.models:
            return None
        places = np.zeros(len(book.ids), np.int64)
        for numbers in (*pairs.ours, *pairs.theirs):
            places[numbers] = np.arange(len(numbers))
        table = SwitchTable(
            *(svm.stacked([m[name] for m in pairs.models]) for name in SwitchTable._fields)
        )
        return Playsheet(
            Recognizer(arrays, book, team, self.sides[0], self.tick),
            table,
            np.array([members(book, team, book.ids[ours[0]], self.groups) for ours in pairs.ours]),
            svm.stacked([np.append(ours, KEEP) for ours in pairs.ours], fill=KEEP),
            places,
            np.full((*table.target.shape, 3), "", object),
        )

    def adjust(self, views: rushsim.Views, orders: rushsim.Orders) -> None:
        sheet: Playsheet | None = self.model
        if sheet is None:
            return
        pairs, current = sheet.recognizer.pairs.of(views), views.plays[:, 0]
        reading, spots = self.read(views), self.spots(views)
        rows = np.flatnonzero(pairs >= 0)
        if len(rows) < len(views):
            reading, orders = Reading(*(each[rows] for each in reading)), orders[rows]
            pairs, current, spots = pairs[rows], current[rows], spots[rows]
        cells = pairs, spots, sheet.places[current], sheet.places[reading.recognized]
        answer = SwitchTable(*(each[cells] for each in sheet.table))
        acts = reading.sure | (not self.cautious)
        targets = np.where(acts, sheet.numbers[pairs, answer.target], KEEP)
        orders.switch(targets, sheet.members[pairs, answer.group])
        doubt = np.where(acts, 0, 1 + (reading.strangeness > 1))  # none, unsure, never seen
        keys, ids = np.ravel_multi_index((*cells, doubt), sheet.reasons.shape), views.book.ids
        reasons = sheet.reasons.reshape(-1)
        for row in np.flatnonzero(~reasons[keys].astype(bool)):
            if not reasons[keys[row]]:
                seen, own = (
                    ids[reading.recognized[row]],
                    SwitchTable(*(each[row] for each in answer)),
                )
                reasons[keys[row]] = self._reason(seen, doubt[row], own, ids[targets[row]])
        orders.note(reasons[keys].tolist(), reading.belief, reading.plays, reading.recognized)

    def _reason(self, seen: str, doubt: int, answer: SwitchTable, target: str) -> str:
        if doubt:
            return f"{f'Not sure of {seen}' if doubt == 1 else 'Never seen this'}: keep the play"
        if answer.target == KEEP:
            return f"Looks like {seen}: keep the play ({answer.yards_kept:.1f} yards)"
        gain = f"{answer.yards:.1f} yards against {answer.yards_kept:.1f}"
        who = " and ".join(self.groups[int(answer.group)])
        return f"Looks like {seen}: {who} to {target} ({gain})"


def by_spot(tables: Sequence[Mapping[str, Array]]) -> rushsim.Model:
    """Tables of [our play, their play], one for each spot, as a pair's model."""
    return {name: np.array([table[name] for table in tables]) for name in SwitchTable._fields}
