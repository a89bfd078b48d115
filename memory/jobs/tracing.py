"""Adding a service's step to the trace, whether it succeeds or fails."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from memory import publishing
from memory.jobs.leases import Lease
from memory.models import Memory
from memory.services.faults import ServiceError
from memory.services.notes import Notes
from memory.telling.trace import Step, StrategyNode


@contextmanager
def traced(
    lease: Lease[Memory], after_run: int, node: StrategyNode, notes: Notes, gist: str
) -> Iterator[None]:
    def add(step: Step) -> None:
        with lease.locked() as memory:
            # If another run has ended, the trace is that one's.
            if memory.run_count == after_run:
                publishing.add_to_trace(memory, step)

    try:
        yield
    except ServiceError as error:
        # Its detail may name the operator's servers.
        add(notes.step(node, error.reason, failed=True))
        raise
    add(notes.step(node, gist))
