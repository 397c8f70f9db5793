"""Whether anything grows without end over 100,000 presses, 24 hours and 50 storms."""

from tests.bench.play import START_STORM
from tests.bench.rig import Row, python

STORMS, PRESSES, SECONDS = 50, 100_000, 24 * 3600
STORMS_BETWEEN_READINGS = 10
LEVEL = 1.05  # the most that the last reading may be of the highest in the first three fifths
PASS_TIME = """
for _ in range({}):
    app.game.paid_until -= 1000
    app.tick()
"""
PRESS_AND_CATCH = """async (presses) => {
  const button = document.querySelector('[data-testid="click"]');
  while (presses--) button.click();
  for (const drop of document.querySelectorAll('[data-testid="storm-drop"]')) drop.click();
  await probe.nextFrame();
}"""


def soak(rig):
    readings = []
    with rig.settled("game") as page:
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable")
        for storm in range(1, STORMS + 1):
            assert python(page, START_STORM)
            for _ in range(10):
                page.evaluate(PRESS_AND_CATCH, PRESSES // STORMS // 10)
                python(page, PASS_TIME.format(6))
            python(page, PASS_TIME.format(SECONDS // STORMS - 60))
            if storm % STORMS_BETWEEN_READINGS == 0:
                readings.append(_read(page, tools))
    for name in readings[0]:
        series = [reading[name] for reading in readings]
        result = ", ".join(f"{value:,.0f}" for value in series)
        yield Row(f"Soak: {name}", result, "level", series[-1] <= LEVEL * max(series[:3]))


def _read(page, tools):
    objects = python(page, "import gc; gc.collect(); len(gc.get_objects())")
    for _ in range(2):  # the second frees what the first one's finalisers let go
        page.evaluate("probe.nextFrame()")
        tools.send("HeapProfiler.collectGarbage")
    metrics = {row["name"]: row["value"] for row in tools.send("Performance.getMetrics")["metrics"]}
    return {
        "DOM nodes": metrics["Nodes"],
        "listeners": metrics["JSEventListeners"],
        "JavaScript heap, KB": metrics["JSHeapUsedSize"] / 1e3,
        "Python heap, KB": page.evaluate("probe.pyodide().then((p) => p._module.HEAP8.length)")
        / 1e3,
        "Python objects made since the start": objects,
        "save, bytes": page.evaluate("localStorage.getItem(loft.saveKey).length"),
    }
