from hypothesis import HealthCheck, settings

from benchmarks._bots import install_dictionaries

install_dictionaries()

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
