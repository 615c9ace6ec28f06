"""What every screen stands on: nodes, effects, texts and storage."""
