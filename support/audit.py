"""Checks that a page fits its screen, is light, and passes axe."""

from axe_playwright_python.sync_playwright import Axe

from support.party import TV

SMALLEST = {"width": 320, "height": 568}
MOST_BYTES = 150_000
# WCAG exempts a link in a sentence.
SMALL_TARGETS = """() =>
  [...document.querySelectorAll("a:not(p a), button, input, select, summary")]
    .filter((target) => target.checkVisibility())
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML)"""
SMALL_BUTTONS = """[...document.querySelectorAll("button, .button, select")]
    .filter((target) => target.checkVisibility())
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML)"""
# Safari zooms in on a field whose text is smaller, and stays zoomed.
ZOOMING_FIELDS = """[...document.querySelectorAll("input, select, textarea")]
    .filter((field) => !["checkbox", "radio", "range", "hidden"].includes(field.type))
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map((field) => field.outerHTML)"""
SCROLLS_SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"
OFF_SCREEN = """(selector) => [...document.querySelectorAll(selector)]
  .filter((piece) => {
    const { top, left, bottom, right } = piece.getBoundingClientRect();
    return top < 0 || left < 0 || bottom > innerHeight + 1 || right > innerWidth + 1;
  })
  .map((piece) => piece.outerHTML)"""
TIP_OVERLAP = """() => {
  const edges = (id) => document.getElementById(id).getBoundingClientRect();
  return Math.max(0, Math.round(edges("tip").bottom - edges("prompt").top));
}"""
PHONES = [{"width": w, "height": h} for w, h in [(320, 568), (360, 640), (844, 390)]]
TVS = [TV, {"width": 1920, "height": 1080}]


def faults(page):
    violations = Axe().run(page).response["violations"]
    found = [f"{rule['id']}: {node['html']}" for rule in violations for node in rule["nodes"]]
    if page.evaluate("document.documentElement.scrollWidth") > SMALLEST["width"]:
        found.append("It scrolls sideways.")
    return found + page.evaluate(SMALL_TARGETS) + page.evaluate(ZOOMING_FIELDS)


def violations(page):
    found = Axe().run(page).response["violations"]
    return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]
