// The libraries behind a table. They load on first use; py/browser/table/ drives them.
export { createStrategy, selfId } from "@trystero-p2p/core";
export { schnorr } from "@noble/secp256k1";
export { createStore, get, update, clear } from "idb-keyval";

// Nobody waits for a packet to leave, and a promise costs Python three turns of its loop.
export function sendQuietly(action, data, target) {
  action.send(data, { target }).catch(() => {});
}
