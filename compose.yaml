name: doubletake

services:
  bot:
    build: .
    env_file: .env
    # These win over .env: the volume and the health check depend on them.
    environment:
      DATA_DIR: /data
      PORT: "8080"
    volumes:
      - data:/data
    # For a webhook behind a reverse proxy, or for Prometheus. Polling needs no open port.
    # ports:
    #   - 127.0.0.1:8080:8080
    healthcheck:
      test:
        - CMD
        - node
        - --eval
        - "fetch('http://127.0.0.1:8080/healthz').then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"
      interval: 30s
      timeout: 10s
      start_period: 30s
    restart: unless-stopped
    stop_grace_period: 20s
    init: true
    # The bot decodes strangers' files, so it gets no more than it needs.
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:
