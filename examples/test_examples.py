"""Checks the examples against the program that $SNAKE names."""

import json
import multiprocessing
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import snake_env
from gymnasium.utils.env_checker import check_env

SNAKE = os.environ["SNAKE"]
UP, RIGHT, DOWN, LEFT = range(4)
# Only a hang takes this many seconds.
PATIENCE = 60


def towards_food(grid):
    """A policy that takes the free step which is nearest to a food."""
    head, foods = np.argwhere(grid == snake_env.HEAD)[0], np.argwhere(grid == snake_env.FOOD)

    def cost(action):
        cell = (head + [(-1, 0), (0, 1), (1, 0), (0, -1)][action]) % grid.shape
        is_blocked = grid[tuple(cell)] not in (snake_env.FLOOR, snake_env.FOOD)
        return is_blocked, min(abs(foods - cell).sum(axis=1), default=0)

    return min(range(4), key=cost)


def play(env, policy, seed=None):
    """The observations and the rewards of one episode."""
    grids, rewards, is_over = [env.reset(seed=seed)[0]], [], False
    while not is_over:
        grid, reward, terminated, truncated, _ = env.step(policy(grids[-1]))
        grids.append(grid)
        rewards.append(reward)
        is_over = terminated or truncated
    return grids, rewards


def first_state(*options):
    done = subprocess.run([SNAKE, "bot", *options], input="", check=True, capture_output=True, text=True)
    return json.loads(done.stdout)


class Examples(unittest.TestCase):
    def make(self, **options):
        return self.enterContext(gymnasium.make("Snake-v0", program=SNAKE, **options))

    def test_the_environment_passes_the_checker_without_a_warning(self):
        with warnings.catch_warnings():
            warnings.simplefilter("error", UserWarning)
            check_env(self.make().unwrapped)
            check_env(self.make(twists=["keys", "shields"], rivals=["easy"], render_mode="rgb_array").unwrapped)

    def test_going_straight_eats_and_then_crashes_game_after_game(self):
        env = self.make()
        for seed in (3, None):
            grid, _ = env.reset(seed=seed)
            self.assertEqual([(grid == part).sum() for part in (snake_env.HEAD, snake_env.BODY)], [1, 2])
            rewards = [0.0]
            while rewards[-1] >= 0:
                _, reward, terminated, _, _ = env.step(RIGHT)
                rewards.append(reward)
            self.assertTrue(terminated and 1.0 in rewards)

    def test_a_game_that_runs_out_of_ticks_is_truncated(self):
        env = self.make(max_ticks=1)
        env.reset()
        self.assertEqual(env.step(RIGHT)[2:4], (False, True))

    def test_neighbouring_seeds_share_no_game_and_each_repeats_its_own(self):
        def games(seed):
            env = self.make(level="zen", max_ticks=1)
            return [play(env, lambda _: RIGHT, seed)[0][0].tobytes() for seed in (seed, None, None)]

        self.assertEqual(len({*games(1), *games(2), *games(3)}), 9)
        self.assertEqual(games(1), games(1))

    def test_a_chosen_seed_is_the_commands_own(self):
        grid, _ = self.make(level="zen").reset(seed=5)
        [[x, y]] = first_state("--level=zen", "--seed=5")["food"]
        self.assertEqual(grid[y, x], 3)

    def test_a_forked_process_does_not_hold_up_a_reset(self):
        env = self.make()
        env.reset()
        worker = multiprocessing.get_context("fork").Process(target=time.sleep, args=[PATIENCE])
        worker.start()
        env.reset()
        worker.join(0.1)
        self.assertTrue(worker.is_alive())
        worker.kill()
        worker.join()

    def test_a_forked_copy_leaves_its_parents_game_alone(self):
        env = self.make(max_ticks=2)
        play(env, lambda _: RIGHT)

        def borrow():
            env.reset()
            env.step(UP)
            env.close()

        worker = multiprocessing.get_context("fork").Process(target=borrow, daemon=True)
        worker.start()
        worker.join(PATIENCE)
        self.assertEqual(worker.exitcode, 0)
        self.assertEqual(env.reset()[1]["tick"], 0)
        self.assertEqual(env.step(RIGHT)[4]["tick"], 1)

    def test_each_twists_things_are_observed(self):
        expected = {
            "stones": {snake_env.FOOD, snake_env.STONE},
            "crates": {snake_env.CRATE, snake_env.TARGET},
            "keys": {snake_env.LOCK, snake_env.KEY},
            "poison": {snake_env.FOOD, snake_env.TOADSTOOL},
            "mirror": {snake_env.FOOD, snake_env.IMAGE},
            "squeeze": {snake_env.FOOD, snake_env.MARK},
        }
        for twist, values in expected.items():
            with self.subTest(twist):
                grids, _ = play(self.make(level="classic", twists=[twist], max_ticks=150), towards_food, seed=1)
                self.assertLessEqual(values, set(np.unique(grids)))
                self.assertEqual(snake_env.FOOD in grids[0], snake_env.FOOD in values)

    def test_every_kind_of_thing_in_the_rules_has_a_value(self):
        rules = Path(__file__).parents[1].joinpath("docs/rules.md").read_text(encoding="utf-8")
        table = rules.split("| name | rule | things |")[1].split("\n\n")[0]
        last_column = "".join(re.findall(r"([^|]*)\|$", table, re.MULTILINE))
        self.assertCountEqual(re.findall(r"`(\w+)`", last_column), [*snake_env.UNDER_FOOD, *snake_env.OVER_FOOD])

    def test_a_shield_shows_its_closed_sides_in_the_observation_and_the_picture(self):
        env = self.make(twists="shields", render_mode="rgb_array")
        for seed in range(6):
            [shield] = first_state("--level=arcade", "--twist=shields", f"--seed={seed}")["things"]
            (x, y), size = shield["cell"], snake_env.CELL_PIXELS
            grid, _ = env.reset(seed=seed)
            tile = env.render()[y * size : (y + 1) * size, x * size : (x + 1) * size]
            middle = size // 2
            edges = {"up": (0, middle), "right": (middle, -1), "down": (-1, middle), "left": (middle, 0)}
            for bit, (side, pixel) in enumerate(edges.items()):
                self.assertEqual(bool((grid[y, x] - 16) >> bit & 1), side in shield["sides"])
                self.assertEqual(tuple(tile[pixel]) != snake_env.COLOURS[snake_env.FOOD], side in shield["sides"])

    def test_a_bonus_is_observed(self):
        level = Path(self.enterContext(tempfile.TemporaryDirectory()), "bonus.toml")
        level.write_text("bonus = true\nmap = '''\n>*****......\n" + "............\n" * 5 + "'''")
        grids, _ = play(self.make(level=str(level), max_ticks=6), lambda _: RIGHT, seed=1)
        self.assertEqual([snake_env.BONUS in grid for grid in (grids[4], grids[5])], [False, True])

    def test_an_episode_ends_with_its_own_crash_while_the_rivals_play_on(self):
        env = self.make(rivals=["hard", "hard"])
        for seed in (1, None, None):
            grids, rewards = play(env, lambda _: UP, seed)
            self.assertEqual([(grid == snake_env.RIVAL_HEAD).sum() for grid in (grids[0], grids[-1])], [2, 2])
            self.assertEqual((rewards[-1], rewards.count(-1)), (-1, 1))

    def test_outliving_a_rival_is_rewarded(self):
        level = Path(self.enterContext(tempfile.TemporaryDirectory()), "trap.toml")
        level.write_text("map = '''\n########\n#>....*#\n#......#\n########\n#.<o####\n########'''")
        _, rewards = play(self.make(level=str(level), rivals=["easy"]), lambda _: RIGHT, seed=1)
        self.assertEqual(rewards, [0, 1])

    def test_a_watched_policy_plays_the_game_that_it_plays_in_the_environment(self):
        grids, _ = play(self.make(twists=["stones"], max_ticks=200), towards_food, seed=4)
        script = "import snake_env, test_examples as t; snake_env.watch(lambda g: print(g.sum()) or t.towards_food(g))"
        options = ["--level=arcade", "--twist=stones", "--seed=4", "--max-ticks=200"]
        with subprocess.Popen([SNAKE, "bot", *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            pipes = {"stdin": game.stdout, "stdout": game.stdin, "stderr": subprocess.PIPE}
            bot = subprocess.run([sys.executable, "-Bc", script], cwd=Path(__file__).parent, check=True, **pipes)
        self.assertEqual([int(line) for line in bot.stderr.split()], [grid.sum() for grid in grids[:-1]])

    def test_a_watching_bot_is_the_snake_in_its_own_seat(self):
        state = first_state("--snakes=2", "--level=arena-open") | {"you": 1}
        grid = snake_env.observe(snake_env.draw_scenery(state), state)
        heads = [snake["body"][0] for snake in state["snakes"]]
        self.assertEqual([grid[y, x] for x, y in heads], [snake_env.RIVAL_HEAD, snake_env.HEAD])

    def test_the_greedy_bot_scores_in_each_game_of_a_series(self):
        bot = [sys.executable, Path(__file__).with_name("greedy_bot.py")]
        series = [SNAKE, "bot", "--seed", "7", "--games", "3"]
        done = subprocess.run([*bot, *series], check=True, capture_output=True, text=True)
        scores = [int(score) for score in re.findall(r"^(\d+) points", done.stderr, re.MULTILINE)]
        self.assertEqual([score >= 50 for score in scores], [True] * 3)
