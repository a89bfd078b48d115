"""Cognee, the strategist model, and how much of them a site may use."""

from memorium.settings import environment as env
from memorium.settings import strategist

COGNEE_URL = env.url("COGNEE_URL", "https://cognee.example.org").removesuffix("/api/v1")
COGNEE_API_KEY = env.token("COGNEE_API_KEY")
COGNEE_TENANT_ID = env.token("COGNEE_TENANT_ID")

STRATEGIST = strategist.named()
PLUGGED_STRATEGIST = STRATEGIST if ":" in STRATEGIST else ""
UNUSED_SWITCHES = strategist.choose(STRATEGIST)
GEMINI_API_KEY = env.token("GEMINI_API_KEY")
GOOGLE_CLOUD_PROJECT = env.token("GOOGLE_CLOUD_PROJECT")
env.prefer_own("GOOGLE_CLOUD_LOCATION")
GOOGLE_CLOUD_LOCATION = env.text("GOOGLE_CLOUD_LOCATION", "global").lower()
GEMINI_MODEL = env.text("GEMINI_MODEL", "gemini-3.5-flash-lite")
LLM_BASE_URL = env.url("LLM_BASE_URL", "http://localhost:11434/v1")
LLM_MODEL = env.text("LLM_MODEL")
LLM_API_KEY = env.token("LLM_API_KEY")
if LLM_BASE_URL and not LLM_MODEL:
    env.refuse("LLM_MODEL", "is not set, but LLM_BASE_URL is", "Name a model that it serves")

COGNEE_TIMEOUT = env.integer("COGNEE_TIMEOUT", 60)
COGNEE_BUILD_TIMEOUT = env.integer("COGNEE_BUILD_TIMEOUT", 300)
LLM_TIMEOUT = env.integer("LLM_TIMEOUT", 30)
DAILY_CALLS_PER_PLAYER = env.integer("DAILY_CALLS_PER_PLAYER", 300, 0)
DAILY_CALLS_TOTAL = env.integer("DAILY_CALLS_TOTAL", 5000, 0)
WORKER_THREADS = env.integer("WORKER_THREADS", 4)
