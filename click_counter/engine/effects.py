"""Things that are bought once and then have an effect: enhancements, promotions and perks."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

ENHANCEMENT_EFFECTS = (
    "click-money",
    "idle-money",
    "lose-hunger",
    "lose-happiness",
    "recover-hunger",
    "recover-happiness",
)
PERK_EFFECTS = (
    "earnings",  # these six are fractions: 0.25 is a quarter more
    "presses",
    "companions",
    "storm-worth",
    "mission-pay",
    "prizes",
    "per-achievement",  # a fraction more of everything for each achievement
    "head-start",  # Multipliers that a run begins with
    "away-hours",
    "keep-crew",  # the crew's enhancements outlast a Calamity
    "auto-multipliers",
    "auto-companions",
    "auto-upgrades",
)
PROMOTION_GAIN = 2

Totals = defaultdict[str, Decimal]


class Effect(NamedTuple):
    type: str
    value: Decimal

    @property
    def helps_crew(self) -> bool:
        return self.type.startswith(("lose-", "recover-"))


class Enhancement(NamedTuple):
    id: str
    name: str
    description: str
    price: Decimal
    effect: Effect


class Promotion(NamedTuple):
    """Doubles what one kind of Companion earns."""

    id: str
    name: str
    description: str
    price: Decimal
    kind: str
    needs: int  # how many of the kind must be owned first


class Perk(NamedTuple):
    id: str
    name: str
    description: str
    price: int  # in Clout
    effect: Effect


def add_up(rows: Iterable[Enhancement | Perk]) -> Totals:
    totals: Totals = defaultdict(Decimal)
    for row in rows:
        totals[row.effect.type] += row.effect.value
    return totals
