from __future__ import annotations

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from memorium.process import housekeeping, rehearser
from memorium.process.startup import name_services
from memorium.process.supervisor import supervising
from memory import services
from memory.jobs import worker
from memory.models import Erasure, Memory


class Command(BaseCommand):
    help = "Run memory jobs: rehearsals, promotions to Cognee, plans from the model, and forgets."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--once",
            action="store_true",
            help="do what is owed now and exit, with a non-zero status if some remains",
        )

    def handle(self, *_: Any, once: bool, **__: Any) -> None:
        name_services()
        if not services.any_configured():
            rest = " It will only rehearse." if settings.REHEARSAL_SECONDS else ""
            self.stderr.write(
                f"Neither Cognee nor a model is configured.{rest}", self.style.WARNING
            )
        if not once:
            self.stdout.write("The memory worker is running. Press Ctrl+C to stop it.")
            self.stdout.flush()
            housekeeping.start()
            with supervising(rehearser.appoint()):
                worker.run_forever()
            return
        worker.run_once()
        owed = [*Memory.objects.exclude(due_at=None), *Erasure.objects.filter(confirmed=False)]
        if owed:
            lines = (f"  {job.dataset}: {job.last_error or 'not tried yet'}" for job in owed)
            raise CommandError("\n".join(["Some work is still owed.", *lines]))
        self.stdout.write("Nothing is owed.")
