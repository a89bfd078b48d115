"""How many matches a site holds."""

from memorium.settings import environment as env

MAX_MATCHES = env.integer("MAX_MATCHES", 20)
MAX_HTTP_MATCHES = env.integer("MAX_HTTP_MATCHES", 6)
