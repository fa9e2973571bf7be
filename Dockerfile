FROM python:3.11-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/kaijus \
    && /opt/kaijus/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home kaijus \
    && install -d -o kaijus -g kaijus -m 700 /data
COPY --from=build /opt/kaijus /opt/kaijus
ENV PATH="/opt/kaijus/bin:$PATH" KAIJUS_DATA_DIR=/data KAIJUS_PORT=8000
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
    CMD ["python", "-c", "import os, urllib.request as u; u.urlopen(f'http://127.0.0.1:{os.environ[\"KAIJUS_PORT\"]}/healthz')"]
ENTRYPOINT ["kaijus"]
