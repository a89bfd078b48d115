"""How many matches a site holds, and the processes and disk that it uses for them."""

from memorium.settings import environment as env

# None admits matches for as long as their ticks are on time.
MAX_MATCHES = env.integer("MAX_MATCHES", 1) if env.text("MAX_MATCHES") else None
MAX_HTTP_MATCHES = env.integer("MAX_HTTP_MATCHES", 6)
CLERK = env.flag("MEMORIUM_CLERK", default=True)
REPLAY_CACHE_MB = env.integer("REPLAY_CACHE_MB", 200, 0)
PORT = env.text("PORT")
LAN_URL = env.url("LAN_URL", "http://192.168.1.23:8000")
