# make run ARGS='--radius 4'    play
# make test                     lint, vet, build and every test
# make build                    bin/acdream
# make dist                     archives for Linux and Windows, in dist/
# make bench                    the micro-benchmarks, then the flight and the town
# make jaeger-check             send a flight to a real Jaeger and read it back

.PHONY: run test build dist bench jaeger-check setup-build setup-run setup-test setup-dist
.NOTPARALLEL:

# With no paths in the results, every clone and every target shares Go's cache.
export GOFLAGS := $(shell go env GOFLAGS 2>/dev/null) -trimpath

ACDREAM := bin/acdream$(shell go env GOEXE 2>/dev/null)
LINT    := bin/tools/golangci-lint
JAEGER  := bin/tools/jaeger
# Last, as a window takes every core; uncached, as Go cannot see that it runs the binary.
E2E     := ./tests/e2e
# Those with source for Windows alone. `make dist` lints the rest, which needs a C compiler for it.
WINDOWS := ./cmd/acdream ./cmd/acdream/internal/soak ./internal/finetime
RACED   := ./actors/... ./telemetry/... ./tests/actors/...
# More packages than cores, as some tests spend their time waiting.
AT_ONCE := $(shell echo $$(($$(getconf _NPROCESSORS_ONLN) + 2)))
# `go vet` has run by then.
TEST    := go test -vet=off -p $(AT_ONCE)

run: setup-run $(ACDREAM)
	@if .ci/has-display; then \
		$(ACDREAM) $(ARGS); \
	else \
		echo "acdream: no display, so flying the demo world on a virtual one" >&2 && \
		.ci/headless $(ACDREAM) bench flight --demo --duration 5s --screenshot bin/screenshot.png $(ARGS) && \
		echo "acdream: the picture is in $$PWD/bin/screenshot.png" >&2; \
	fi

build: setup-build $(ACDREAM)

dist: setup-dist $(LINT)
	CGO_ENABLED=1 GOOS=windows CC=x86_64-w64-mingw32-gcc $(LINT) run ./render/opengl ./cmd/acdream/...
	.ci/dist

test: setup-test $(LINT) $(ACDREAM)
	$(LINT) run ./...
	CGO_ENABLED=0 GOOS=windows $(LINT) run $(WINDOWS)
	go vet -tags jaeger ./...
	CGO_ENABLED=0 go build -o bin/nocgo/ ./cmd/acdream
	CGO_ENABLED=0 GOOS=windows go build -o bin/nocgo/ ./cmd/acdream
	$(TEST) $$(go list ./... | grep -vxF "$$(go list $(RACED) $(E2E))")
	$(TEST) -race $(RACED)
	$(TEST) -count 1 -timeout 30m $(E2E)

bench: setup-run $(ACDREAM)
	go test -p 1 -run '^$$' -bench . -benchmem ./...
	@display=$$(.ci/has-display || echo .ci/headless); \
	for scenario in flight town; do $$display $(ACDREAM) bench $$scenario --demo $(ARGS) || exit; done

jaeger-check: setup-test $(JAEGER) $(ACDREAM)
	.ci/headless go test -tags jaeger -count 1 -v ./tests/jaeger -jaeger "$$PWD/$(JAEGER)" -acdream "$$PWD/$(ACDREAM)"

setup-build setup-run setup-test setup-dist:
	@.ci/setup $(@:setup-%=%)

# Go knows best whether the binary is out of date.
.PHONY: $(ACDREAM)
$(ACDREAM):
	go build -o $@ ./cmd/acdream

# Each tool has a module of its own, which keeps its libraries out of ours.
$(LINT): .ci/lint/go.mod
	@echo "acdream: building the linter, which takes a few minutes, once" >&2
	go build -C .ci/lint -o ../../$@ tool
	@touch $@

$(JAEGER): .ci/jaeger/go.mod
	@echo "acdream: building Jaeger, which takes several minutes, once" >&2
	go build -C .ci/jaeger -o ../../$@ tool
	@touch $@
