def finish(thought):
    """What a bot's generator returns once all its slices have run."""
    while True:
        try:
            next(thought)
        except StopIteration as done:
            return done.value
