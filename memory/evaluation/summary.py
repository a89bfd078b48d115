"""From results to figures."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, median

from memory.evaluation.trials import Cluster

TableRow = tuple[str, ...]

# Student's t at 97.5%, by degrees of freedom from 1; the last serves for any more.
T_VALUES = (
    *(12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228),
    *(2.201, 2.179, 2.160, 2.145, 2.131, 2.120, 2.110, 2.101, 2.093),
)


@dataclass(frozen=True)
class ArmSummary:
    level_win_rate: float
    interval: tuple[float, float]
    levels: int
    seconds_to_first_contact: float | None
    timeout_rate: float
    briefings_with_a_read: float

    @property
    def in_percent(self) -> str:
        low, high = self.interval
        return f"{100 * self.level_win_rate:.1f} ± {50 * (high - low):.1f}"


def summarise(clusters: Sequence[Cluster]) -> dict[str, ArmSummary]:
    arms = dict.fromkeys(cluster.arm for cluster in clusters)
    return {arm: _summary([cluster for cluster in clusters if cluster.arm == arm]) for arm in arms}


def margin(totals: Sequence[tuple[float, int]]) -> float:
    """Half the 95% interval of a rate, from each cluster's (sum, size).

    Levels that share a history share its luck, so histories are the independent units.
    """
    groups, size = len(totals), sum(count for _, count in totals)
    if groups < 2:
        return 1.0
    rate = sum(total for total, _ in totals) / size
    scatter = sum((total - rate * count) ** 2 for total, count in totals)
    return (
        T_VALUES[min(groups - 1, len(T_VALUES)) - 1] * sqrt(scatter * groups / (groups - 1)) / size
    )


def percent(totals: Sequence[tuple[float, int]], sign: str = "") -> str:
    """A rate with its margin, from each cluster's (sum, size)."""
    rate = sum(total for total, _ in totals) / sum(count for _, count in totals)
    return f"{100 * rate:{sign}.1f} ± {100 * margin(totals):.1f}"


def difference(clusters: Sequence[Cluster], arm: str, baseline: str) -> str:
    """By how many points the win rate is higher in one arm than in another, with the margin."""
    pairs = zip(*([c for c in clusters if c.arm == name] for name in (arm, baseline)), strict=True)
    return percent([(_wins(one) - _wins(other), len(one.results)) for one, other in pairs], "+")


def _summary(clusters: Sequence[Cluster]) -> ArmSummary:
    results = [result for cluster in clusters for result in cluster.results]
    rate = fmean(result.won for result in results)
    half = margin([(_wins(cluster), len(cluster.results)) for cluster in clusters])
    contacts = [result.first_contact for result in results if result.first_contact is not None]
    return ArmSummary(
        level_win_rate=round(rate, 4),
        interval=(round(max(rate - half, 0.0), 4), round(min(rate + half, 1.0), 4)),
        levels=len(results),
        seconds_to_first_contact=round(median(contacts), 1) if contacts else None,
        timeout_rate=round(fmean(result.timed_out for result in results), 4),
        briefings_with_a_read=round(fmean(bool(cluster.reads) for cluster in clusters), 4),
    )


def _wins(cluster: Cluster) -> int:
    return sum(result.won for result in cluster.results)
