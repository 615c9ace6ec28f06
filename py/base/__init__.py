"""What every layer shares: the codec, errors, saves, and the contract and authority of games."""
