# docker compose up -d. The settings come from .env; docs/hosting.md says how to add PostgreSQL.
name: gamenight

services:
  bot:
    build: .
    env_file: .env
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    init: true
    restart: unless-stopped
    logging:
      driver: local # which rotates its files
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:17
    environment:
      POSTGRES_USER: gamenight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    logging:
      driver: local
    healthcheck:
      # Over TCP, which the image keeps closed while it makes a new database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=gamenight]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
