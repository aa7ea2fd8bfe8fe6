"""The call sheet: which plays a team calls in which situation, when no coach says."""

from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from rushsim.engine.model.book import CLOCK_PAGE
from rushsim.engine.model.codes import Fact, Stage, TempoCode, Unit, Urgency
from rushsim.engine.model.units import DEFENSE, GOAL_LINE, OFFENSE
from rushsim.playbook.files.documents import Document
from rushsim.playbook.model.plays import Play
from rushsim.playbook.names import field_name, plain, quoted, suggest, words
from rushsim.playbook.plans import values
from rushsim.playbook.problems import Mistake, Problems

PAGES = ("offense", "defense", "clock")
TEMPOS = {name: tempo for name, tempo in words(TempoCode).items() if tempo != TempoCode.UNSAID}
FACTS = {field_name(fact.name): fact for fact in Fact}
FLAG_FACTS = (
    Fact.HAS_BALL,
    Fact.CLOCK_RUNNING,
    Fact.CAN_KNEEL_OUT,
    Fact.MUST_KEEP_BALL,
    Fact.NEEDS_TOUCHDOWN,
    Fact.SUDDEN_DEATH,
)
URGENCY_FACTS = (Fact.URGENCY, Fact.OPPONENT_URGENCY)
RANGES = {
    Fact.DOWN: (1, 9),
    Fact.TO_GO: (0, int(GOAL_LINE)),
    Fact.TO_GOAL: (0, int(GOAL_LINE)),
    Fact.LEAD: (-999, 999),
    Fact.QUARTER: (1, 99),
    Fact.SECONDS: (0, 9999),
    Fact.TIMEOUTS: (0, 99),
    Fact.OPPONENT_TIMEOUTS: (0, 99),
    Fact.DOWNS_LEFT: (0, 8),
    Fact.PLAYS_LEFT: (1, 999),
    Fact.KICK_CHANCE: (0, 100),
}
UNITS_AT = {
    Stage.SCRIMMAGE: (Unit.SCRIMMAGE, Unit.PUNT, Unit.FIELD_GOAL),
    Stage.KICKOFF: (Unit.KICKOFF,),
    Stage.TRY: (Unit.SCRIMMAGE, Unit.FIELD_GOAL),
}

Bounds = dict[Fact, tuple[int, int]]
ANY = (-(2**30), 2**30)


class CallRow(NamedTuple):
    bounds: Bounds  # inclusive
    calls: dict[str, float]  # a weight for each play id or tempo


class CallContext(NamedTuple):
    """What decides whether a play may be called."""

    side: int
    stage: Stage
    unit: Unit  # on offense, the usual one at this stage

    @property
    def bounds(self) -> Bounds:
        unit = {Fact.UNIT: (int(self.unit), int(self.unit))} if self.side == DEFENSE else {}
        return {Fact.STAGE: (int(self.stage), int(self.stage)), **unit}

    def allows(self, play: Play) -> bool:
        if self.side == OFFENSE:
            return play.unit in UNITS_AT[self.stage]
        return play.unit == self.unit or (play.unit == Unit.SCRIMMAGE and self.unit != Unit.KICKOFF)

    def pick(self, plays: Iterable[Play]) -> list[Play]:
        """A pattern means the usual plays that it matches, and others only if there are none."""
        legal = [play for play in plays if self.allows(play)]
        own_unit = [play for play in legal if play.unit == self.unit]
        for candidates in (own_unit, legal):
            if usual := [play for play in candidates if not play.special]:
                return usual
            if candidates:
                return candidates
        return []


def read_sheet(
    documents: Iterable[tuple[Document, bool]], plays: Mapping[str, Play]
) -> tuple[tuple[CallRow, ...], ...]:
    """The three pages. Each file comes with whether a call that fits no play is a mistake."""
    problems = Problems()
    pages: list[list[CallRow]] = [[], [], []]
    sides = [[play for play in plays.values() if play.side == side] for side in (OFFENSE, DEFENSE)]
    for document, strict in documents:
        for page, title in enumerate(PAGES):
            for number, row in enumerate(document.data[title]):
                key = "when"
                try:
                    bounds, downs = _read_when(row["when"], page)
                    key = "call"
                    weights = _read_weights(row["call"])
                    if page == CLOCK_PAGE:
                        pages[page] += _clock_rows(bounds, row["when"], downs, weights)
                        continue
                    for down in downs:
                        if calls := _share(weights, sides[page], down, strict):
                            pages[page].append(CallRow(bounds | down.bounds, calls))
                except Mistake as mistake:
                    path = f"/{title}/{number}/{key}"
                    problems.append(document.problem(path, mistake.cause, mistake.fix))
    problems.raise_any()
    for side in (OFFENSE, DEFENSE):
        pages[side] += _catch_alls(side, sides[side])
    pages[CLOCK_PAGE].append(CallRow({}, {"normal": 1.0}))
    return tuple(map(tuple, pages))


def _read_when(when: dict[str, Any], page: int) -> tuple[Bounds, list[CallContext]]:
    values.mapping(when, "`when`", FACTS)
    if "unit" in when and page != DEFENSE:
        raise Mistake("`unit` is only for the defense page.", "Remove it.")
    bounds = {
        FACTS[key]: _read_range(FACTS[key], value)
        for key, value in when.items()
        if key not in ("stage", "unit")
    }
    stages = [values.word(each, "`stage`", words(Stage)) for each in _listed(when, "stage")]
    units = [values.word(each, "`unit`", words(Unit)) for each in _listed(when, "unit")]
    if not stages:
        usual = [Stage.KICKOFF if unit == Unit.KICKOFF else Stage.SCRIMMAGE for unit in units]
        stages = usual or [Stage.SCRIMMAGE]
    downs = [
        CallContext(page, stage, unit)
        for stage in stages
        for unit in units or UNITS_AT[stage][:1]
        if unit in UNITS_AT[stage]
    ]
    if not downs:
        raise Mistake("That `unit` never takes the field at that `stage`.", "Change one of them.")
    return bounds, list(dict.fromkeys(downs))


def _listed(when: dict[str, Any], key: str) -> list[Any]:
    return values.as_list(when.get(key, []))


def _read_range(fact: Fact, value: Any) -> tuple[int, int]:
    what = f"`{field_name(fact.name)}`"
    if fact in FLAG_FACTS:
        holds = int(values.flag(value, what))
        return holds, holds
    if isinstance(value, list):
        if len(value) != 2:
            fix = "Write a range as [low, high], or give each value its own row."
            raise Mistake(f"{what} cannot be {quoted(value)}.", fix)
        value = {"min": value[0], "max": value[1]}
    elif not isinstance(value, dict):
        value = {"min": value, "max": value}
    values.mapping(value, what, ("min", "max"))

    def read(end: Any) -> int:
        if fact in URGENCY_FACTS:
            return int(values.word(end, what, words(Urgency)))
        return values.whole(end, what, *RANGES[fact])

    low, high = (
        read(value[end]) if end in value else default
        for end, default in zip(("min", "max"), ANY, strict=True)
    )
    if low > high:
        first, last = value["min"], value["max"]
        raise Mistake(f"{what} runs from {first} down to {last}.", f"Write [{last}, {first}].")
    return low, high


def _read_weights(call: Any) -> dict[str, float]:
    weights: dict[str, float] = {}
    for item in values.as_list(call):
        for pattern, weight in item.items() if isinstance(item, dict) else [(item, "1")]:
            if pattern in ("tag", "family"):
                cause = f"`{pattern}: ...` with a space reads as a weight."
                raise Mistake(cause, f"Write `{pattern}:NAME`, with no space.")
            name = values.name(pattern, "A call")
            if name.isdigit() and weight is None:
                raise Mistake(f"{name} stands alone among the weights.", values.DECIMAL_COMMA)
            share = values.number(weight, f"The weight of {name}", 0, 1e6)
            weights[name] = weights.get(name, 0) + share
    if not any(weights.values()):
        raise Mistake("This row calls nothing.", "Give it a call with a weight above 0.")
    return weights


def _clock_rows(
    bounds: Bounds, when: dict[str, Any], downs: list[CallContext], weights: dict[str, float]
) -> list[CallRow]:
    for tempo in weights:
        values.word(tempo, "A call on the clock page", TEMPOS)
    calls = {tempo: weight for tempo, weight in weights.items() if weight}
    if "stage" not in when:
        return [CallRow(bounds, calls)]
    return [CallRow(bounds | down.bounds, calls) for down in downs]


def matching(pattern: str, plays: list[Play]) -> list[Play]:
    kind, _, name = (part.strip() for part in pattern.partition(":"))
    if kind == "tag":
        return [play for play in plays if name in play.tags]
    if kind == "family":
        return [play for play in plays if name == play.family]
    return [play for play in plays if fnmatchcase(play.id, pattern)]


def _share(
    weights: dict[str, float], plays: list[Play], down: CallContext, strict: bool
) -> dict[str, float]:
    calls: dict[str, float] = {}
    for pattern, weight in weights.items():
        matched = matching(pattern, plays)
        picked = down.pick(matched)
        if strict and not matched:
            known = [play.id for play in plays]
            known += [f"tag:{tag}" for play in plays for tag in play.tags]
            known += [f"family:{play.family}" for play in plays if play.family]
            cause = f"No play on {PAGES[down.side]} matches {quoted(pattern)}."
            raise Mistake(cause, suggest(pattern, known))
        if strict and not picked:
            where = f"at stage {plain(down.stage.name)}"
            where += f" against unit {plain(down.unit.name)}" if down.side == DEFENSE else ""
            cause = f"{matched[0].id}, of unit {plain(matched[0].unit.name)}, cannot be called"
            raise Mistake(f"{cause} {where}.", "Change the call, or the row's `stage` or `unit`.")
        for play in picked if weight else ():
            calls[play.id] = calls.get(play.id, 0) + weight / len(picked)
    return calls


def _catch_alls(side: int, plays: list[Play]) -> list[CallRow]:
    """Rows that answer whatever is left, ending with one that needs no kick."""

    def row(bounds: Bounds, chosen: Iterable[Play]) -> CallRow:
        return CallRow(bounds, dict.fromkeys((play.id for play in chosen), 1.0))

    if side == OFFENSE:
        kicks = (Stage.KICKOFF, "kickoff"), (Stage.KICKOFF, "onside"), (Stage.TRY, "field-goal")
        downs = [(CallContext(side, stage, UNITS_AT[stage][-1]), tag) for stage, tag in kicks]
        rows = [row(down.bounds, down.pick(matching(f"tag:{tag}", plays))) for down, tag in downs]
    else:
        rows = [
            row({Fact.UNIT: (int(unit), int(unit))}, (p for p in plays if p.unit == unit))
            for unit in (Unit.KICKOFF, Unit.PUNT, Unit.FIELD_GOAL)
        ]
    rows.append(row({}, (play for play in plays if not play.special)))
    return [each for each in rows if each.calls]
