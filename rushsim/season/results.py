"""What a finished game does to the league."""

from collections import Counter
from collections.abc import Sequence

from rushsim.reports.box_score import box_score
from rushsim.reports.play_by_play import Teams
from rushsim.reports.rows import Row
from rushsim.runs.tables.lineups import shirt_of, team_of
from rushsim.season.leaders import Performance, best_of, counts_of, performances
from rushsim.season.league import Counts, Fixture, League, Title
from rushsim.season.records import enter_game, enter_season, longest_plays
from rushsim.season.schedule import next_round
from rushsim.season.standings import standings_of


def _added(total: Counts, more: Counts) -> Counts:
    counts = Counter(total)
    counts.update(more)  # `+` would drop a loss of yards
    return dict(counts)


def enter_result(league: League, game: Fixture, rows: Sequence[Row], teams: Teams) -> None:
    """`game` is the league's own. The last of a round also draws the next, or gives the title."""
    box = box_score(rows, teams)
    game.score, game.overtime = box.score, any(row["qtr"] > 4 for row in rows)
    league.plays += len(rows)
    players = {}
    for player_id, counts in counts_of(box).items():
        team = game.teams[team_of(player_id)]
        player = next(p for p in league.franchises[team].players if p.number == shirt_of(player_id))
        players[player_id] = Performance(team, player, counts)
        if game.stage == "regular":
            player.season = _added(player.season, counts)
            player.career = _added(player.career, counts)
    for player_id, name, yards in longest_plays(rows):
        counts = players[player_id].counts
        counts[name] = max(counts.get(name, 0), yards)
    winners = (each for each in players.values() if game.winner in (None, each.team))
    game.star = best_of(winners, league)
    game.news = enter_game(league, game, box, list(players.values()))
    if league.week is None:
        if game.stage == "regular":
            game.news += enter_season(league)
        league.fixtures += next_round(league)
    if game.stage == "final":
        league.titles.append(_title(league, game))


def _title(league: League, final: Fixture) -> Title:
    champion, lines = final.winner, standings_of(league)
    assert champion is not None
    return Title(
        year=league.year,
        champion=champion,
        runner_up=final.opponent_of(champion),
        score=final.score_for(champion),
        most_valuable=best_of(performances(league), league),
        order=[line.team for line in lines],
        marks=[line.mark for line in sorted(lines, key=lambda line: line.team)],
    )
