"""Values for the way in which the call sheets play, and the cache that keeps all such work."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from rushsim import __version__
from rushsim.coach.arrays import Floats, Ints, Model, picked
from rushsim.engine.model.units import DEFENSE, NOBODY, OFFENSE
from rushsim.engine.version import engine_version, source_version
from rushsim.playbook import DEFAULT_TEAMS, CompiledBook, compile_book, load_team
from rushsim.playbook.names import fingerprint_of
from rushsim.training.dependencies import note
from rushsim.training.model_cache import read_model, write_model
from rushsim.training.scout import Scout
from rushsim.values.endgame import ENDGAME, fit_endgame
from rushsim.values.odds import Choice, Odds, choice_of, plays_by_choice
from rushsim.values.outcomes import CODES
from rushsim.values.sampling import (
    CONTEXTS,
    DISTANCES,
    Sampler,
    at_zone_edges,
    chances,
    contexts,
    distance_class,
    estimate,
    frequencies,
)
from rushsim.values.tables import work_out
from rushsim.values.values import Values

Source = Scout | CompiledBook | None

PLAYS = {False: 300_000, True: 16_000}  # by whether it is quick
KICKS = {False: 20_000, True: 2_000}
ENDGAMES = {False: 3_000, True: 0}  # of each half
GAMBLE_WEIGHT = 8  # a last down that is played out is rare, and much hangs on it


def scout_for(source: Source, quick: bool) -> Scout:
    """A quick answer is for two ordinary teams, so that all teams can share it."""
    scout = source if isinstance(source, Scout) else Scout(source or compile_book())
    book = scout.book
    if quick:
        team = load_team(DEFAULT_TEAMS[0])
        book = CompiledBook(book.playbooks, (team, team), book.rules, book.tuning)
    return replace(scout, book=book)


def teams_of(book: CompiledBook) -> range:
    """The offenses that must be worked out: one, if the teams and their playbooks are alike."""
    is_alike = all(a.fingerprint == b.fingerprint for a, b in (book.playbooks, book.teams))
    return range(1 if is_alike else 2)


def cached(scout: Scout, name: str, quick: bool, build: Callable[[], Model]) -> Model:
    for use in (["rules"], ["playbook", 0], ["playbook", 1]):  # for a piece that is built on this
        note(*use)
    versions = __version__, engine_version(), source_version(Path(__file__).parent)
    key = fingerprint_of(name, versions, scout.book.fingerprint, quick)
    if scout.fresh or (model := read_model(name, key)) is None:
        write_model(name, key, model := build())
    return model


def odds_of(
    book: CompiledBook, plays: list[Floats], specials: list[tuple[Floats, float]], ticks: Floats
) -> Odds:
    """From each page's odds of runs and passes, and what `Sampler.specials` gave for it."""
    durations = np.tile(ticks, (len(Choice), 1))
    durations[Choice.KNEEL] = max(kneel for _, kneel in specials)
    return Odds(book, chances(np.array(plays)), np.array([each for each, _ in specials]), durations)


def arrays_of(odds: Odds, habits: Ints) -> Model:
    own = {"play odds": odds.plays, "special odds": odds.specials, "play ticks": odds.ticks}
    return own | work_out(odds, habits)


def choices_made(book: CompiledBook, survey: Floats) -> Ints:
    """By state: the choice that is most often made in a survey of the offense."""
    choices = [choice_of(play) or Choice.PLAY for play in book.plays]
    most: Ints = (survey @ np.eye(len(Choice))[choices]).argmax(axis=1)
    return most


def _sheet_odds(sampler: Sampler, habits: Ints, count: int) -> tuple[Floats, Floats]:
    """Of runs and passes as the sheets call them, by state, and their ticks."""
    grid, states = sampler.grid, sampler.grid.situations[: sampler.grid.downs]
    # A sheet has calls of its own for the last downs on which it does not kick.
    is_gamble = (states["down"] == grid.rules.downs) & (habits[: grid.downs] == Choice.PLAY.value)
    shape, kinds = (CONTEXTS, len(DISTANCES) + 1, 3), np.where(is_gamble, 2, states["down"] == 1)
    cells = np.ravel_multi_index((contexts(grid), distance_class(states), kinds), shape)
    shares = frequencies(grid) * np.where(
        is_gamble & (states["to_go"] <= DISTANCES[1]), GAMBLE_WEIGHT, 1
    )
    drawn = sampler.rng.choice(grid.downs, count, p=shares / shares.sum())
    situations = sampler.situations(drawn)
    usual = plays_by_choice(sampler.book)[sampler.team, Choice.PLAY]
    calls = sampler.ask(situations)
    # Where a sheet kicks, it says nothing of what it would call: take what it does a down earlier.
    if len(kicks := np.flatnonzero(~usual[calls[:, OFFENSE]])):
        earlier = picked(situations, kicks)
        earlier["down"] = np.maximum(earlier["down"] - 1, 1)
        again = sampler.ask(earlier)[:, OFFENSE]
        again = np.where(usual[again], again, sampler.rng.choice(np.flatnonzero(usual), len(kicks)))
        calls[kicks, OFFENSE], calls[kicks, DEFENSE] = again, NOBODY
    counts, ticks = sampler.run(
        "Valuing plays",
        at_zone_edges(situations),
        calls[:, OFFENSE],
        calls[:, DEFENSE],
        cells[drawn],
        int(np.prod(shape)),
    )
    return estimate(counts.reshape(*shape, CODES)).reshape(-1, CODES)[cells], ticks


def learn_values(source: Source = None, quick: bool = False) -> Values:
    """What situations are worth when both teams call their plays from their call sheets.

    `source` is a coach's scout or a compiled book. The result is cached.
    """
    scout = scout_for(source, quick)

    def build() -> Model:
        samplers = [Sampler(scout, team, name="sheets") for team in teams_of(scout.book)]
        surveys = (each.survey(np.arange(each.grid.size), OFFENSE) for each in samplers)
        habits = np.array([choices_made(scout.book, survey) for survey in surveys])
        found = (_sheet_odds(*each, PLAYS[quick]) for each in zip(samplers, habits, strict=True))
        plays, ticks = zip(*found, strict=True)
        specials = [each.specials(KICKS[quick]) for each in samplers]
        arrays = arrays_of(odds_of(scout.book, list(plays), specials, ticks[0]), habits)
        if count := ENDGAMES[quick]:
            arrays[ENDGAME] = fit_endgame(scout, Values(arrays, scout.book).expected_points, count)
        return arrays

    return Values(cached(scout, "values", quick, build), scout.book)
