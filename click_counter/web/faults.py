"""Unexpected exceptions: each is logged and told to the player, and play goes on."""

import traceback
from collections.abc import Callable
from typing import ParamSpec

P = ParamSpec("P")

_reporters: list[Callable[[Exception], None]] = []


def report_to(reporter: Callable[[Exception], None]) -> None:
    _reporters.append(reporter)


def report(error: Exception) -> None:
    traceback.print_exception(error)
    for reporter in _reporters:
        reporter(error)


def guarded(function: Callable[P, object]) -> Callable[P, None]:
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            function(*args, **kwargs)
        except Exception as error:  # one uncaught exception would end the loop in silence
            report(error)

    return run
