from pathlib import Path

from hypothesis import HealthCheck, settings

from engine.words import dictionaries

for language in dictionaries.LANGUAGES:
    dictionaries.install(language, (Path(__file__).parents[1] / dictionaries.path(language)).read_bytes())

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
