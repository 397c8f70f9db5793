"""Dice that roll what a test tells them to."""

from click_counter.engine.dice import Dice


class Scripted(Dice):
    def __init__(self, *script):
        super().__init__()
        self.script = list(script)

    def between(self, low, high):
        self.rolls += 1
        roll = self.script.pop(0)
        assert low <= roll <= high, f"scripted {roll} is outside {low}..{high}"
        return roll
