"""Carries out the connection check: each server is put to the very use that a table has for it."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from random import SystemRandom
from typing import Any

import js
from pyodide.ffi import JsException

from browser.table.equipment import Unequipped, equipment
from browser.table.interop import plain
from browser.table.mesh import has_webrtc, ice_servers
from browser.table.relays import open_relays
from net.finding.servers import Servers
from net.relay import Trial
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
    relays = {url: Servers(nostr=(url,)) for url in servers.nostr} | {
        url: Servers(mqtt=(url,)) for url in servers.mqtt
    }
    candidates = {
        Probe("webrtc"): (Servers(), "host"),
        **{Probe("stun", url): (Servers(stun=(url,)), "srflx") for url in servers.stun},
        **{Probe("turn", turn.url): (Servers(turn=(turn,)), "relay") for turn in servers.turn},
    }
    reply(Probing((*(Probe("relay", url) for url in relays), *candidates)))
    await asyncio.gather(
        *(_try_relay(Probe("relay", url), alone, reply) for url, alone in relays.items()),
        *(_time(probe, _candidate(*wanted), reply) for probe, wanted in candidates.items()),
    )


async def _time(probe: Probe, trial: Awaitable[bool], reply: Reply) -> None:
    started, works = time.monotonic(), False
    with suppress(TimeoutError, JsException):
        works = await asyncio.wait_for(trial, _PATIENCE)
    reply(Probed(probe, time.monotonic() - started if works else None))


async def _try_relay(probe: Probe, servers: Servers, reply: Reply) -> None:
    relays = await open_relays(servers)
    try:
        trial = Trial(relays.pool, SystemRandom(), time.monotonic())
        while (finding := await trial.step(time.monotonic(), time.time())) is None:
            await asyncio.sleep(_POLL)
    finally:
        relays.close()
    reply(Probed(probe, trial.first_echo, finding if finding in ("freezes", "drops") else None))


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
