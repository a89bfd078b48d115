from django.apps import AppConfig


class ShadowsConfig(AppConfig):
    name = "shadows"

    def ready(self) -> None:
        from game import signals
        from shadows import challenges, links

        signals.fight_ended.connect(challenges.on_fight_ended)
        signals.memory_erased.connect(links.on_memory_erased)
