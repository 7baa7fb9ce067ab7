"""The rules of the chase, by replaying keys."""

from dataclasses import replace

import pytest

from gfx.bonus.chase.chase_rules import Chase, Runner
from mazegen import Maze, MazeGenerator
from tests.bonus.support.players import ARROWS, at_random, clears, sensibly

N, E, S, W = ARROWS
KEYS = dict(zip("NESW", ARROWS))
# One corridor round a block of 10x1 cells. The player starts at 6,0.
RING = Maze.from_text("955555555553\naffffffffffa\nc55555555556\n")


def arcade(seed=1, **arguments):
    return MazeGenerator(21, 15, seed=seed, arcade=True,
                         **arguments).generate()


def on_ring(*ghosts, **arguments):
    chase = Chase(RING, **arguments)
    assert chase.player.cell == (6, 0)
    chase.ghosts = list(ghosts)
    return chase


def replay(chase, *script):
    """A letter in the script is a key, and a number is so many ticks."""
    for word in script:
        if isinstance(word, str):
            chase.steer(KEYS[word])
        else:
            for _ in range(word):
                chase.tick()
    return chase


def test_pellets_lie_everywhere_outside_the_house():
    chase = Chase(maze := arcade())
    assert chase.pellets == set(maze.cells()) - maze.house - {maze.spawn}
    assert chase.power_pellets == {(0, 0), (20, 0), (0, 14), (20, 14)}
    assert len({ghost.cell for ghost in chase.ghosts} & maze.house) == 4


def test_nothing_moves_before_the_first_key():
    chase, fresh = replay(Chase(arcade()), 500), Chase(arcade())
    assert (chase.player, chase.ghosts) == (fresh.player, fresh.ghosts)


def test_the_player_keeps_moving_and_eats_until_a_wall():
    chase = replay(on_ring(), "E", 40)
    assert (chase.player.cell, chase.score) == ((9, 0), 30)
    assert not chase.pellets & {(7, 0), (8, 0), (9, 0)}
    assert replay(chase, 200).player == Runner((11, 0), None, E)


def test_an_early_turn_is_taken_at_the_next_chance():
    assert replay(on_ring(), "E", 2, "S", 200).player.cell == (11, 2)


def test_the_player_turns_round_at_once():
    chase = replay(on_ring(), "E", 8, "W", 9)
    assert (chase.player.ahead, chase.score) == ((5, 0), 0)


@pytest.mark.parametrize("level", [1, 9])
def test_a_ghost_is_never_passed(level):
    for along in range(0, 1000, 7):
        ghost = Runner((9, 0), (8, 0), W, along)
        assert replay(on_ring(ghost, level=level), "E", 25).lives == 2


def test_a_ghost_behind_a_wall_is_harmless():
    assert not Runner((0, 0), (1, 0), E, 500).touches(
        Runner((0, 1), (1, 1), E, 500))


def test_being_caught_costs_a_life_and_keeps_the_pellets_eaten():
    chase = replay(on_ring(Runner((11, 1), (11, 0))), "E", 300)
    assert (chase.lives, chase.running) == (2, False)
    assert chase.player.cell == (6, 0) and (7, 0) not in chase.pellets


def test_the_last_life_ends_the_game():
    chase = replay(on_ring(Runner((9, 0), (8, 0), W), lives=1), "E", 50)
    caught = replace(chase.player)
    replay(chase, "E", 50)
    assert (chase.lives, chase.running, chase.player) == (0, False, caught)


def test_a_power_pellet_lets_the_player_eat_a_ghost():
    chase = replay(on_ring(Runner((6, 2), (7, 2), E)), "E", 2, "S", 64)
    assert chase.ghosts[0].frightened and chase.ghosts[0].heading == W
    assert chase.score == 4 * 10 + 50
    replay(chase, 15, "W", 60)
    assert chase.lives == 3 and chase.score > 200 + 140
    assert chase.ghosts[0].waiting and not chase.ghosts[0].frightened


def test_the_fright_passes():
    chase = replay(on_ring(Runner((0, 2), waiting=9999)), "E", 70)
    assert chase.ghosts[0].frightened
    assert not replay(chase, 8 * 60).ghosts[0].frightened


def test_a_tunnel_leads_to_the_other_side():
    chase = Chase(arcade(tunnels=1))
    chase.player, chase.ghosts = Runner((0, 7)), []
    assert replay(chase, "W", 15).player.cell == (20, 7)
    assert (20, 7) not in chase.pellets


def test_the_player_cannot_enter_the_house():
    chase = Chase(arcade())
    chase.player, chase.ghosts = Runner((10, 5), heading=S), []
    assert replay(chase, "S", 50).player.cell == (10, 5)


def test_the_last_pellet_clears_the_board():
    chase = on_ring()
    for way in "ESWNE":
        replay(chase, way, 150)
    assert (chase.cleared, chase.running) == (True, False)
    assert chase.score == 21 * 10 + 4 * 50


def test_ghosts_are_quicker_at_each_level_but_slower_than_the_player():
    games = [replay(on_ring(Runner((5, 2), (4, 2), W), level=level), "E", 9)
             for level in (1, 2, 99)]
    first, second, last = (game.ghosts[0].along for game in games)
    assert first < second < last < 9 * 80


def test_the_same_keys_give_the_same_game():
    games = [Chase(arcade(tunnels=2)) for _ in range(2)]
    for chase in games:
        clears(chase, at_random, 5)
    first, second = ((chase.score, chase.player, chase.ghosts, chase.pellets)
                     for chase in games)
    assert first == second and games[0].score


def test_skill_clears_the_first_board_and_luck_does_not():
    sensible, random = (
        sum(clears(Chase(arcade(seed)), player, seed) for seed in range(5))
        for player in (sensibly, at_random))
    assert sensible >= 4 and random == 0


@pytest.mark.parametrize("tiling", ["hex", "triangle", "round", "weave"])
def test_skill_clears_most_boards_of_every_tiling(tiling):
    boards = [MazeGenerator(13, 11, seed=seed, tiling=tiling).generate()
              for seed in range(3)]
    assert sum(clears(Chase(maze), sensibly, 0) for maze in boards) >= 2


@pytest.mark.parametrize("tiling", ["hex", "triangle", "round", "weave"])
def test_the_player_runs_on_as_straight_as_it_can(tiling):
    def way(cell, other):
        offset = complex(*maze.centre(other)) - complex(*maze.centre(cell))
        return offset / abs(offset)

    maze = MazeGenerator(9, 9, seed=1, tiling=tiling).generate()
    for cell, ahead in maze.edges():
        chase, heading = Chase(maze), way(cell, ahead)
        chase.player, chase.ghosts = Runner(cell), []
        chase.steer(heading)
        while chase.player.cell == cell:
            chase.tick()
        assert chase.player.cell == ahead
        cosines = {other: (way(ahead, other) / heading).real
                   for other in maze.neighbours(ahead)}
        best = max(cosines.values())
        assert (chase.player.ahead is None if best < 0.35
                else cosines[chase.player.ahead] > best - 0.01)


def test_a_ghost_on_a_bridge_does_not_catch_the_player_under_it():
    maze = MazeGenerator(20, 15, seed=1, tiling="weave").generate()
    (x, y), beyond = next((a, b) for a, b in maze.edges() if b[0] - a[0] == 2)
    chase = Chase(maze)
    chase.player = Runner((x, y))
    chase.ghosts = [Runner((x + 1, y), (x + 1, y + 1), S)]
    chase.steer(E)
    for _ in range(26):  # The way is twice as long as others.
        assert chase.player.cell == (x, y)
        chase.ghosts[0].along = 0
        chase.tick()
    assert (chase.player.cell, chase.lives) == (beyond, 3)
    assert (x + 1, y) in chase.pellets
