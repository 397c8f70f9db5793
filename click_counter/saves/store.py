"""Somewhere to keep text by key."""

from typing import Protocol


class StorageError(Exception):
    """The store is full or blocked. The message is for the player."""


class Store(Protocol):
    """Reading never fails: a store that can't be read is empty. Writing may."""

    def names(self) -> list[str]: ...
    def get(self, name: str) -> str | None: ...
    def put(self, name: str, text: str) -> None: ...
    def remove(self, name: str) -> None: ...
