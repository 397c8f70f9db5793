"""What an action gives back: the events it caused, or the reason it changed nothing.

Events and content rows are `NamedTuple`s: frozen like a frozen dataclass, and several times
cheaper to define while the page starts. Tell events apart by type, never by equality.
"""

from typing import NamedTuple

Event = object


class Outcome(NamedTuple):
    """Truthy when the action happened."""

    events: tuple[Event, ...] = ()
    refusal: str = ""

    def __bool__(self) -> bool:
        return not self.refusal


def happened(*events: Event) -> Outcome:
    return Outcome(events)


def refused(reason: str) -> Outcome:
    return Outcome(refusal=reason)
