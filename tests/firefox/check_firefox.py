"""`make firefox`. Playwright can't drive a stock Firefox, so this speaks WebDriver to geckodriver.

The file's name keeps it out of `make test`, which doesn't install either program.
"""

import json
import shutil
import subprocess
import time
from threading import Thread
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.browser.sites import deployed

PATIENCE_SECONDS = 120


class Firefox:
    def __init__(self, driver_url, binary):
        self._url = f"{driver_url}/session"
        options = {"moz:firefoxOptions": {"binary": binary, "args": ["-headless"]}}
        session = self.send("", {"capabilities": {"alwaysMatch": options}})
        self._url += f"/{session['sessionId']}"
        self.send("/timeouts", {"implicit": PATIENCE_SECONDS * 1000})

    def send(self, path, body=None, method="POST"):
        data = json.dumps(body or {}).encode()
        request = Request(self._url + path, data, {"Content-Type": "application/json"})
        request.method = method
        with build_opener(ProxyHandler({})).open(request) as response:
            return json.load(response)["value"]

    def find(self, selector):
        [element] = self.send("/element", {"using": "css selector", "value": selector}).values()
        return element

    def open(self, url):
        self.send("/url", {"url": url})
        self.find("body:not([data-state=loading])")
        assert self.run("document.body.dataset.state") == "ready", self.run(
            "document.body.innerText"
        )

    def click(self, test_id):
        self.send(f"/element/{self.find(f'[data-testid={test_id}]')}/click")

    def run(self, expression):
        return self.send("/execute/sync", {"script": f"return {expression}", "args": []})

    def value(self, test_id):
        return float(self.run(f"document.querySelector('[data-testid={test_id}]').value"))

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.run(expression):
            assert time.monotonic() < deadline, expression
            time.sleep(0.1)


@pytest.fixture
def firefox():
    driver, binary = (
        shutil.which("geckodriver"),
        shutil.which("firefox-esr") or shutil.which("firefox"),
    )
    assert driver, "put geckodriver on the PATH"
    assert binary, "put firefox on the PATH"
    with subprocess.Popen([driver, "--port=0"], stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().split()[-1]  # "Listening on 127.0.0.1:PORT"
            Thread(target=process.stdout.read, daemon=True).start()  # a full pipe would stall it
            browser = Firefox(f"http://{address}", binary)
            yield browser
            browser.send("", method="DELETE")
        finally:
            process.terminate()


def test_the_game_starts_plays_saves_and_works_offline(firefox):
    with deployed() as site:
        firefox.open(site.url)
        for _ in range(12):
            firefox.click("click")
        firefox.click("multiplier-buy")
        firefox.click("click")
        assert firefox.value("count") == 3.2
        firefox.wait_for("navigator.serviceWorker.controller !== null")
        site.files.clear()

        firefox.open(f"{site.url}index.html")
        assert (firefox.value("count"), firefox.value("multiplier-count")) == (3.2, 1)
        controls = {"pet": "pet-adopt", "race": "race-start", "caterpillar": "jar-begin"}
        for tab, control in controls.items():
            firefox.click(f"tab-{tab}")
            firefox.find(f"[data-testid={control}]")
        firefox.click("jar-begin")
        firefox.find("[data-testid=jar-caterpillar]")
