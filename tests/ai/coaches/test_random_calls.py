import numpy as np

import rushsim


def test_it_calls_every_scrimmage_play_about_equally_and_still_kicks():
    book = rushsim.compile_book()
    coaches = [rushsim.prepare_coach("random", book, team) for team in (0, 1)]
    match = rushsim.Match(book, *coaches, 32)
    match.play(rushsim.game_starts(book, np.arange(32)))
    plays = match.take_log().plays
    early = np.isin(plays["situation"]["down"], [1, 2, 3])
    for side in (0, 1):
        counts = np.bincount(plays["calls"]["called"][early, side], minlength=len(book.ids))
        usual = np.array([play.side == side and not play.special for play in book.plays])
        assert not counts[~usual].any()
        assert counts[usual].max() < 2 * counts[usual].min()
    assert rushsim.PlayType.PUNT in plays["outcome"]["play_type"]
