"""The loft behind the button, where what the player owns turns up.

This decides how many of each thing are on show. `css/scene.css` decides where they stand.
"""

from collections.abc import Mapping, Sequence

from pyscript import document, window

from click_counter.web.dom import Node

ONE_FOR_ONE = 4
LEDGE_ROOM = 7
ROOM_AT_THE_BUTTON = 10
CONTRAPTION_PARTS = 9
BUTTERFLY_ROOM = 7
PET_ROOM = 4


def on_show(owned: int) -> int:
    """The first few appear one for one, and after that one more for each doubling."""
    if owned <= ONE_FOR_ONE:
        return owned
    return ONE_FOR_ONE + (owned // ONE_FOR_ONE).bit_length() - 1


def _append(parent: Node, part: str) -> Node:
    element = document.createElement("div")
    element.className = f"scene__{part}"
    return Node(parent.element.appendChild(element))


class _Crowd:
    """Like things in one holder, never more of them than there is room for."""

    def __init__(self, holder: Node, part: str, room: int) -> None:
        self._holder = holder
        self._part = part
        self._room = room
        self._members: list[Node] = []

    def draw(self, owned: int) -> None:
        wanted = min(on_show(owned), self._room)
        while len(self._members) > wanted:
            self._members.pop().element.remove()
        while len(self._members) < wanted:
            member = _append(self._holder, self._part)
            member.style("--nth", len(self._members))
            self._members.append(member)
        self._holder.style("--crowd", wanted)


class Scene:
    """Builds each thing when it is first owned, so that its art is not fetched before then."""

    def __init__(self, root: Node) -> None:
        self._root = root
        self._roosts: dict[str, _Crowd] = {}
        self._contraption = _Crowd(_append(root, "contraption"), "part", CONTRAPTION_PARTS)
        self._butterflies = _Crowd(_append(root, "butterflies"), "butterfly", BUTTERFLY_ROOM)
        nursery = _append(root, "pets")
        self._pets = [_append(nursery, "pet") for _ in range(PET_ROOM)]
        self._names = [_append(pet, "name") for pet in self._pets]
        self._draw_pets(())
        _append(root, "snow")

    def draw(
        self, flock: Mapping[str, int], multipliers: int, pets: Sequence[str], butterflies: int
    ) -> None:
        for kind, owned in flock.items():
            if owned and kind not in self._roosts:
                self._roosts[kind] = self._build_roost(kind)
        for kind, roost in self._roosts.items():
            roost.draw(flock.get(kind, 0))
        self._contraption.draw(multipliers)
        self._butterflies.draw(butterflies)
        self._draw_pets(pets[-PET_ROOM:])

    def _build_roost(self, kind: str) -> _Crowd:
        roost = _append(self._root, "roost")
        roost.attr("data-kind", kind)
        # Browsers disagree on what a relative address in a custom property is relative to.
        address = window.URL.new(f"assets/art/kinds/{kind}.svg", document.baseURI).href
        roost.style("--art", f'url("{address}")')
        return _Crowd(roost, "bird", ROOM_AT_THE_BUTTON if kind == "companion" else LEDGE_ROOM)

    def _draw_pets(self, names: Sequence[str]) -> None:
        for place, (pet, tag) in enumerate(zip(self._pets, self._names, strict=True)):
            pet.show(place < len(names))
            tag.text(names[place] if place < len(names) else "")
