"""Draws every creature, form and pose on one sheet: `python -m scripts.contact_sheet`."""

from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import Route, sync_playwright

from app.screens.assets import shipped_assets
from app.screens.creatures.cast import cast
from app.screens.jinja import environment
from support.party import find_chromium

SHEET = Path(__file__).parent.parent / "docs/images/creatures.png"
PAGE = """
{% from "creatures.html" import creature %}
{% from "macros.html" import art %}
<!doctype html>
<link rel="stylesheet" href="{{ static_url('css/tokens.css') }}">
<link rel="stylesheet" href="{{ static_url('css/creatures.css') }}">
<link rel="stylesheet" href="{{ static_url('css/base.css') }}">
<style>
  body { margin: 0; background: var(--paper); font: 13px var(--font-label); color: var(--ink) }
  section { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px 12px; padding: 12px }
  figure { display: grid; justify-items: center; margin: 0 }
  .creature { margin-top: 0.14em; font-size: 124px }
  .night .creature { font-size: 138px }
  .night { background: var(--dusk); color: var(--paper) }
  .shadows .creature { font-size: 84px; filter: brightness(0) }
  .creature, .icon { color: var(--pink) }
  .icon { width: 48px; height: 48px; margin: 0 -4.5px }
  .small .icon { width: 24px; height: 24px; margin: 0 -5.5px }
</style>
<section class="night">
  {% for name, each in cast.items() if each.grows %}{% for form in each.forms %}
  <figure>{{ creature(name, form) }}{{ name if loop.first else form }}</figure>
  {% endfor %}{% endfor %}
</section>
<section>
  {% for name, each in cast.items() if not each.grows %}
  <figure>{{ creature(name) }}{{ name }}</figure>
  {% endfor %}
  {% for pose in ["idle", "attack", "flinch", "stunned", "meltdown", "cheer"] %}
  <figure data-pose="{{ pose }}">{{ creature("dinosaur-rex") }}{{ pose }}</figure>
  {% endfor %}
</section>
<section class="shadows">{% for name in cast %}{{ creature(name) }}{% endfor %}</section>
<section>{% for name in cast %}{{ art(name) }}{% endfor %}</section>
<section class="small night">{% for name in cast %}{{ art(name) }}{% endfor %}</section>
"""


def in_few_colours(image: Image.Image) -> Image.Image:
    """The art is flat, so its commonest colours keep it true in a quarter of the bytes."""
    commonest = sorted(image.getcolors(image.width * image.height), reverse=True)[:160]
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for _, colour in commonest for channel in colour])
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


def main() -> None:
    html = environment("").from_string(PAGE).render(cast=cast())

    def serve(route: Route) -> None:
        path = urlsplit(route.request.url).path
        if path == "/":
            route.fulfill(body=html, content_type="text/html")
        else:
            asset = shipped_assets().files[path.split("/", 3)[3]]
            route.fulfill(body=asset.plain, content_type=asset.media_type)

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": 1400, "height": 100}, reduced_motion="reduce")
        page.route("**/*", serve)
        page.goto("http://127.0.0.1/", wait_until="networkidle")
        page.screenshot(path=SHEET, full_page=True)
    in_few_colours(Image.open(SHEET).convert("RGB")).save(SHEET, optimize=True)


if __name__ == "__main__":
    main()
