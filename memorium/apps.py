from django.apps import AppConfig
from django.db.models.signals import post_save


class MemoriumConfig(AppConfig):
    name = "memorium"

    def ready(self) -> None:
        from game import signals
        from memorium.data import removals
        from shadows.models import Link

        signals.memory_erased.connect(removals.on_memory_erased)
        post_save.connect(removals.on_link_saved, sender=Link)
