"""A player's hands on a check's form or the tracker."""

import json
from contextlib import contextmanager
from urllib.parse import parse_qs

import psutil


def verdict(page):
    return page.locator(".verdict h1")


def field(page, name):
    return page.locator(f'.facts-form > [data-fact="{name}"]')


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def facts(page):
    """As the address has them."""
    return json.loads(parse_qs(page.evaluate("location.search.slice(1)"))["facts"][0])


def quick_taps(page, *targets):
    """150 ms apart, at the places where the targets were before the first tap."""
    targets[0].scroll_into_view_if_needed()
    for box in [target.bounding_box() for target in targets]:
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(150)


@contextmanager
def stalled(app, stall=True):
    """The server answers nothing until the block ends."""
    server = psutil.Process(app.process.pid)
    if stall:
        server.suspend()
    try:
        yield
    finally:
        server.resume()
