"""Keeps each member's video element alive, and moves it into whichever slot the page draws for it."""

from collections.abc import Mapping
from typing import Any

import js
from pyodide.ffi import create_proxy, jsnull, to_js

from browser.table.interop import plain


class Pictures:
    def __init__(self) -> None:
        self._videos: dict[str, tuple[Any, Any]] = {}
        # An observer runs before the browser paints, so a slot is never seen empty.
        self._on_redraw = create_proxy(lambda *_: self._place())
        self._observer = js.MutationObserver.new(self._on_redraw)
        self._observer.observe(js.document.body, plain({"childList": True, "subtree": True}))

    def follow(self, tracks: Mapping[str, Any]) -> None:
        for member, (track, video) in list(self._videos.items()):
            if track != tracks.get(member):
                del self._videos[member]
                video.srcObject = jsnull
                video.remove()
        for member in tracks.keys() - self._videos.keys():
            video = js.document.createElement("video")
            video.muted = video.playsInline = video.autoplay = video.disablePictureInPicture = True
            video.srcObject = js.MediaStream.new(to_js([tracks[member]]))
            self._videos[member] = tracks[member], video
        self._place()

    def close(self) -> None:
        self.follow({})
        self._observer.disconnect()
        self._on_redraw.destroy()

    def _place(self) -> None:
        if not self._videos:
            return
        for slot in js.document.querySelectorAll("[data-picture]:empty"):
            shown = self._videos.get(slot.dataset.picture)
            if shown and not shown[1].isConnected:  # two slots for one member must not fight over it
                slot.append(shown[1])
                shown[1].play().catch(js.Function.prototype)  # refused only if it is moved again first
