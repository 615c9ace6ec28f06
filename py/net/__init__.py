"""A table: who sits at it, who hosts it, and how their messages travel. No I/O, and nothing about cards.

A screen uses `table`, `finding` and `wire.limits`. The browser also uses `peer.peer` (the entrance), `relay`
(the sockets' logic) and `secure.crypto` (what it supplies). import-linter keeps both out of all the rest.

docs/protocol.md tells the whole story.
"""
