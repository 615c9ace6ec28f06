"""Carries out the connection check: each server is put to the very use that a table has for it."""

import asyncio
import os
import time
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from browser.table.equipment import Unequipped, equipment
from browser.table.interop import plain
from browser.table.mesh import has_webrtc, ice_servers
from browser.table.relays import open_relays
from net.servers import Servers
from ui.app import Reply
from ui.core.effects import Effect
from ui.table.screens.probes import (
    Listened,
    Microphone,
    Probe,
    Probed,
    ProbeMicrophone,
    ProbeServers,
    Probing,
)

_PATIENCE = 10
_LISTEN_FOR = 6
_POLL = 0.05
_AUDIBLE = 3  # of 128


def perform(effect: Effect, reply: Reply) -> object:
    match effect:
        case ProbeServers(own):
            return _probe_servers(own, reply)
        case ProbeMicrophone():
            return _report_microphone(reply)
    raise TypeError(f"no handler for {effect!r}")


async def _probe_servers(own: Servers, reply: Reply) -> None:
    try:
        servers = own.over((await equipment())[1])
    except Unequipped as lack:
        reply(lack.message)
        return
    trials = [
        *((Probe("relay", url), _echo(Servers(nostr=(url,)))) for url in servers.nostr),
        *((Probe("relay", url), _echo(Servers(mqtt=(url,)))) for url in servers.mqtt),
        (Probe("webrtc"), _candidate(Servers(), "host")),
        *((Probe("stun", url), _candidate(Servers(stun=(url,)), "srflx")) for url in servers.stun),
        *((Probe("turn", turn.url), _candidate(Servers(turn=(turn,)), "relay")) for turn in servers.turn),
    ]
    reply(Probing(tuple(dict.fromkeys(probe for probe, _ in trials))))
    await asyncio.gather(*(_time(probe, trial, reply) for probe, trial in trials))


async def _time(probe: Probe, trial: Awaitable[bool], reply: Reply) -> None:
    started, works = time.monotonic(), False
    with suppress(TimeoutError, JsException):
        works = await asyncio.wait_for(trial, _PATIENCE)
    reply(Probed(probe, time.monotonic() - started if works else None))


async def _echo(servers: Servers) -> bool:
    """Publish to a topic of our own, until it comes back."""
    topic, heard = os.urandom(16).hex(), asyncio.Event()
    relays = await open_relays(servers)
    try:
        relays.subscribe(topic, lambda _data, _url: heard.set())
        while not heard.is_set():
            await relays.publish(topic, os.urandom(16))
            with suppress(TimeoutError):
                await asyncio.wait_for(heard.wait(), 1 if relays.online else _POLL)
        return True
    finally:
        relays.close()


async def _candidate(servers: Servers, kind: str) -> bool:
    """Whether the browser, given these servers alone, finds an address of this kind for itself."""
    if not has_webrtc():
        return False
    connection = js.RTCPeerConnection.new(plain({"iceServers": ice_servers(servers)}))
    # With no router in between, STUN's answer repeats the device's own address and is dropped. Then only
    # the lack of an error tells, in the browsers that report errors.
    tells_errors, errors = hasattr(connection, "onicecandidateerror"), js.Array.new()
    connection.onicecandidateerror = errors.push.bind(errors)
    try:
        connection.createDataChannel("probe")
        await connection.setLocalDescription()
        while f" typ {kind}" not in connection.localDescription.sdp:
            if connection.iceGatheringState == "complete":
                has_network = " typ host" in connection.localDescription.sdp
                return kind == "srflx" and tells_errors and has_network and not errors.length
            await asyncio.sleep(_POLL)
        return True
    finally:
        connection.close()


async def _report_microphone(reply: Reply) -> None:
    reply(Listened(await _try_microphone()))


async def _try_microphone() -> Microphone:
    try:
        stream = await js.navigator.mediaDevices.getUserMedia(plain({"audio": True}))
    except (JsException, AttributeError) as error:
        return "denied" if getattr(error, "name", "") in ("NotAllowedError", "SecurityError") else "missing"
    audio = js.AudioContext.new()
    try:
        return await _listen(audio, stream)
    finally:
        audio.close()
        for track in stream.getTracks():
            track.stop()


async def _listen(audio: Any, stream: Any) -> Microphone:
    analyser = audio.createAnalyser()
    audio.createMediaStreamSource(stream).connect(analyser)
    audio.resume()
    wave = js.Uint8Array.new(analyser.fftSize)
    for _ in range(round(_LISTEN_FOR / _POLL)):
        await asyncio.sleep(_POLL)
        analyser.getByteTimeDomainData(wave)
        if max(wave.to_bytes()) >= 128 + _AUDIBLE:
            return "heard"
    return "silent"
