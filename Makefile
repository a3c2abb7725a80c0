# Each target installs what it needs: see scripts/need.

# The property tests draw the same cases every time. RAPID_SEED=0 draws new ones.
export RAPID_SEED ?= 1

EXE := $(if $(filter Windows_NT,$(OS)),.exe)

.PHONY: run build install uninstall test race wine-test lint package kill-test benchmark solver-benchmark words pictures screenshots clean setup

run: build ## Open the game. ARGS="--level tough" passes flags.
	bin/hangman$(EXE) $(ARGS)

build: setup ## Write bin/hangman and bin/hangman-cli.
	go build -ldflags='-s -w' -o bin/hangman$(EXE) ./cmd/hangman
	CGO_ENABLED=0 go build -ldflags='-s -w' -o bin/hangman-cli$(EXE) ./cmd/hangman-cli

install: build ## Install both for this user or, as root, for everyone. PREFIX=... chooses where.
	scripts/install install

uninstall:
	scripts/install uninstall

test: build .cache/page ## Run every test, those in a real window too.
	@scripts/need test
	HANGMAN_BIN="$(CURDIR)/bin/hangman$(EXE)" go test ./...

race: setup ## Run the tests under the race detector, the longest of them cut short.
	RAPID_CHECKS=10 go test -race -short ./...

wine-test: ## Run the tests as Windows programs, under Wine.
	@scripts/need go package_windows wine
	scripts/wine-test ./...

lint: setup .cache/golangci-lint .cache/actionlint .cache/page ## Type-check and lint all the code, and the workflow.
	go build ./...
	go vet ./...
	.cache/golangci-lint run ./...
	.cache/page/node_modules/.bin/tsc -p internal/handout/page
	cd internal/handout/page && ../../../.cache/page/node_modules/.bin/biome lint --error-on-warnings
	.cache/actionlint .github/workflows/*.yml

package: setup .cache/fyne ## Write the packages that this system can make to dist/. FOR=linux makes one kind.
	scripts/package $(FOR)

kill-test: ## Kill the game at 200 random moments, and check that nothing is lost.
	go test ./cmd/hangman-cli -v -run KilledAtRandom -kills 200

benchmark: build ## Measure start-up, keys, memory and idle time beside a bare Fyne window, and a list of a million.
	@scripts/need test
	go build -ldflags='-s -w' -o .cache/floor ./ui/internal/speed/floor
	go run ./ui/internal/speed -game bin/hangman floor=.cache/floor hangman='bin/hangman --category easy' $(if $(shell command -v khangman),khangman=khangman)
	go test ./ui -v -run NothingPilesUp -rounds 1000
	go test ./ui ./internal/wordlist -p 1 -run '^$$' -bench 'Freezes|AMillionRows' -benchtime 1x

solver-benchmark: ## Measure how often the solver wins, against word lists and the evil host.
	@scripts/need words
	go run ./cmd/solverbench

words: ## Rebuild hangwords/data from its sources.
	@scripts/need words
	go run ./cmd/wordgen

PICTURE_PACKAGES = cldr-annotations-full@48.2.0 cldr-misc-full@48.2.0 @iconify-json/fluent-emoji-flat@1.2.6

pictures: ## Rebuild internal/pictures/data from its sources.
	@scripts/need go npm
	mkdir -p .cache/pictures && cd .cache/pictures && npm pack --silent $(PICTURE_PACKAGES)
	go run ./cmd/wordgen/pictures .cache/pictures

screenshots: build ## Take the pictures in docs/images again.
	@scripts/need test screenshots
	scripts/screenshots

clean:
	rm -rf bin dist .cache

setup:
	@scripts/need build
	@test -e bin/hangman$(EXE) || echo "The first build compiles Fyne, which takes a few minutes. Later ones take seconds."

# What checks the homework page comes from npm. Building the game needs none of it.
.cache/page: tools/page/package-lock.json
	@scripts/need npm
	rm -rf $@ $@.new && mkdir -p $@.new && cp tools/page/package*.json $@.new
	cd $@.new && npm ci --ignore-scripts --no-audit --no-fund
	mv $@.new $@

# Each Go tool is pinned in a module of its own, so that its dependencies stay out of the game's.
.cache/%: tools/%/go.mod
	go -C tools/$* build -o ../../$@ tool
