# Two servers on one PostgreSQL, behind nginx. docs/hosting.md says how to start it.
name: kaijus

x-server: &server
  build: .
  init: true
  restart: unless-stopped
  environment:
    KAIJUS_DATABASE_URL: postgresql://kaijus@postgres/kaijus
    # Outside the URL, any character in it is safe.
    PGPASSWORD: ${KAIJUS_DATABASE_PASSWORD:?choose a password for the database}
    KAIJUS_ADMIN_PASSWORD: ${KAIJUS_ADMIN_PASSWORD:?choose a password for the workshop}
    KAIJUS_PUBLIC_URL: ${KAIJUS_PUBLIC_URL:?give the address that players use}
    KAIJUS_WORKERS: ${KAIJUS_WORKERS:-1}
    # Docker picks nginx's address from these. The servers' own ports are not published.
    KAIJUS_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  volumes:
    - copies:/data
  depends_on:
    postgres:
      condition: service_healthy

services:
  server1: *server
  server2: *server

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: kaijus
      POSTGRES_PASSWORD: ${KAIJUS_DATABASE_PASSWORD:?choose a password for the database}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first start runs a passing server on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=kaijus]
      interval: 5s
      retries: 12

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - ${KAIJUS_LISTEN:-8000}:8080
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    ulimits:
      nofile: 65536
    # It looks the servers' addresses up once, so it restarts when they are replaced.
    depends_on:
      server1: { condition: service_started, restart: true }
      server2: { condition: service_started, restart: true }

volumes:
  copies:
  postgres:
