"""Publishing and subscribing in the two dialects that public relays speak: only the frames, no sockets."""
