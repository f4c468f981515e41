# A server in place of the embedded database. After `docker compose up --wait`, add `--connection docker` to each command.
services:
  customerdb:
    image: postgres:18
    container_name: daana-customerdb
    environment:
      POSTGRES_USER: dev
      POSTGRES_PASSWORD: devpass
      POSTGRES_DB: customerdb
    ports:
      - "127.0.0.1:5432:5432"
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=dev"]
      interval: 2s
      retries: 30
