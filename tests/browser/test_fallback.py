"""A bare checkout on any static server. jsDelivr is played by the same packages from npm."""

import json

from click_counter.cli import files, runtime
from tests.hosting import folder_reader, hosting, prepare_runtime

CDN = "https://cdn.jsdelivr.net/npm/"


def test_a_bare_checkout_plays_on_the_pinned_versions_from_jsdelivr(play):
    prepare_runtime()
    pins = json.loads((files.ROOT / "package.json").read_text())["dependencies"]
    packages = runtime.folder() / ".workshop" / "node_modules"
    used = set()

    def jsdelivr(route):
        name, _, rest = route.request.url.removeprefix(CDN).rpartition("@")
        version, _, path = rest.partition("/")
        used.add((name, version))
        route.fulfill(path=packages / name / path, headers={"Access-Control-Allow-Origin": "*"})

    def read(url):
        return None if url.startswith("runtime/") else folder_reader(files.ROOT)(url)

    player = play(state=None)
    player.allow_errors("404")  # the page looks for a runtime of its own first
    player.page.route(f"{CDN}**", jsdelivr)
    with hosting(read, prefix="/checkout/") as player.url:
        player.open().press(10)
        player["multiplier-buy"].click()
        assert player.value("multiplier-count") == 1
    assert used == {(name, pins[name]) for name in ("pyodide", "@pyscript/core")}
    assert player.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
