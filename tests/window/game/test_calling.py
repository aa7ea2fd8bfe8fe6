import rushsim.testing
from rushsim.window.game.calling import call_pages


def test_the_suggested_defenses_answer_an_offense_that_goes_for_it_where_the_sheet_would_punt():
    views = rushsim.testing.make_views(
        1, "call", side="defense", offense="pro/lead", down=4, to_go=15
    )
    suggested = call_pages(views)["Suggested"]
    assert len(suggested) > 1
    assert not any(play.special for play in suggested)
