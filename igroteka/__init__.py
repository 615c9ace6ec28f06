"""The `igroteka` command: serves the built site, with a signalling relay, on this machine."""
