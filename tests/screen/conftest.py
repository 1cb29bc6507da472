import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from assistant.table.settings import store_settings
from tests.screen.running_table import HOME_NETWORK, LAPTOP, TYPED, RunningTable, launch_chromium

PATIENCE_MS = 30_000


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running on this thread, so it must not outlive a module."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def new_page(browser):
    """A script error, or a request to anywhere but loopback, fails the test."""
    context = browser.new_context(viewport=LAPTOP, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_MS)
    errors, requests = [], []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("request", lambda request: requests.append(request.url))
    context.on("console", lambda message: "Security Policy" in message.text and errors.append(message.text))
    yield context.new_page
    context.close()
    assert errors == []
    assert [
        url
        for url in requests
        if not url.startswith(("http://127.0.0.1:", "http://127.0.0.2:", "blob:http://127.0.0.1:", "file:"))
    ] == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def play():
    """Starts the real command, typed and muted unless `how` says otherwise."""
    tables = []

    def start(*arguments, port=0, how=TYPED, variables=None):
        tables.append(RunningTable(*arguments, *how, "--screen", port, variables=variables))
        return tables[-1]

    yield start
    for table in tables:
        assert "Traceback" not in table.stop()


@pytest.fixture
def no_sound_card():
    store_settings({"microphone": "finnes ikke", "speaker": "finnes ikke"})


@pytest.fixture
def desktop(tmp_path, no_sound_card):
    """Starts `bordvenn` as its icon would. The browser only notes its `argument`, and what that `opened`."""
    browser = tmp_path / "browser"
    browser.write_text(
        f'#!/bin/sh\ncd "{tmp_path}"\necho "$1" > argument\n'
        """sed -n 's/.*href="\\([^"]*\\)".*/\\1\\n/p' "${1#file://}" > opened\n"""
    )
    browser.chmod(0o755)
    variables = {"DISPLAY": ":none", "BROWSER": str(browser), **HOME_NETWORK}
    tables = []

    def start(**changed):
        tables.append(RunningTable(variables=variables | changed, stdin=subprocess.DEVNULL))
        return tables[-1]

    yield start
    for table in tables:
        assert "Traceback" not in table.stop()
