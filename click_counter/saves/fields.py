"""The parts that a save's schema is built from.

Each field turns one value into plain JSON and back. On the way back it checks type and range,
and raises `SaveError` naming the place of anything wrong.
"""

from collections.abc import Callable, Iterable
from decimal import Decimal, InvalidOperation
from typing import Any, Protocol

from click_counter.engine.dice import SEED_LIMIT, Dice
from click_counter.engine.names import name_problem, tidy_name

LARGEST_COUNT = 10**15
LARGEST_AMOUNT = Decimal("1e320")
_SMALLEST_AMOUNT = Decimal("1e-40")


class SaveError(ValueError):
    """A save can't be used. The message is for the player."""


def wrong(place: str, problem: str) -> SaveError:
    return SaveError(f"This save is damaged: {place} {problem}.")


class Field(Protocol):
    def dump(self, value: Any) -> object: ...
    def load(self, raw: object, place: str) -> Any: ...


class _Plain:
    """A field whose values are JSON already."""

    def dump(self, value: object) -> object:
        return value


class Whole:
    def __init__(self, low: int = 0, high: int = LARGEST_COUNT) -> None:
        self._low, self._high = low, high

    def dump(self, value: int) -> object:
        """A tally has no natural limit, so one that starts at the top stays there."""
        return min(value, self._high) if self._high >= LARGEST_COUNT else value

    def load(self, raw: object, place: str) -> int:
        if type(raw) is not int or not self._low <= raw <= self._high:
            raise wrong(place, f"must be a whole number from {self._low} to {self._high}")
        return raw


class Flag(_Plain):
    def load(self, raw: object, place: str) -> bool:
        if not isinstance(raw, bool):
            raise wrong(place, "must be true or false")
        return raw


class Choice(_Plain):
    """One of a fixed set of strings."""

    def __init__(self, options: Iterable[str]) -> None:
        self._options = frozenset(options)

    def load(self, raw: object, place: str) -> str:
        if not isinstance(raw, str) or raw not in self._options:
            raise wrong(place, "names something that this game doesn't have")
        return raw


class Row:
    """A row of content, stored as its id."""

    def __init__(self, table: Iterable[Any]) -> None:
        self._rows = {row.id: row for row in table}

    def dump(self, value: Any) -> object:
        return value.id

    def load(self, raw: object, place: str) -> Any:
        return self._rows[Choice(self._rows).load(raw, place)]


class Name(_Plain):
    """A name that a player chose."""

    def load(self, raw: object, place: str) -> str:
        # Tidied rather than compared: what counts as tidy moves with the Unicode version.
        if not isinstance(raw, str) or name_problem(name := tidy_name(raw)):
            raise wrong(place, "is not a usable name")
        return name


class Amount:
    """A `Decimal`, stored as a string so that no digit is lost."""

    def __init__(self, high: Decimal = LARGEST_AMOUNT) -> None:
        self._high = high

    def dump(self, value: Decimal) -> object:
        return str(value)

    def load(self, raw: object, place: str) -> Decimal:
        try:
            amount = Decimal(raw) if isinstance(raw, str) and len(raw) < 80 else None
        except InvalidOperation:
            amount = None
        if amount is None or not amount.is_finite() or not 0 <= amount <= self._high:
            raise wrong(place, f"must be an amount from 0 to {self._high}")
        return amount if amount >= _SMALLEST_AMOUNT else Decimal(0)


class Maybe:
    def __init__(self, field: Field) -> None:
        self._field = field

    def dump(self, value: object) -> object:
        return None if value is None else self._field.dump(value)

    def load(self, raw: object, place: str) -> Any:
        return None if raw is None else self._field.load(raw, place)


class ListOf:
    """A list of bounded length, loaded `into` a list, a tuple or a set."""

    def __init__(
        self, item: Field, most: int, least: int = 0, into: Callable[[Any], object] = list
    ) -> None:
        self._item, self._least, self._most, self._into = item, least, most, into

    def dump(self, value: Iterable[Any]) -> object:
        items = sorted(value) if isinstance(value, set) else value
        return [self._item.dump(item) for item in items]

    def load(self, raw: object, place: str) -> Any:
        if not isinstance(raw, list) or not self._least <= len(raw) <= self._most:
            raise wrong(place, f"must be a list of {self._least} to {self._most} items")
        return self._into(self._item.load(item, f"{place}[{at}]") for at, item in enumerate(raw))


def set_of(options: Iterable[str]) -> ListOf:
    known = frozenset(options)
    return ListOf(Choice(known), most=len(known), into=set)


class MapOf:
    """A dict whose keys come from a fixed set of strings."""

    def __init__(self, keys: Iterable[str], value: Field) -> None:
        self._key, self._value = Choice(keys), value

    def dump(self, value: dict[str, Any]) -> object:
        return {key: self._value.dump(item) for key, item in value.items()}

    def load(self, raw: object, place: str) -> dict[str, Any]:
        if not isinstance(raw, dict):
            raise wrong(place, "must be a table")
        return {
            self._key.load(key, place): self._value.load(item, f"{place}.{key}")
            for key, item in raw.items()
        }


class Record:
    """A dataclass or `NamedTuple`, field by field.

    `check` sees the built value and names any contradiction between its fields.
    """

    def __init__(
        self,
        build: Callable[..., object],
        check: Callable[[Any], str] | None = None,
        /,
        **fields: Field,
    ) -> None:
        self._build, self._check, self._fields = build, check, fields

    def dump(self, value: object) -> dict[str, object]:
        return {name: field.dump(getattr(value, name)) for name, field in self._fields.items()}

    def load(self, raw: object, place: str) -> Any:
        if not isinstance(raw, dict) or raw.keys() != self._fields.keys():
            raise wrong(place, f"must hold exactly {', '.join(self._fields)}")
        value = self._build(
            **{
                name: field.load(raw[name], f"{place}.{name}")
                for name, field in self._fields.items()
            }
        )
        if self._check and (problem := self._check(value)):
            raise wrong(place, problem)
        return value


DICE = Record(Dice, seed=Whole(0, SEED_LIMIT), rolls=Whole(0, SEED_LIMIT))
