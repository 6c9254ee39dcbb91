STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.8.2
COMMIT := $(shell git describe --always --dirty --abbrev=40 --exclude '*' 2>/dev/null)
STAMP := -X main.commit=$(COMMIT)

# Without the AVX intrinsics' header, each of go-sdl2's C files compiles several times faster.
export CGO_CFLAGS ?= -O2 -g -DSDL_DISABLE_IMMINTRIN_H

ifeq ($(shell uname),Darwin)
HAS_DISPLAY := yes
export VK_ADD_LAYER_PATH ?= $(shell brew --prefix)/opt/vulkan-validationlayers/share/vulkan/explicit_layer.d
else ifeq ($(OS),Windows_NT)
HAS_DISPLAY := yes
EXE := .exe
else
HAS_DISPLAY := $(DISPLAY)$(WAYLAND_DISPLAY)
LAVAPIPE := VK_ICD_FILENAMES=$$(printf %s: /usr/share/vulkan/icd.d/lvp_icd*.json)
endif

.PHONY: run build test test-e2e test-packages test-race smoke lint bench soak balance fuzz dist dist-windows test-windows lint-windows

run: build
ifneq ($(HAS_DISPLAY),)
	bin/game $(ARGS)
else
	@echo "There is no display, so the game draws three seconds offscreen." >&2
	@printf 'turns 192\nreport\nscreenshot bin/tickmarch.png\n' | bin/game --offscreen --script - $(ARGS)
	@echo "$(CURDIR)/bin/tickmarch.png"
endif

build:
	@sh scripts/install.sh play
	go build -ldflags '$(STAMP)' -o bin/game$(EXE) ./cmd/game

# The end-to-end tests run one at a time and often wait, so the rest run beside them.
# Building first keeps the two from compiling the same packages. make lint does the vetting.
TEST = $(LAVAPIPE) TICKMARCH_NO_SKIP=1 go test -count=1 -timeout 30m -vet=off
test:
	@sh scripts/install.sh test
	@sh scripts/drivers.sh
	go build ./...
	@$(MAKE) --no-print-directory -j2 test-e2e test-packages

test-e2e:
	$(TEST) ./internal/test/e2e

test-packages:
	$(TEST) $$(go list ./... | grep -v /e2e)

# Under -race goes only what shares work between goroutines, since it runs ten times slower there.
CONCURRENT := Presenter|Smooth|Driver|Stuck|Faults|Baked|Worker|Arrive|Queue|TwoRuns|Search|Slips|Viewer|WindowAnswers|DoesNotWait
test-race:
	@sh scripts/install.sh test
	@sh scripts/drivers.sh
	$(TEST) -race -short -run '$(CONCURRENT)' ./render/vk ./render/internal/present ./internal/view/... ./internal/app ./internal/session ./internal/store

smoke: build
	@sh scripts/install.sh smoke
	bin/game smoke $(if $(HAS_DISPLAY),,--offscreen) $(ARGS)

lint:
	@sh scripts/install.sh lint
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "run gofmt -w on: $$unformatted"; exit 1; }
	go vet -tags wine,soak ./...
	CGO_ENABLED=0 GOOS=darwin go vet ./pacing/... ./sim/... ./internal/app
	CGO_ENABLED=0 GOOS=windows go vet ./pacing/... ./sim/... ./internal/app
	go run $(STATICCHECK) -tags wine,soak ./...
	shellcheck .ci/run scripts/*.sh scripts/linux/*.sh scripts/windows/*.sh shaders/*.sh
ifneq ($(shell grep -sx ID=debian /etc/os-release),)
	@$(MAKE) --no-print-directory lint-windows
endif

# The packages that have files for Windows alone, with cgo.
WINDOWS_PACKAGES := ./cmd/... ./platform/... ./render/... ./pacing/... ./internal/store ./internal/tools/...
lint-windows:
	@sh scripts/install.sh dist-windows
	sh scripts/windows/cross.sh go vet $(WINDOWS_PACKAGES)
	go run -exec 'sh scripts/windows/cross.sh' $(STATICCHECK) $(WINDOWS_PACKAGES)

bench: build
	bin/game bench $(ARGS)
	go test -run '^$$' -bench . ./sim ./sim/internal/below ./pacing/fixedstep ./internal/sound

soak:
	@sh scripts/install.sh test
	@sh scripts/drivers.sh
	$(LAVAPIPE) go test -tags soak -run Soak -timeout 2h ./...

balance:
	go run ./internal/test/bots/balance $(ARGS)
	go test -run '^$$' -bench Balance -benchtime 1x ./internal/test/bots/fighter

# Left alone, the fuzzer spends a minute on shrinking each large input that it likes.
FUZZTIME ?= 2m
FUZZ = go test -run '^$$' -fuzztime $(FUZZTIME) -fuzzminimizetime 20x -fuzz
fuzz:
	$(FUZZ) Script ./internal/command
	$(FUZZ) Save ./internal/store
	$(FUZZ) State ./sim
	$(FUZZ) Replay ./internal/replay

dist:
	@sh scripts/install.sh build
	sh scripts/dist.sh '$(STAMP)'

dist-windows:
	@sh scripts/install.sh dist-windows
	sh scripts/windows/dist.sh '$(STAMP)'

test-windows:
	@sh scripts/install.sh test-windows
	sh scripts/windows/dist.sh '$(STAMP)'
	TICKMARCH_NO_SKIP=1 go test -count=1 -timeout 30m -tags wine ./internal/test/windows
