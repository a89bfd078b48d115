# From the project's root: docker build --file deploy/Dockerfile --tag memorium .
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/memorium \
    && /opt/memorium/bin/pip install --no-cache-dir --constraint requirements.txt ".[openai,production]"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --home-dir /data --create-home memorium
COPY --from=build /opt/memorium /opt/memorium
ENV PATH="/opt/memorium/bin:$PATH" MEMORIUM_DATA_DIR=/data PYTHONUNBUFFERED=1 PORT=8000
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:$PORT/readyz')"
CMD ["memorium", "serve", "--host", "0.0.0.0"]
