"""How many matches a site holds, and the processes and disk that it uses for them."""

from memorium.settings import environment as env
from memory.strategy.rehearsal import DEFAULT_SECONDS

# None admits matches for as long as their ticks are on time.
MAX_MATCHES = env.integer("MAX_MATCHES", 1) if env.text("MAX_MATCHES") else None
MAX_HTTP_MATCHES = env.integer("MAX_HTTP_MATCHES", 6)
CLERK = env.flag("MEMORIUM_CLERK", default=True)
REHEARSAL_SECONDS = env.seconds("REHEARSAL_SECONDS", DEFAULT_SECONDS, 300)
MATCHES_IN_PLAY = "game.crowd.matches_in_play"  # By name, since memory may not import the game.
REPLAY_CACHE_MB = env.integer("REPLAY_CACHE_MB", 200, 0)
PORT = env.text("PORT")
LAN_URL = env.url("LAN_URL", "http://192.168.1.23:8000")
