# Servers for the tests:
#   DMDL_TEST_DATABASE_URL=postgresql://postgres:postgres@127.0.0.1:55432/postgres
#   DMDL_TEST_S3_URL=http://127.0.0.1:59000
# `docker compose run --rm citus` starts a cluster for `npm run test:citus`:
#   DMDL_TEST_CITUS_URL=postgresql://postgres@127.0.0.1:55440/postgres
x-citus-node: &citus-node
  profiles: [citus]
  image: citusdata/citus:14.1.0
  # Each database of the tests takes a background worker, and few shards keep them quick.
  command:
    [
      postgres,
      --fsync=off,
      --wal_level=logical,
      --max_connections=300,
      --max_worker_processes=40,
      --citus.shard_count=2,
    ]
  shm_size: 512mb
  healthcheck:
    test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=postgres"]
    interval: 2s
    timeout: 3s
    retries: 30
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
  # The nodes share one network, so that each has the same address for the others as for the tests.
  citus-coordinator:
    <<: *citus-node
    environment: { PGPORT: 55440, POSTGRES_HOST_AUTH_METHOD: trust }
    ports:
      - "127.0.0.1:55440-55442:55440-55442"
  citus-worker-1:
    <<: *citus-node
    environment: { PGPORT: 55441, POSTGRES_HOST_AUTH_METHOD: trust, TZ: Asia/Tokyo }
    network_mode: service:citus-coordinator
  citus-worker-2:
    <<: *citus-node
    environment: { PGPORT: 55442, POSTGRES_HOST_AUTH_METHOD: trust, TZ: America/Lima }
    network_mode: service:citus-coordinator
  citus:
    <<: *citus-node
    network_mode: service:citus-coordinator
    depends_on:
      citus-coordinator: { condition: service_healthy }
      citus-worker-1: { condition: service_healthy }
      citus-worker-2: { condition: service_healthy }
    command:
      - psql
      - postgresql://postgres@127.0.0.1:55440/postgres
      - --set=ON_ERROR_STOP=1
      - --command=SELECT citus_set_coordinator_host('127.0.0.1', 55440)
      - --command=SELECT citus_add_node('127.0.0.1', port) FROM unnest(ARRAY[55441, 55442]) port
