"""What live matches report to Prometheus."""

from __future__ import annotations

from prometheus_client import Counter, Gauge, Histogram

_DELAYS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.035, 0.05, 0.07, 0.1, 0.25, 0.5, 1.0, 2.5)

MATCHES = Gauge("memorium_matches", "Matches held over WebSockets.", multiprocess_mode="livesum")
TICK_LATENESS = Histogram(
    "memorium_tick_lateness_seconds",
    "How long after its due time a match's timer ran.",
    buckets=_DELAYS,
)
INPUT_DELAY = Histogram(
    "memorium_input_delay_seconds",
    "From reading an input to stepping its tick, for a sample of inputs.",
    buckets=_DELAYS,
)
ROUND_TRIP = Histogram(
    "memorium_round_trip_seconds",
    "From sending a probe to reading its answer, which includes unread input ahead of it.",
    buckets=_DELAYS,
)
EXCHANGE_TIME = Histogram(
    "memorium_exchange_seconds", "Time taken to serve an HTTP exchange.", buckets=_DELAYS
)
REFUSALS = Counter("memorium_refusals", "Connections closed by the server.", ["reason"])
FAILED_SAVES = Counter("memorium_failed_saves", "Match saves that the database did not take.")
RUNS = Counter("memorium_runs", "Runs that have ended.", ["outcome"])
