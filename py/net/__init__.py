"""A table: who sits at it, who hosts it, and how their messages travel. No I/O, and nothing about cards.

The modules below are the surface; import-linter keeps `ui` and `browser` out of all the others.

For a screen: commands, events, refusals, roster, invitation, servers, limits, saves, friends, pairing, media.
For the browser, also: peer (the entrance), relay (the sockets' logic) and secure.crypto (what it supplies).

docs/protocol.md tells the whole story.
"""
