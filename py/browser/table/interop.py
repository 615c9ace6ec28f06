"""Small bridges between Python and JavaScript."""

import asyncio
import json
from collections.abc import Coroutine
from typing import Any

import js

from browser import site

_running: set["asyncio.Task[Any]"] = set()


async def libraries() -> Any:
    """assets/js/lazy/table.js. Raises OSError."""
    return await site.load_module("table")


def plain(data: object) -> Any:
    """JSON data as ordinary JavaScript objects."""
    return js.JSON.parse(json.dumps(data))


def spawn(work: Coroutine[Any, Any, object]) -> "asyncio.Task[Any]":
    """Run in the background. The loop itself holds tasks only weakly."""
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task
