"""The planner's notes by row, worded only if somebody reads them."""

from dataclasses import dataclass

import rushsim
from rushsim_ai.coaches.planner.passer import AS_PLANNED, SCRAMBLE, THROW_AWAY, WAIT
from rushsim_ai.toolkit.drills import PASSER
from rushsim_ai.toolkit.pairs import Array

READS = {
    AS_PLANNED: "Follow the progression",
    WAIT: "Hold the ball",
    SCRAMBLE: "Run",
    THROW_AWAY: "Throw it away",
}


@dataclass(frozen=True)
class PlanNotes:
    book: rushsim.CompiledBook
    opening: str
    recognized: Array
    before: Array
    after: Array

    def __call__(self, row: int) -> str:
        seen, plan = f"{self.opening} {self.book.ids[self.recognized[row]]}", self.after[row]
        if (plan == self.before[row]).all():
            return f"{seen}: keep the play"
        core = self.book.plays[plan[PASSER]]
        repairs = [
            f", {role} as in {self.book.plays[number].name}"
            for role, number in zip(core.lineup.roles, plan, strict=True)
            if number != plan[PASSER]
        ]
        return f"{seen}: {core.id}{''.join(repairs)}"


@dataclass(frozen=True)
class ReadNotes:
    book: rushsim.CompiledBook
    called: Array
    best: Array

    def __call__(self, row: int) -> str:
        roles, best = self.book.plays[self.called[row]].lineup.roles, self.best[row]
        return READS.get(best) or f"Throw to {roles[best]}"
