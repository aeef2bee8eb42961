from hypothesis import HealthCheck, settings

from tools.translate.compiling import compile_stale

compile_stale()

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
