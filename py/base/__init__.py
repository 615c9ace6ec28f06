"""What every layer shares: the codec, errors, saves and the environment."""
