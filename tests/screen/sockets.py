"""A device without a browser: it sends what a page could, and keeps what it is sent."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import aiohttp

from assistant.home import pairings


def exchange(url, view="own", *taps):
    """The first snapshot, and then the one with each tap's receipt."""

    async def converse():
        async with aiohttp.ClientSession() as session, session.ws_connect(f"{url}live/{view}") as socket:
            snapshots = [await socket.receive_json(timeout=60)]
            while "view" not in snapshots[0]:
                snapshots = [await socket.receive_json(timeout=60)]
            for number, tap in enumerate(taps):
                await socket.send_json({"tap": tap, "id": number})
                while not (snapshot := await socket.receive_json(timeout=60))["receipts"]:
                    pass
                snapshots.append(snapshot)
            return snapshots

    return _run(converse)


def why_not(url, tap, view="own"):
    return exchange(url, view, tap)[-1]["receipts"][0]["why"]


def post(url, action, **values):
    """The status and the answer."""

    async def send():
        async with aiohttp.ClientSession() as session:
            response = await session.post(f"{url}api/{action}", json=values)
            return response.status, await response.json()

    return _run(send)


def paired_key(table, role, player=""):
    status, device = post(table.url, "devices/pair", role=role, player=player)
    assert status == 200, device
    return next(each.key for each in pairings.list_pairings() if each.id == device)


def on_home_network(table, key):
    return f"http://127.0.0.2:{table.port}/{key}/"


def _run(work):
    # On a thread of its own, since Playwright may have a loop running on this one.
    with ThreadPoolExecutor() as pool:
        return pool.submit(lambda: asyncio.run(work())).result()
