"""Checking what a page shows with axe-core, on a desktop and on a phone."""

from tests.support.environment import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
DESKTOP = {"width": 1280, "height": 720}
PHONE = {"width": 360, "height": 740}

SERIOUS = """async () => {
    await document.fonts.ready;
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} in ${html.slice(0, 120)}`));
}"""


def faults(page, viewports=(DESKTOP, PHONE)):
    """Serious accessibility violations, and any need to scroll sideways."""
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = []
    for viewport in viewports:
        page.set_viewport_size(viewport)
        here = page.evaluate(SERIOUS)
        if page.evaluate("() => document.documentElement.scrollWidth") > viewport["width"]:
            here.append("wider than the window")
        found += [f"{page.url} at {viewport['width']} px: {fault}" for fault in here]
    return found
