# Jaeger for `make jaeger-check`: in memory, on loopback, and not tracing itself.
# To run it by hand: bin/tools/jaeger --config .ci/jaeger/config.yml
receivers:
  otlp:
    protocols:
      http:
        endpoint: 127.0.0.1:${env:OTLP_PORT:-4318}

exporters:
  jaeger_storage_exporter:
    trace_storage: flights

extensions:
  jaeger_storage:
    backends:
      flights:
        memory:
          max_traces: 100000
  jaeger_query:
    storage:
      traces: flights
    enable_tracing: false
    http:
      endpoint: 127.0.0.1:${env:QUERY_PORT:-16686}
    grpc:
      endpoint: 127.0.0.1:${env:QUERY_GRPC_PORT:-16685}

service:
  extensions: [jaeger_storage, jaeger_query]
  pipelines:
    traces:
      receivers: [otlp]
      exporters: [jaeger_storage_exporter]
  telemetry:
    metrics:
      level: none
    logs:
      level: warn
