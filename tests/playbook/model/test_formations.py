import pytest


def rewrite(folder, name, old, new):
    text = (folder.path / f"formations/{name}.yaml").read_text()
    assert old in text
    return folder.write(f"formations/{name}.yaml", text.replace(old, new))


@pytest.mark.parametrize(
    ("name", "old", "new", "line", "said"),
    [
        ("ace", "[0, -7]", "[0, 7]", 5, "RB is offside"),
        ("base", "[2, 1]", "[2, -1]", 4, "RE is offside"),
        ("ace", "[0, -7]", "[0, -4.2]", 6, "FB stands on top of RB"),
        ("ace", "[14, -1]", "[44, -1]", 10, "RWR's `at` must be at most 31.5"),
        ("ace", "[0, -7]", "[nan, -7]", 5, "finite"),
        ("ace", "[0, -7]", "[0, -7,5]", 5, "Decimals take a point"),
        ("ace", "position: RB", "position: HB", 5, "Choose from QB, RB"),
        ("ace", "position: RB", "position: RB, ovre: L1", 5, "Did you mean over?"),
        ("ace", "position: OL", "position: TE", 2, "7 eligible receivers"),
        ("ace", "  RB: {at: [0, -7], position: RB}\n", "", 2, "7 players"),
        ("ace", "  RB:", "  qb:", 5, "given twice, first on line 4"),
        ("ace", "side: offense", "", 2, "`side` is missing"),
    ],
)
def test_a_bad_formation_is_one_problem(folder, name, old, new, line, said):
    rewrite(folder, name, old, new)
    problem = folder.problem()
    assert problem.line == line
    assert said in str(problem)


def test_a_mirrored_formation_swaps_hands(folder):
    rewrite(folder, "ace", "FB: {at: [0, -4], position: FB}", "RTE: {at: [3, -1], position: TE}")
    for name in ("dive", "hook"):
        folder.offense(name, FB=None, RTE="[route: hook]")
    folder.write("formations/ace-left.yaml", "mirror: ace")
    folder.write("offense/ace-left/hook.yaml", "mirror: ace/hook")
    book = folder.load()
    spots = dict(
        zip(*(getattr(book.formations["ace-left"], n) for n in ("roles", "spots")), strict=True)
    )
    assert (spots["LTE"], spots["LWR"], spots["RB"]) == ((-3, -1), (-14, -1), (0, -7))
    assert book.plays["ace-left/hook"].plans["LTE"].steps[0].acts[-1].across == -6


def test_a_formation_may_be_named_by_a_number(folder):
    folder.write("formations/23.yaml", "mirror: base")
    folder.write("formations/32.yaml", "mirror: 23")
    folder.write("defense/32/man.yaml", "mirror: base/man")
    assert folder.load().select(32, "defense") == ["32/man"]
