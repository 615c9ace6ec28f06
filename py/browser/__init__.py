"""The only code that touches JavaScript, the DOM, the clock, storage and the network."""
