version: "2"

run:
  build-tags: [jaeger]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - godox
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    # Imports point one way: cmd → actors → render, telemetry → messages → internal → dat.
    depguard:
      rules:
        dat:
          files: ["${base-path}/dat/**"]
          deny:
            - { pkg: acdream/internal, desc: dat is a library in its own right }
            - { pkg: acdream/messages, desc: dat is a library in its own right }
        logic:
          files: ["${base-path}/dat/**", "${base-path}/internal/**"]
          deny:
            - { pkg: acdream/messages$, desc: "plain logic knows nothing of actors' messages; it may use messages/play" }
            - { pkg: go.opentelemetry.io, desc: plain logic has no telemetry }
        below-telemetry:
          files: ["${base-path}/dat/**", "${base-path}/internal/**", "${base-path}/messages/**"]
          deny:
            - { pkg: acdream/telemetry, desc: only render and the layers above it use telemetry }
        below-render:
          files: ["${base-path}/dat/**", "${base-path}/internal/**", "${base-path}/messages/**", "${base-path}/telemetry/**"]
          deny:
            - { pkg: acdream/render, desc: only actors and cmd use render }
        below-actors:
          files: ["${base-path}/dat/**", "${base-path}/internal/**", "${base-path}/telemetry/**", "${base-path}/render/**"]
          deny:
            - { pkg: acdream/actors, desc: only cmd uses actors }
            - { pkg: github.com/asynkron/protoactor-go, desc: actors live in actors/ }
        messages:
          files: ["${base-path}/messages/**"]
          deny:
            - { pkg: acdream/actors, desc: only cmd uses actors }
        # A feature sees the object store and other features' views, and nothing else of the game.
        features:
          files: ["${base-path}/internal/game/*/**", "!$test", "!${base-path}/internal/game/gametest/**", "!${base-path}/internal/game/motion/**", "!${base-path}/internal/game/walk/**"]
          list-mode: lax
          allow: [acdream/internal/game/feature, acdream/internal/game/object]
          deny:
            - { pkg: acdream/internal/game, desc: "a feature imports neither the router nor another feature: read its view, or send its command" }
        motion:
          files: ["${base-path}/internal/game/motion/**", "${base-path}/internal/game/walk/**", "!$test"]
          list-mode: lax
          allow: [acdream/internal/game/feature, acdream/internal/game/object, acdream/internal/game/figure]
          deny:
            - { pkg: acdream/internal/game, desc: "motion and walk also use the figures, and are otherwise like any feature" }
        play:
          files: ["${base-path}/messages/play/**", "!$test"]
          deny:
            - { pkg: acdream/, desc: "every layer uses play, so it imports nothing of ours" }
        windows:
          files: ["${base-path}/internal/ui/**", "!$test", "!**/ui/screens/**"]
          deny:
            - { pkg: acdream/internal/game, desc: "a window takes views and gives commands, both from messages/play" }
        gl:
          files: ["$all", "!${base-path}/render/opengl/**"]
          deny:
            - { pkg: github.com/go-gl/gl/, desc: only render/opengl uses GL }
            - { pkg: github.com/go-gl/glfw, desc: only render/opengl uses GLFW }
        oto:
          files: ["$all", "!${base-path}/cmd/acdream/internal/speaker/**"]
          deny:
            - { pkg: github.com/ebitengine/oto, desc: only the speaker uses oto }
        cgo:
          files: ["$all", "!$test", "!${base-path}/render/opengl/**", "!${base-path}/cmd/**"]
          deny:
            - { pkg: acdream/render/opengl, desc: "only cmd wires in cgo, so that all else builds without it" }
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
    rules:
      # What is deprecated must keep working, so these serve it and test it.
      - { path: "^(actors/internal/world/input|tests/actors/command_test)\\.go$", linters: [staticcheck], text: SA1019 }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
