from tests.window.figures import paired_yards


def test_on_the_same_dice_a_quick_player_outruns_one_who_touches_nothing(user):
    idle, built_in = paired_yards(user, "runs", 6, skilled=False)
    assert idle.tolist() == built_in.tolist()
    his, built_in = paired_yards(user, "runs", 60)
    assert his.mean() > 1.15 * built_in.mean()
