from __future__ import annotations

from typing import Any

from django.core.management.base import BaseCommand, CommandError

from memory.doctor import examine
from memory.telling.wording import count


class Command(BaseCommand):
    help = "Check each configured service with a real round trip, and say how to mend what fails."

    def handle(self, *_: Any, **__: Any) -> None:
        styles = {"ok": self.style.SUCCESS, "off": self.style.WARNING, "failed": self.style.ERROR}
        failures = 0
        for finding in examine():
            verdict = styles[finding.verdict](f"{finding.verdict:7}")
            self.stdout.write(f"{verdict}{finding.check}: {finding.detail}")
            if finding.mend:
                self.stdout.write(f"{'':7}To mend it: {finding.mend}")
            self.stdout.flush()
            failures += finding.verdict == "failed"
        if failures:
            raise CommandError(f"{count(failures, 'check')} failed.")
