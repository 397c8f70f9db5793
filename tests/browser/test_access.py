"""Every panel and dialog, in every theme and at every size. All three are found, not listed."""

from pathlib import Path

import pytest

from click_counter.content.themes import THEMES
from tests.browser.player import DESKTOP, PHONE
from tests.games import sample

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SIZES = [(320, 568), (568, 320), PHONE, (844, 390), (768, 1024), DESKTOP, (2560, 1440)]
LOOKS = [(theme.id, "light") for theme in THEMES] + [(THEMES[0].id, "dark")]

AUDIT = """async ([scope, colourOnly]) => {
  const only = colourOnly ? { runOnly: ["color-contrast"] } : {};
  const { violations } = await axe.run(scope, { resultTypes: ["violations"], ...only });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}"""
MISFITS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document;
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const small = shown("button, a, input, textarea, summary").filter(
    (it) => Math.min(it.offsetWidth, it.offsetHeight) < 44,
  );
  const boxes = [scope.documentElement ?? scope, ...shown("[role=tabpanel]")];
  const wide = boxes.filter((it) => it.scrollWidth > it.clientWidth);
  const name = (it) => it.outerHTML.slice(0, 90);
  return [...small.map((it) => `small: ${name(it)}`), ...wide.map((it) => `wide: ${name(it)}`)];
}"""


def views(player):
    """Put each panel and then each dialog on show, and yield a selector for it."""
    page = player.page
    player["menu"].click()
    yield "#menu"
    page.locator("[data-opens]").first.click()
    page.locator("dialog[open]").wait_for()
    page.keyboard.press("Escape")
    yield from dialogs_in(page, "#dialogs")
    names = page.locator("[role=tab]").evaluate_all("(tabs) => tabs.map((tab) => tab.dataset.tab)")
    for name in sorted(names, key=lambda name: not is_shelf(page, name)):
        player.tab(name).locator("details").evaluate_all(
            "(all) => all.at(-1)?.toggleAttribute('open', true)"
        )
        page.locator("dialog[open]").evaluate_all("(all) => all.forEach((it) => it.close())")
        yield f"#panel-{name}"
        if name != "shop":
            yield from dialogs_in(page, f"#panel-{name}")


def is_shelf(page, name):
    return page.locator(f"#panel-shop #tab-{name}").count()


def dialogs_in(page, holder):
    for dialog in page.locator(f"{holder} dialog").all():
        dialog.evaluate("(it) => it.showModal()")
        yield "dialog[open]"
        dialog.evaluate("(it) => it.close()")


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_axe_finds_nothing(play, size):
    player = play(sample(), size, reduced_motion="reduce")
    page = player.page
    page.clock.resume()  # axe waits on timers
    player.python("app.session.catch_up = lambda *_: []")
    page.evaluate(AXE.read_text())
    found, seen = set(), 0
    for scope in views(player):
        seen += 1
        for place, (theme, scheme) in enumerate(LOOKS):
            page.emulate_media(color_scheme=scheme)
            player.python(f"app.game.legacy.theme = {theme!r}; app.draw()")
            # A theme changes only colours, so the other rules need only one of them.
            whole_page = "html" if seen == 1 else scope
            found |= {
                f"{theme} {scope} {fault}"
                for fault in page.evaluate(AUDIT, [whole_page, place > 0])
            }
        if seen == 1:  # the stage has been audited, and painting it again and again is slow
            page.add_style_tag(content=".scene, .stage::before, .storm { display: none }")
    assert seen > 25
    assert not found, "\n".join(sorted(found))


def test_nothing_is_too_small_or_too_wide_at_any_size(play):
    player = play(sample(), reduced_motion="reduce")
    found = set()
    for scope in views(player):
        for width, height in SIZES:
            player.page.set_viewport_size({"width": width, "height": height})
            found |= {f"{width} {scope} {fault}" for fault in player.page.evaluate(MISFITS)}
    assert not found, "\n".join(sorted(found))
