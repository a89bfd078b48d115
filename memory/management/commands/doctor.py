from __future__ import annotations

from typing import Any

from django.core.management.base import BaseCommand, CommandError

from memory import services
from memory.doctor import examine
from memory.services.notices import GOOGLES_TERMS
from memory.telling.wording import count


class Command(BaseCommand):
    help = "Check each configured service with a real round trip, and say how to mend what fails."

    def handle(self, *_: Any, **__: Any) -> None:
        styles = {"ok": self.style.SUCCESS, "off": self.style.WARNING, "failed": self.style.ERROR}
        failures = 0
        if services.provider() in ("gemini", "vertex"):
            self.stdout.write(GOOGLES_TERMS)
        for diagnosis in examine():
            verdict = styles[diagnosis.verdict](f"{diagnosis.verdict:7}")
            self.stdout.write(f"{verdict}{diagnosis.check}: {diagnosis.detail}")
            if diagnosis.mend:
                self.stdout.write(f"{'':7}To mend it: {diagnosis.mend}")
            self.stdout.flush()
            failures += diagnosis.verdict == "failed"
        if failures:
            raise CommandError(f"{count(failures, 'check')} failed.")
