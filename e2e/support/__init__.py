"""What the browser tests and benchmarks stand on: a server, Chromium, and devices to open the site on."""
