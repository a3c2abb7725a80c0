# Each target installs what it needs: see scripts/need.

# The property tests draw the same cases every time. RAPID_SEED=0 draws new ones.
export RAPID_SEED ?= 1

EXE := $(if $(filter Windows_NT,$(OS)),.exe)
LINT := .cache/golangci-lint$(EXE)

.PHONY: run build test lint kill-test words clean setup

run: build ## Open the game. ARGS="--level tough" passes flags.
	bin/hangman$(EXE) $(ARGS)

build: setup ## Write bin/hangman and bin/hangman-cli.
	go build -o bin/hangman$(EXE) ./cmd/hangman
	CGO_ENABLED=0 go build -o bin/hangman-cli$(EXE) ./cmd/hangman-cli

test: build ## Run every test, those in a real window too.
	@scripts/need test
	HANGMAN_BIN="$(CURDIR)/bin/hangman$(EXE)" go test ./...

lint: setup $(LINT) ## Type-check and lint all the code.
	go build ./...
	go vet ./...
	$(LINT) run ./...

kill-test: ## Kill the game at 200 random moments, and check that nothing is lost.
	go test ./cmd/hangman-cli -v -run KilledAtRandom -kills 200

words: ## Rebuild hangwords/data from its sources.
	@scripts/need words
	go run ./cmd/wordgen

clean:
	rm -rf bin dist .cache

setup:
	@scripts/need build
	@test -e bin/hangman$(EXE) || echo "The first build compiles Fyne, which takes a few minutes. Later ones take seconds."

$(LINT): tools/go.mod
	go -C tools build -o ../$@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint
