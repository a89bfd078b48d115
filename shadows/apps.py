from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_save


class ShadowsConfig(AppConfig):
    name = "shadows"

    def ready(self) -> None:
        from game import signals
        from game.contests.kind import CONTEST_KINDS
        from shadows import challenges, links
        from shadows.contest import ShadowKind

        CONTEST_KINDS.update(shadow=ShadowKind())
        signals.memory_erased.connect(links.on_memory_erased)
        post_save.connect(challenges.on_player_saved, settings.AUTH_USER_MODEL)
