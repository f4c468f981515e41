# Servers for the tests:
#   DMDL_TEST_DATABASE_URL=postgresql://postgres:postgres@127.0.0.1:55432/postgres
#   DMDL_TEST_S3_URL=http://127.0.0.1:59000
services:
  postgres:
    image: postgres:18
    command: ["postgres", "-c", "fsync=off", "-c", "max_connections=200"]
    environment:
      POSTGRES_PASSWORD: postgres
    ports:
      - "127.0.0.1:55432:5432"
    shm_size: 512mb
    healthcheck:
      # Over TCP, since the image's set-up server answers on the socket before the real one has started.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=postgres"]
      interval: 2s
      timeout: 3s
      retries: 30
  minio:
    image: quay.io/minio/minio:RELEASE.2025-01-20T14-49-07Z
    command: ["server", "/data"]
    environment:
      MINIO_ROOT_USER: dmdl-test-user
      MINIO_ROOT_PASSWORD: dmdl-test-secret
      MINIO_BROWSER: "off"
      MINIO_UPDATE: "off"
    ports:
      - "127.0.0.1:59000:9000"
    tmpfs: /data
