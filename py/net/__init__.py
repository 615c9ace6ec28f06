"""A table: who sits at it, who hosts it, and how their messages travel. No I/O, and nothing about cards.

`node.Node` is the entrance. docs/protocol.md tells the whole story.
"""
