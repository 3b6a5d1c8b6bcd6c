"""Checks the examples against the program that $SNAKE names."""

import os
import re
import subprocess
import sys
import unittest
import warnings
from pathlib import Path

import gymnasium
import snake_env
from gymnasium.utils.env_checker import check_env

SNAKE = os.environ["SNAKE"]
RIGHT = snake_env.PRESSES.index("R")


class Examples(unittest.TestCase):
    def make(self, **options):
        return self.enterContext(gymnasium.make("Snake-v0", program=SNAKE, **options))

    def test_the_environment_passes_the_checker_without_a_warning(self):
        with warnings.catch_warnings():
            warnings.simplefilter("error", UserWarning)
            check_env(self.make().unwrapped)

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

    def test_the_greedy_bot_scores_in_each_game_of_a_series(self):
        bot = [sys.executable, Path(__file__).with_name("greedy_bot.py")]
        series = [SNAKE, "bot", "--seed", "7", "--games", "3"]
        done = subprocess.run([*bot, *series], check=True, capture_output=True, text=True)
        scores = [int(score) for score in re.findall(r"^(\d+) points", done.stderr, re.MULTILINE)]
        self.assertEqual([score >= 50 for score in scores], [True] * 3)
