"""Retakes the pictures in docs/images, on an empty library, so that they quote no original.

python -m tests.app.screenshots
"""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from engine.asking import prepare
from engine.desk.rulings import rule_on
from engine.workspace import Workspace
from tests.app.serving import PHONE, drawn, running_app, visitor
from tests.catalogues import ROOT
from tests.conftest import CHROMIUM_FLAGS
from ui.app.examples import EXAMPLES

EVENTS = '{"events":[{"kind":"enter-hex"},{"kind":"play-fire","units":["A"]},{"kind":"attack"},{"kind":"attack"}]}'
PICTURES = {
    "ask-phone": (PHONE, "light", {"q": str(EXAMPLES[0][1])}),
    "ask-desktop": ({"width": 1040, "height": 920}, "light", {"q": EXAMPLES[2][1].in_language("de"), "lang": "de"}),
    "cards-phone": (PHONE, "dark", {"view": "browse", "game": "mud-and-blood", "table": "cards", "lang": "ru"}),
    "tracker-phone": (PHONE, "light", {"view": "checks", "check": "cc-opportunity-fire", "facts": EVENTS}),
    "desk-phone": (PHONE, "light", {"view": "desk", "item": "mb-gap-spotting-target"}),
}


def main():
    folder = ROOT / "docs" / "images"
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        workspace = Workspace(Path(home))
        prepare(workspace)
        rule_on(workspace, "mb-gap-spotting-target", "Agreed before the first game.", number=8)
        with running_app(home) as app, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
            for name, (viewport, scheme, place) in PICTURES.items():
                with visitor(browser, app, viewport, color_scheme=scheme, device_scale_factor=1.5) as page:
                    page.goto(app.address(**place))
                    drawn(page)
                    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
                picture.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE).save(
                    folder / f"{name}.png", optimize=True
                )


if __name__ == "__main__":
    main()
