# Go's WebAssembly runner fails on a large environment, so it gets none but PATH.
WASM_EXEC = env -i PATH='$(PATH)' '$(shell go env GOROOT)/lib/wasm/go_js_wasm_exec'
GOLANGCI = "$$(go tool -modfile=.ci/tools.mod -n golangci-lint)"
NODE_BIN = .ci/node_modules/.bin

.PHONY: help dist test lint screenshots bench

help: ## List these targets
	@sed -n 's/^\([a-z]*\):.*## /make \1\t/p' Makefile | expand -t 14

dist: ## Write the static site, which is also the npm package, to dist/
	rm -rf dist
	go run . -dist dist

test: .ci/node_modules ## Run the Go tests natively and as WebAssembly, then the browser tests
	@.ci/need node npm chromium firefox tmxrasterizer
	go test . ./core/...
	GOOS=js GOARCH=wasm go test -exec "$(WASM_EXEC)" ./core/...
	go test -count=1 -timeout=30m ./web/...

lint: .ci/node_modules ## Lint the Go for both platforms, lint the JavaScript, and check its types
	$(GOLANGCI) run
	linter=$(GOLANGCI) && GOOS=js GOARCH=wasm "$$linter" run ./core/... ./wasm/... ./web/bench/lodrace
	$(NODE_BIN)/eslint --config .ci/eslint.config.js web .ci
	$(NODE_BIN)/tsc --checkJs --project .ci/tsconfig.json

screenshots: ## Take the pictures in docs/ again
	@.ci/need chromium
	go test -count=1 ./web/screenshots -folder='$(abspath docs/pictures)'

bench: .ci/node_modules ## Measure the Go package, the script API and the page; SAMPLES=folder races npm on those PNGs, MODEL=file meshoptimizer on that
	@.ci/need chromium
	go test -run='^$$' -bench=. ./core/scene ./core/shelf ./core/model/seating ./core/city ./core/metaball ./core/motion ./core/search
	go test -run='^$$' -bench=. -benchtime=1x -timeout=30m ./web/bench -samples='$(abspath $(SAMPLES))' -model='$(abspath $(MODEL))'

.ci/node_modules: .ci/package-lock.json
	@.ci/need node npm
	npm ci --prefix .ci --no-audit --no-fund
	@touch $@
