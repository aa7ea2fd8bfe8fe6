from dataclasses import replace
from importlib import metadata
from itertools import product

import numpy as np
import pygame
import pytest

from rushsim.coach.game_slots import WATCHER
from rushsim.coach.orders import Orders
from rushsim.engine.model.codes import Happening
from rushsim.errors import RushsimError
from rushsim.playbook import compile_book, load_playbook, load_team, shipped_teams
from rushsim.render import Renderer, clip_of, draw_diagram, installation, style
from rushsim.render.chalk import lines_of, receivers_of, stances
from rushsim.render.clip import ClipNote, ClipSwitch
from rushsim.render.motion import Moment
from rushsim.render.scene import landing_ticks
from rushsim.reports.titles import formation_title, formation_titles
from rushsim.sim.simulation import Simulation
from rushsim.sim.starts import Situation, play_starts
from tests.scene import CALLS, in_motion, passer, route, staged

SIZE = (640, 360)


@pytest.fixture(scope="module")
def book():
    return compile_book()


def played(book, offense, defense="2222/cover-2", /, **situation):
    simulation = Simulation(book, 1, frames=True)
    simulation.listen(WATCHER, whistle=True)
    simulation.start(play_starts(book, offense, defense, 0, situation=Situation(**situation)))
    simulation.advance()
    return replace(clip_of(book, simulation.games[0], simulation.frames[0]), text="Whistled.")


@pytest.mark.parametrize(
    ("plays", "situation"),
    [
        (("pro/post-go",), {}),
        (("power/toss-right",), {"offense": "away", "yardline": 97}),
        (("punt/punt", "punt-return/return"), {"yardline": 2}),
        (("kickoff/deep", "kick-return/middle"), {}),
        (("field-goal/kick", "field-goal-block/rush"), {"yardline": 80}),
    ],
)
def test_the_camera_keeps_the_ball_in_view(book, plays, situation):
    clip, renderer, surface = (
        played(book, *plays, **situation),
        Renderer(SIZE),
        pygame.Surface(SIZE),
    )
    for time in np.arange(0, clip.last_tick + 10, 0.5):
        moment = renderer.draw(surface, clip, time, 0.05, plans=(0, 1))
        if time <= clip.last_tick:
            assert surface.get_rect().collidepoint(renderer.pixel(*moment.ball))


def test_players_are_drawn_where_they_are_in_their_own_kit(book):
    for offense, attacker in product(("home", "away"), (0, 1)):
        clip, renderer = played(book, "pro/slants", offense=offense), Renderer((960, 540), attacker)
        picture = renderer.rgb_array(replace(clip, shirts=("",) * 16), 0)  # numbers hide jerseys
        assert (picture.shape, picture.dtype) == ((540, 960, 3), np.uint8)
        first = clip.frames[0]
        for i in (6, 7, 14, 15):  # receivers and safeties stand in the open
            x, y = map(round, renderer.pixel(first["x"][i], first["y"][i], 1.0))
            is_light = np.median(picture[y - 4 : y + 5, x - 2 : x + 3].mean(axis=2)) > 130
            assert is_light == bool(clip.team_of(i))
        goes_right = renderer.pixel(90, 0)[0] > renderer.pixel(10, 0)[0]
        assert goes_right == (clip.down.offense == attacker)
        assert renderer.ground_at(renderer.pixel(31, -12)) == pytest.approx((31, -12), abs=0.2)


def test_moments_pass_through_the_frames(book):
    clip = played(book, "pro/lead")
    np.testing.assert_allclose(Moment(clip, 12).x, clip.frames["x"][12])
    np.testing.assert_allclose(
        Moment(clip, 12.5).y, clip.frames["y"][12:14].mean(axis=0), atol=1e-5
    )
    assert Moment(clip, 1000).x == pytest.approx(Moment(clip, 100).x, abs=0.01)


def test_a_body_turns_the_short_way_and_backpedals_when_it_moves_against_its_facing(book):
    clip = played(book, "pro/slants")
    frames, angles = clip.frames, np.radians([170, -170])
    frames["face_x"][5:7, 14], frames["face_y"][5:7, 14] = np.cos(angles), np.sin(angles)
    for vx, pose in ((3, "backpedal"), (-3, "jog")):
        frames["vx"][5:7, 14], frames["vy"][5:7, 14] = vx, 0
        body = Moment(clip, 5.25).bodies()[14]
        assert (np.degrees(body.facing), body.pose) == (pytest.approx(175), pose)


def test_the_landing_mark_is_where_the_kick_is_caught(book):
    clip = played(book, "punt/punt", "punt-return/return")
    tick, heights = clip.happened(Happening.PUNT).tick + 5, clip.frames["ball_z"]
    down = tick + np.argmax(heights[tick:] < 1.5)
    assert tick + landing_ticks(heights[tick], heights[tick + 1] - heights[tick]) == pytest.approx(
        down, abs=1
    )


def test_beliefs_and_switches_appear_at_their_tick(book):
    clip = played(book, "pro/slants")
    note = ClipNote(3, 0, "", (("2222/cover-2", 0.9), ("2222/robber", float("nan"))))
    switch = ClipSwitch(6, 0, (0, 1, 2), book.playbooks[0].play("pro/draw"))

    def picture(time, **parts):
        surface = pygame.Surface(SIZE)
        Renderer(SIZE).broadcast(surface, replace(clip, **parts), time, insight=True)
        return pygame.image.tobytes(surface, "RGB")

    assert picture(2, notes=[note]) == picture(2)
    assert picture(3, notes=[note]) != picture(3)
    assert picture(5, switches=[switch]) == picture(5)
    assert picture(6, switches=[switch]) != picture(6)


def test_a_switch_to_several_plays_at_once_is_shown_as_such(book):
    simulation = Simulation(book, 1, frames=True)
    simulation.listen(WATCHER, ticks=[3], whistle=True)
    simulation.start(play_starts(book, "pro/lead", "23/pinch", 0))
    simulation.advance()
    orders = Orders(simulation.views(0, [0]))
    orders.switch("pro/slants", ["QB", "RB"])
    orders.switch("pro/curls", "LWR")
    simulation.give(orders)
    for _ in ("just ordered", "at the whistle"):
        switches = clip_of(book, simulation.games[0], simulation.frames[0]).switches
        assert {s.play.name: s.slots for s in switches} == {"slants": (0, 1), "curls": (6,)}
        simulation.advance(WATCHER)


def test_any_two_teams_differ_in_lightness_and_numbers_stand_out():
    for teams in product(map(load_team, shipped_teams()), repeat=2):
        home, away = style.kits(teams)
        for dark, light in (
            (home.jersey, away.jersey),
            (home.jersey, home.numbers),
            (away.numbers, away.jersey),
        ):
            assert style.brightness(light) - style.brightness(dark) > 0.5


def test_every_play_has_a_diagram_that_stays_in_its_area(book):
    area, pictures = pygame.Rect(10, 10, 290, 200), set()
    for play in book.plays:
        surface = pygame.Surface((310, 220))
        board = draw_diagram(surface, area, play)
        assert all(area.collidepoint(board.pixel(spot)) for spot in stances(play.lineup))
        pictures.add(pygame.image.tobytes(surface, "RGB"))
        surface.fill("black", area)
        assert not pygame.surfarray.array3d(surface).any()
    assert len(pictures) >= len(book.plays) - 1  # a kneel looks like a spike


def test_a_diagram_has_a_route_for_each_receiver_and_a_zone_for_each_dropper(book):
    for play in book.plays:
        lines = lines_of(play, stances(play.lineup))
        for slot, plan in enumerate(play.plans.values()):
            verbs, own = (
                {step.verb for step in plan.steps},
                [line for line in lines if line.slot == slot],
            )
            assert "route" not in verbs or any(line.kind == "route" for line in own)
            assert "zone" not in verbs or any(line.radius for line in own)


@pytest.mark.parametrize("text", ["", "\0", "\u200b", "<b>%{x}</b>", "日本 🏈\n" * 9999])
def test_any_text_is_one_line_within_its_room(text):
    image = style.lettering(text, 14, style.WHITE, "Bold", 60)
    assert image.width <= 61
    assert image.height < 28


def test_having_both_pygames_is_explained(monkeypatch):
    monkeypatch.setattr(metadata, "version", lambda name: "2.6.1")
    with pytest.raises(RushsimError, match="pip uninstall pygame pygame-ce"):
        installation.check_pygame()


@pytest.mark.parametrize("end", [pygame.quit, pygame.font.quit])
@pytest.mark.parametrize("starts_again", [False, True])
def test_fonts_outlive_a_quit_of_pygame(end, starts_again):
    before = style.font(20).size("Hut")
    end()
    if starts_again:
        pygame.font.init()
    assert style.font(20).size("Hut") == before


def test_motion_is_a_line_of_its_own_and_the_plan_goes_on_from_its_end():
    play = staged(*in_motion()).plays[CALLS[0]]
    motion, run = lines_of(play, play.lineup.spots)
    assert (motion.kind, motion.points) == ("motion", ((15, -1.5), (4, -3.5)))
    assert (run.kind, run.points[0]) == ("run", (4, -3.5))


def test_a_mark_is_drawn_to_any_of_five_receivers():
    five = {f"W{y}": ("WR", [y, -1], "wait") for y in (3, 8, 14, 20, 26)}
    marks = {mark: ("CB", [k, 5], f"{{cover: {mark}}}") for k, mark in enumerate(("L3", "R2"))}
    offense, defense = map(staged(passer() | five, marks).plays.get, CALLS)
    lines = lines_of(defense, defense.lineup.spots, receivers_of(offense.lineup))
    assert [line.points[-1] for line in lines] == [(14, -1), (20, -1)]


def test_a_diagram_is_wide_enough_for_a_route_to_the_sideline():
    play = staged(passer() | {"WR": route("WR", [20, -1], [30, 8])}, {}).plays[CALLS[0]]
    narrow = replace(play, lineup=replace(play.lineup, stances=play.lineup.stances[:2] * 4))
    area = pygame.Rect(0, 0, 290, 200)
    assert area.collidepoint(draw_diagram(pygame.Surface(area.size), area, narrow).pixel((30, 8)))


def test_the_camera_is_close_on_a_run_and_shows_every_receiver_on_a_pass(book):
    renderer, surface = Renderer(SIZE), pygame.Surface(SIZE)
    for play in ("pro/lead", "split/verticals"):
        clip = played(book, play)
        renderer.draw(surface, clip, 1, np.inf)
        men = renderer.placer.players
        line = [men[slot] for slot, at in enumerate(clip.plays[0].lineup.positions) if at == "OL"]
        if play == "pro/lead":  # a gap in the line is most of a man's height
            assert np.diff(sorted(man.bottom for man in line)).min() > 0.65 * line[0].height
        else:
            assert all(map(surface.get_rect().contains, men[:8]))


def test_formations_with_codes_for_names_get_footballs():
    formations = load_playbook("modern").formations
    coded = [replace(each, name=f"f{k}") for k, each in enumerate(formations.values())]
    titles = dict(zip(formations, map(formation_title, coded), strict=True))
    assert [titles[name] for name in ("power", "pro", "pistol", "gun", "trips", "2222", "23")] == [
        *("I-Form", "Split Backs", "Pistol", "Shotgun Twins", "Empty Trips"),
        *("Even Two-High", "Stack One-High"),
    ]
    twin = replace(formations["31"], name="31b")
    titles = formation_titles([*formations.values(), twin])
    assert (titles["gun"], titles["31b"]) == ("Gun", "Odd Two-High (31b)")
    assert len(set(titles.values())) == len(titles)
