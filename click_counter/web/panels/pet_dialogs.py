"""The pet's rules, its loft, and the question before a reset."""

from collections.abc import Callable
from decimal import Decimal

from click_counter.content import pet as words
from click_counter.engine.game import Game
from click_counter.web.dom import Node


def bonus_text(bonus: Decimal) -> str:
    return f"+{f'{bonus * 100:.1f}'.removesuffix('.0')}%"


def next_bonus_text(game: Game) -> str:
    """What raising one more chick would do for the Companions."""
    if game.next_loft_bonus < Decimal("0.0005"):
        return "The loft's bonus is as high as it goes, but there is always another perch."
    return f"The next chick raised gives Companions {bonus_text(game.next_loft_bonus)} for good."


class Dialogs:
    def __init__(self, root: Node, on_reset: Callable[[], object]) -> None:
        self._root = root
        self._on_reset = on_reset
        for term, meaning in words.RULES.items():
            row = root.part("terms").add(root.part("term-template"))
            row.find("dt").text(term)
            row.find("dd").text(meaning)
        root.delegate("click", "data-shuts", self._shut)
        root.part("reset-confirm").on_click(self._confirm_reset)

    def show_rules(self) -> None:
        self._root.part("rules").element.showModal()

    def show_loft(self, game: Game) -> None:
        root, nest = self._root, game.pet
        so_far = f"Your pigeons give Companions {bonus_text(game.loft_bonus)}."
        opening = so_far if nest.raised_count else "The perches are empty, for now."
        root.part("bonus").text(f"{opening} {next_bonus_text(game)}")
        root.part("record").text(words.record(nest))
        roost = root.part("roost")
        roost.show(bool(nest.raised))
        roost.element.replaceChildren()
        for name in reversed(nest.raised):
            roost.add(root.part("pigeon-template")).find("bdi").text(name)
        root.part("loft").element.showModal()

    def ask_to_reset(self, name: str) -> None:
        self._root.part("leaver").text(name)
        self._root.part("parting").element.showModal()

    def shut_all(self) -> None:
        for dialog in ("rules", "loft", "parting"):
            self._shut(dialog)

    def _shut(self, dialog: str) -> None:
        self._root.part(dialog).element.close()

    def _confirm_reset(self) -> None:
        self._shut("parting")
        self._on_reset()
