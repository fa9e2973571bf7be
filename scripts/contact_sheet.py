"""Draws every creature, form and pose on one sheet: `python -m scripts.contact_sheet`."""

import io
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
  .creature { margin-top: 0.14em; font-size: 138px }
  .night { background: var(--dusk); color: var(--paper) }
  .shadows .creature { font-size: 84px; filter: brightness(0) }
  .creature, .icon { color: var(--pink) }
  .icon { width: 48px; height: 48px }
  .small .icon { width: 24px; height: 24px }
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
</section>
<section class="night">
  {% for pose in ["idle", "attack", "flinch", "stunned", "meltdown", "cheer"] %}
  <figure data-pose="{{ pose }}">{{ creature("dinosaur-rex") }}{{ pose }}</figure>
  {% endfor %}
</section>
<section class="shadows">{% for name in cast %}{{ creature(name) }}{% endfor %}</section>
<section>{% for name in cast %}{{ art(name) }}{% endfor %}</section>
<section class="small night">{% for name in cast %}{{ art(name) }}{% endfor %}</section>
"""


def photograph(template: str, width: int = 1400) -> Image.Image:
    html = environment("").from_string(template).render(cast=cast())

    def serve(route: Route) -> None:
        path = urlsplit(route.request.url).path
        if path == "/":
            route.fulfill(body=html, content_type="text/html")
        else:
            asset = shipped_assets().files[path.split("/", 3)[3]]
            route.fulfill(body=asset.plain, content_type=asset.media_type)

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": width, "height": 100}, reduced_motion="reduce")
        page.route("**/*", serve)
        page.goto("http://127.0.0.1/", wait_until="networkidle")
        return Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")


if __name__ == "__main__":
    photograph(PAGE).quantize(128, Image.Quantize.FASTOCTREE).save(SHEET, optimize=True)
