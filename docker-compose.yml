# Jaeger, for `acdream --otlp localhost:4318`. See docs/tracing.md.
services:
  jaeger:
    image: jaegertracing/jaeger:2.12.0
    ports:
      - "127.0.0.1:16686:16686" # the UI
      - "127.0.0.1:4318:4318" # OTLP over HTTP
