from django.apps import AppConfig


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        # Importing it connects the receiver that removes a deleted attempt's prepared replay.
        from game.replays import shelf  # noqa: F401
