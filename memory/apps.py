from django.apps import AppConfig
from django.db.models.signals import pre_delete


class MemoryConfig(AppConfig):
    name = "memory"

    def ready(self) -> None:
        from memory.jobs.backlog import owe_erasure

        pre_delete.connect(owe_erasure, sender=self.get_model("Memory"))
