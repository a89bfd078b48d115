# Copy env.example to .env, put fullchain.pem and privkey.pem in certificates/, and run
# `docker compose up --build --detach` in this folder.
name: memorium

x-memorium: &memorium
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  init: true
  stop_grace_period: 30s
  env_file: .env
  environment:
    PUBLIC_URL: ${PUBLIC_URL:?Set it in deploy/.env}
    DATABASE_URL: postgres://memorium:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/memorium
    REDIS_URL: redis://redis:6379/0
    TRUSTED_PROXIES: 172.29.87.200
  volumes:
    - data:/data

services:
  web:
    <<: *memorium
    command: [memorium, serve, --host, 0.0.0.0, --port, "8000", --workers, "2", --no-worker]
    deploy:
      replicas: 2
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }

  worker:
    <<: *memorium
    command: [memorium, worker]
    healthcheck: { disable: true }
    # The web processes migrate the database.
    depends_on:
      web: { condition: service_healthy }

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: memorium
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, memorium]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    # It only carries word of work that the database already records.
    command: [redis-server, --save, ""]

  proxy:
    image: nginx:1.28
    restart: unless-stopped
    command:
      - sh
      - -c
      - >-
        sed 's/127.0.0.1:8000/web:8000/' /memorium.conf > /etc/nginx/conf.d/default.conf
        && exec nginx -g 'daemon off;'
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx.conf:/memorium.conf:ro
      - ./certificates:/etc/ssl/memorium:ro
    networks:
      default: { ipv4_address: 172.29.87.200 }
    # nginx looks up the web containers' addresses only as it starts.
    depends_on:
      web: { condition: service_healthy, restart: true }

networks:
  default:
    ipam:
      config:
        - { subnet: 172.29.87.0/24, ip_range: 172.29.87.0/25 }

volumes:
  data:
  postgres:
