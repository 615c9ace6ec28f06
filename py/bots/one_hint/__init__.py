"""The computer players of «Один намёк»."""
