"""«Один намёк»: one-word hints, and no teams."""
