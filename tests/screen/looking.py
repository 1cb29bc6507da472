"""Ways to look at the page as a player would."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.screen.running_table import SIZES


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    """With the keyboard, which need not wait out the pause after a tap."""
    expect(button(page, name).first).to_be_enabled()
    button(page, name).first.press("Enter")


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def says(page, text):
    expect(page.locator("#sentence")).to_contain_text(text)


def card(page, figure):
    return page.locator(f'[data-figure="{figure}"]')


def shows(page, figure, label):
    expect(card(page, figure).get_by_role("img", name=label, exact=True)).to_be_visible()


def record_traffic(page):
    """A list that fills with every message that the page receives."""
    messages = []

    def record(text):
        messages.append(json.dumps(json.loads(text), ensure_ascii=False))

    page.on("websocket", lambda socket: socket.on("framereceived", record))
    return messages


def assert_accessible(page):
    # axe leaves the size of touch targets unchecked unless it is asked.
    options = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": 1}}}
    results = Axe().run(page, options=options)
    assert results.violations_count == 0, results.generate_report()
    too_wide = (
        "[...document.querySelectorAll('html, #game')].some((part) => part.scrollWidth > part.clientWidth)"
    )
    assert not page.evaluate(too_wide)


def assert_accessible_at_every_size(page):
    for size in SIZES:
        page.set_viewport_size(size)
        assert_accessible(page)
