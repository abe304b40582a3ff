# The service on PostgreSQL. `--profile monitoring` adds Prometheus and Grafana.

services:
  rummy:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    env_file: .env # every setting in it
    environment:
      DATABASE_URL: postgresql://rummy:${POSTGRES_PASSWORD:?see docs/recipes.md}@postgres/rummy
      RUMMY_SIGNING_KEY: ${RUMMY_SIGNING_KEY:?see docs/recipes.md}
      WEB_CONCURRENCY: ${WEB_CONCURRENCY:-2}
    volumes: ["data:/data"]
    ports: ["127.0.0.1:8000:8000"]
    depends_on:
      postgres:
        condition: service_healthy
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 20000 # one for each stream
    stop_grace_period: 15s # requests get 10
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: rummy
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?see docs/recipes.md}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that first sets the database up listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=rummy]
      interval: 5s
      retries: 12
    restart: unless-stopped

  prometheus:
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    volumes: ["./prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]
    secrets: [metrics_token]
    ports: ["127.0.0.1:9090:9090"]
    restart: unless-stopped

  grafana:
    profiles: [monitoring]
    image: grafana/grafana:12.1.0
    volumes:
      - ./grafana/datasources.yaml:/etc/grafana/provisioning/datasources/rummy.yaml:ro
      - ./grafana/dashboards.yaml:/etc/grafana/provisioning/dashboards/rummy.yaml:ro
      - ./grafana/dashboard.json:/etc/grafana/dashboards/rummy.json:ro
      - grafana:/var/lib/grafana
    ports: ["127.0.0.1:3000:3000"]
    restart: unless-stopped

secrets:
  metrics_token:
    environment: RUMMY_METRICS_TOKEN

volumes:
  data:
  postgres:
  prometheus:
  grafana:
