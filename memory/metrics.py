"""Job and service metrics. They are read from the database, so they cover every worker."""

from __future__ import annotations

from collections.abc import Iterator

from django.db.models import Count, Min
from django.utils import timezone
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from memory.models import Erasure, ErrorCount, Job, Memory, Question, RehearsalJob, Usage

KINDS: dict[str, type[Job]] = {
    "promote": Memory,
    "forget": Erasure,
    "answer": Question,
    "rehearse": RehearsalJob,
}


class MemoryCollector(Collector):
    def describe(self) -> list[Metric]:
        """Without this, a registry would query the database as soon as the collector joined it."""
        return []

    def collect(self) -> Iterator[Metric]:
        now = timezone.now()
        backlog = GaugeMetricFamily("memorium_job_backlog", "Jobs that are owed.", labels=["job"])
        overdue = GaugeMetricFamily(
            "memorium_job_overdue_seconds", "How long the oldest job has been due.", labels=["job"]
        )
        for job, kind in KINDS.items():
            owed = kind._default_manager.aggregate(jobs=Count("due_at"), oldest=Min("due_at"))
            backlog.add_metric([job], owed["jobs"])
            overdue.add_metric([job], max((now - (owed["oldest"] or now)).total_seconds(), 0))
        errors = CounterMetricFamily(
            "memorium_service_errors", "Failed calls to services.", labels=["service", "kind"]
        )
        for error in ErrorCount.objects.order_by("service", "kind"):
            errors.add_metric([error.service, error.kind], error.count)
        usage = Usage.objects.filter(day=now.date(), player=None).first()
        calls = GaugeMetricFamily(
            "memorium_paid_calls_today",
            "Counted against DAILY_CALLS_TOTAL.",
            usage.calls if usage else 0,
        )
        yield from (backlog, overdue, errors, calls)
