"""net.secure.crypto on WebCrypto: ECDSA and ECDH over P-256, HKDF, AES-GCM and PBKDF2."""

import asyncio
import os
from base64 import b64decode, b64encode
from contextlib import suppress
from functools import cache
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from base.errors import Malformed
from browser.table.interop import libraries, plain

_NONCE_SIZE = 12
_WAIT_FOR_STORAGE = 15
_PASSWORD_ROUNDS = 200_000
_SIGNING = {"name": "ECDSA", "namedCurve": "P-256", "hash": "SHA-256"}
_AGREEING = {"name": "ECDH", "namedCurve": "P-256"}

# Where IndexedDB is blocked, a key lasts as long as the page.
_keys: dict[int, "WebCrypto"] = {}


def is_available() -> bool:
    """False on a page served over plain http from anywhere but this device."""
    return bool(js.isSecureContext)


async def device_crypto(slot: int = 0) -> "WebCrypto":
    """The device's own key, which no script can read out. Further tabs at one table use further slots."""
    if slot not in _keys:
        try:
            pair = await asyncio.wait_for(_kept(slot), _WAIT_FOR_STORAGE)
        except (JsException, TimeoutError):
            pair = await _new_pair()
        _keys.setdefault(slot, WebCrypto(pair.privateKey, await _exported(pair.publicKey)))
    return _keys[slot]


async def forget_device() -> None:
    _keys.clear()
    with suppress(JsException, OSError):
        library = await libraries()
        await library.clear(_key_store(library))


def _key_store(library: Any) -> Any:
    return library.createStore("igroteka-keys", "keys")


def _new_pair() -> Any:
    return js.crypto.subtle.generateKey(plain(_SIGNING), False, plain(["sign", "verify"]))


async def _kept(slot: int) -> Any:
    library = await libraries()
    store = _key_store(library)
    if kept := await library.get(slot, store):
        return kept
    fresh = await _new_pair()  # another tab may be making one too, and the first to be stored stands
    await library.update(slot, create_once_callable(lambda old=None: old or fresh), store)
    return await library.get(slot, store) or fresh


class WebCrypto:
    def __init__(self, private_key: Any, public_key: str) -> None:
        self._private_key = private_key
        self.public_key = public_key

    async def sign(self, statement: bytes) -> str:
        return _text(await js.crypto.subtle.sign(plain(_SIGNING), self._private_key, to_js(statement)))

    async def verify(self, key: str, statement: bytes, signature: str) -> bool:
        try:
            public = await _imported(key, _SIGNING, ["verify"])
            signed = to_js(b64decode(signature, validate=True))
            return bool(await js.crypto.subtle.verify(plain(_SIGNING), public, signed, to_js(statement)))
        except (JsException, ValueError):
            return False

    async def offer(self) -> "_Offer":
        pair = await js.crypto.subtle.generateKey(plain(_AGREEING), False, plain(["deriveBits"]))
        return _Offer(pair.privateKey, await _exported(pair.publicKey))

    async def cipher(self, secret: bytes, context: bytes) -> "_Cipher":
        return await _derive_cipher(to_js(secret), context)

    async def stretch(self, password: str, salt: bytes) -> str:
        subtle = js.crypto.subtle
        key = await subtle.importKey("raw", to_js(password.encode()), "PBKDF2", False, plain(["deriveBits"]))
        method = plain({"name": "PBKDF2", "hash": "SHA-256", "iterations": _PASSWORD_ROUNDS})
        method.salt = to_js(salt)
        return _text(await subtle.deriveBits(method, key, 256))


class _Offer:
    def __init__(self, private_key: Any, public: str) -> None:
        self._private_key = private_key
        self.public = public

    async def agree(self, other: str, context: bytes) -> "_Cipher":
        method = plain(_AGREEING)
        try:
            method.public = await _imported(other, _AGREEING, [])
            shared = await js.crypto.subtle.deriveBits(method, self._private_key, 256)
        except (JsException, ValueError) as error:
            raise Malformed("not a public key") from error
        return await _derive_cipher(shared, context)


class _Cipher:
    def __init__(self, key: Any) -> None:
        self._key = key

    async def seal(self, plain: bytes, label: bytes) -> bytes:
        nonce = os.urandom(_NONCE_SIZE)
        sealed = await _subtle("encrypt")(_gcm(nonce, label), self._key, to_js(plain))
        return nonce + bytes(sealed.to_bytes())

    async def open(self, sealed: bytes, label: bytes) -> bytes:
        nonce, body = sealed[:_NONCE_SIZE], sealed[_NONCE_SIZE:]
        try:
            opened = await _subtle("decrypt")(_gcm(nonce, label), self._key, to_js(body))
        except JsException as error:
            raise Malformed("a broken seal") from error
        return bytes(opened.to_bytes())


def _gcm(nonce: bytes, label: bytes) -> Any:
    return to_js({"name": "AES-GCM", "iv": nonce, "additionalData": label})


@cache
def _subtle(name: str) -> Any:
    """Looking it up costs more than calling it, and every packet is sealed and opened."""
    return getattr(js.crypto.subtle, name)


async def _derive_cipher(secret: Any, context: bytes) -> _Cipher:
    subtle = js.crypto.subtle
    material = await subtle.importKey("raw", secret, "HKDF", False, plain(["deriveKey"]))
    method = plain({"name": "HKDF", "hash": "SHA-256"})
    method.salt, method.info = to_js(b""), to_js(context)
    aes = plain({"name": "AES-GCM", "length": 256})
    return _Cipher(await subtle.deriveKey(method, material, aes, False, plain(["encrypt", "decrypt"])))


async def _exported(key: Any) -> str:
    return _text(await js.crypto.subtle.exportKey("raw", key))


async def _imported(key: str, algorithm: object, uses: list[str]) -> Any:
    raw = b64decode(key, validate=True)
    # One spelling for each key, or a removed device could come back under another.
    if b64encode(raw).decode() != key or len(raw) != 65 or raw[0] != 4:
        raise ValueError("not an uncompressed P-256 point")
    return await js.crypto.subtle.importKey("raw", to_js(raw), plain(algorithm), False, plain(uses))


def _text(buffer: Any) -> str:
    return b64encode(buffer.to_bytes()).decode()
