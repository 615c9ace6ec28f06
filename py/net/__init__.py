"""A table: who sits at it, who hosts it, and how their messages travel. No I/O, and nothing about cards.

`peer.Peer` is the entrance. docs/protocol.md tells the whole story.
"""
