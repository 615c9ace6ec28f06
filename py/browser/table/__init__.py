"""Everything a table needs from the browser: sockets, WebRTC, WebCrypto, locks and storage."""
