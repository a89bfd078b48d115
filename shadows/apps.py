from django.apps import AppConfig


class ShadowsConfig(AppConfig):
    name = "shadows"

    def ready(self) -> None:
        from game import signals
        from game.contests.kind import CONTEST_KINDS
        from shadows import links
        from shadows.contest import ShadowKind

        CONTEST_KINDS.update(shadow=ShadowKind())
        signals.memory_erased.connect(links.on_memory_erased)
