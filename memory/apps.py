from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_delete


class MemoryConfig(AppConfig):
    name = "memory"

    def ready(self) -> None:
        from memory.jobs.backlog import owe_erasure
        from memory.upgrading import catch_up

        pre_delete.connect(owe_erasure, sender=self.get_model("Memory"))
        post_migrate.connect(catch_up, sender=self)
