PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
EAR_VENV ?= .venv-ear
CASE_VENV ?= .venv-case
PHOTOS ?= 60
PAGE_TOOLS := tests/ui/web/node_modules
NOT_LINUX := --exclude hardware/linux --follow-imports silent
AS_ROOT := $(shell [ "$$(id -u)" = 0 ] || echo sudo)
PI_EXTRA := $(shell grep -qs '^Raspberry Pi' /proc/device-tree/model && echo ',pi')

.PHONY: run test lint lint-pages browsers install-check pi-check boot-check windows-check gallery pictures wiring case case-check words freeze soak bench bench-voice bench-photo photos by-ear amounts-by-ear

run: $(VENV)/.app
	$(BIN)/hornswaggler $(ARGS)

test: $(VENV)/.dev
	@$(BIN)/python -m hardware.linux.display offscreen
	$(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy $(NOT_LINUX) --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/mypy $(NOT_LINUX) --platform darwin --cache-dir .mypy_cache/darwin
	$(BIN)/lint-imports

lint-pages: $(PAGE_TOOLS)/.installed
	$(PAGE_TOOLS)/.bin/biome ci --colors=off --error-on-warnings --config-path tests/ui/web/biome.json ui/web/static
	$(PAGE_TOOLS)/.bin/eslint -c tests/ui/web/eslint.config.mjs ui/web/static/page.js ui/web/static/common.css ui/web/static/scoreboard.css

browsers: $(VENV)/.dev
	@for program in firefox-esr WebKitWebDriver xvfb-run xauth; do command -v $$program >/dev/null \
		|| $(AS_ROOT) sh -c 'apt-get update -qq && apt-get install -y -qq --no-install-recommends \
			firefox-esr webkit2gtk-driver xvfb xauth' || exit 1; done
	$(BIN)/pytest -q tests/ui/web/other_browsers.py $(ARGS)

install-check: $(VENV)/.dev
	PYTHON=$(abspath $(BIN))/python tests/check-install

pi-check: $(VENV)/.dev
	UV=$(abspath $(BIN))/uv tests/check-pi-wheels

boot-check: $(VENV)/.dev
	PYTHON=$(abspath $(BIN))/python tests/boot/run $(ARGS)

windows-check: $(VENV)/.dev
	BIN=$(abspath $(BIN)) tests/windows/run $(ARGS)

wiring: $(VENV)/.dev
	$(BIN)/python wiring/draw.py wiring
	$(BIN)/python -m wiring.case.template

case: $(CASE_VENV)/.case
	$(CASE_VENV)/bin/python -m wiring.case
	$(CASE_VENV)/bin/python -m wiring.case.template
	cp build/case/case.png wiring/case.png

case-check: $(CASE_VENV)/.case
	$(CASE_VENV)/bin/pytest -q --noconftest tests/wiring/case_checks.py $(ARGS)

words: $(VENV)/.dev
	$(BIN)/python -m tests.languages.catalogues $(ARGS)

freeze: $(VENV)/.dev
	$(BIN)/python -m tests.survival.freeze

soak: $(VENV)/.dev $(PAGE_TOOLS)/.installed
	SOAK=1 $(BIN)/pytest -q -n auto -rP tests/survival tests/journeys/test_catching_up.py tests/journeys/test_hammering_the_table.py \
		tests/journeys/test_other_words.py tests/ui/web/test_hammering.py tests/ui/web/test_every_page.py tests/ui/web/test_whole_games.py

bench: $(VENV)/.dev
	$(BIN)/python -m tests.bench $(ARGS)

bench-photo: $(VENV)/.dev
	$(BIN)/python -m tests.bench.photo

photos: $(VENV)/.dev
	PHOTOS=$(PHOTOS) $(BIN)/pytest -q -n auto -rP tests/hardware/photo/test_made_up_boards.py

bench-voice: $(EAR_VENV)/.ear
	$(EAR_VENV)/bin/python -m tests.bench voice

by-ear: $(EAR_VENV)/.ear
	$(EAR_VENV)/bin/python -m tests.hardware.voice.by_ear $(ARGS)

amounts-by-ear: $(EAR_VENV)/.ear
	$(EAR_VENV)/bin/python -m tests.hardware.voice.amounts_by_ear $(ARGS)

gallery: $(VENV)/.dev
	@$(BIN)/python -m hardware.linux.display offscreen
	$(BIN)/python -m tests.gallery build/gallery $(ARGS)

pictures: gallery
	for picture in docs/pictures/*.png wiring/pictures/*.png; do \
		cp build/gallery/own-800x480/$$(basename $$picture) $$picture || exit; done

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' \
		|| { echo 'Python 3.11 to 3.13 is needed. Choose one with: make PYTHON=python3.11'; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null \
		|| { echo 'Python cannot make a virtual environment. Run: sudo apt install python3-venv'; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.app: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e '.[photo$(PI_EXTRA)]'
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e '.[dev]'
	@touch $@

# The pages' linters, and the accessibility checker that their tests use.
$(PAGE_TOOLS)/.installed: tests/ui/web/package-lock.json
	npm ci --prefix tests/ui/web --silent --no-audit --no-fund
	@touch $@

# The CAD tool is large, and needs nothing of the app.
$(CASE_VENV)/.case: wiring/case/requirements.txt
	$(PYTHON) -m venv $(CASE_VENV)
	$(CASE_VENV)/bin/pip install -q -r $<
	@touch $@

# Whisper's libraries are large, so they have an environment of their own.
$(EAR_VENV)/.ear: pyproject.toml
	$(PYTHON) -m venv $(EAR_VENV)
	$(EAR_VENV)/bin/pip install -q torch==2.13.0 -e '.[dev,voice,by-ear]'
	@touch $@
