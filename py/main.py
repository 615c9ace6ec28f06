"""Starts the app in the page."""

import asyncio

from browser import packs, site
from browser.history import current_route
from browser.page import Page
from ui import routes

_HEAD_START = 0.5  # seconds, for whatever the first screen fetches and unpacks itself


async def main() -> None:
    try:
        await packs.load_for(lambda: routes.load(routes.split(current_route())[0]))
    except OSError as error:
        site.fail_download(str(error))
        return
    Page().start()
    await asyncio.sleep(_HEAD_START)
    await packs.load_the_rest()
    site.keep_for_offline_use()
