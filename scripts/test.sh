# shellcheck shell=bash
# `./dev check`, `./dev test` and its stages.

# The tests in tests/ that run in a browser.
WASM_TESTS=(--test 'components*' --test daily)

# Cargo leaves a core idle whenever it is down to one crate, so one other job runs beside it.
BESIDE_LOG=target/beside.log

# start_beside COMMAND...: its output is held back until `finish_beside`.
start_beside() {
  mkdir -p target
  # A process group of its own lets the whole job be stopped if something else fails first.
  set -m
  "$@" </dev/null >"$BESIDE_LOG" 2>&1 &
  BESIDE_JOB=$!
  set +m
  trap 'kill -- "-$BESIDE_JOB" 2>/dev/null' EXIT
}

finish_beside() {
  local status=0
  wait "$BESIDE_JOB" || status=$?
  trap - EXIT
  cat "$BESIDE_LOG"
  return "$status"
}

need_lint_tools() {
  need_rust
  need_node_packages
  need_linters
}

lint_text() {
  step "rustfmt"
  cargo fmt --all --check
  step "The tests of scripts/"
  node --test --test-reporter=dot scripts/*.test.js
  step "Imports of features"
  node scripts/feature-imports.js
  step "shellcheck and actionlint"
  shellcheck --external-sources dev .ci/run scripts/*.sh
  actionlint .github/workflows/*.yml
  step "ESLint and tsc"
  node_modules/.bin/eslint --max-warnings 0 .
  node_modules/.bin/tsc
  node_modules/.bin/tsc --project assets/service-worker
}

lint_rust() {
  step "clippy, natively"
  cargo clippy --locked --workspace --all-targets -- --deny warnings
  # All that is ever compiled for wasm. With `split`, it covers the code that only a release has.
  step "clippy, for wasm"
  cargo clippy --locked --target "$WASM" --workspace --exclude xtask --exclude guesswork-generators \
    --features guesswork-page/split --lib --bins "${WASM_TESTS[@]}" -- --deny warnings
  step "The library's documentation"
  RUSTDOCFLAGS="--deny warnings" cargo doc --locked --package guesswork --no-deps
}

test_lint() {
  need_lint_tools
  start_beside lint_text
  lint_rust
  finish_beside
}

test_native() {
  need_rust
  step "Native tests"
  cargo test --locked --workspace "$@"
}

check() {
  need_lint_tools
  start_beside lint_text
  lint_rust
  test_native --quiet
  finish_beside
}

# components_with DRIVER=PROGRAM [ARGS]
components_with() {
  local driver=$1
  shift
  step "Component tests with ${driver#*=}"
  # The runner takes whichever driver the environment names.
  env -u CHROMEDRIVER -u GECKODRIVER -u SAFARIDRIVER -u MSEDGEDRIVER "$driver" \
    WASM_BINDGEN_USE_BROWSER=1 WASM_BINDGEN_TEST_TIMEOUT=180 WASM_BINDGEN_TEST_DRIVER_TIMEOUT=60 \
    WASM_BINDGEN_TEST_WEBDRIVER_JSON="$PWD/target/webdriver.json" \
    cargo test --locked --package guesswork-page --target "$WASM" "${WASM_TESTS[@]}" "$@"
}

# shellcheck disable=SC2120 # run_tests passes the arguments.
test_components() {
  need_wasm_bindgen
  need_chromium
  need_firefox
  need_geckodriver
  mkdir -p target
  cat >target/webdriver.json <<JSON
{
  "goog:chromeOptions": { "binary": "$GUESSWORK_CHROMIUM", "args": ["--disable-gpu", "--disable-quic"] },
  "moz:firefoxOptions": { "binary": "$GUESSWORK_FIREFOX" }
}
JSON
  if is_macos && ! has chromedriver; then
    leave_out "The component tests in Chrome, which need its own chromedriver on PATH. They ran in Firefox."
  else
    need_chromedriver
    components_with CHROMEDRIVER=chromedriver "$@"
  fi
  components_with "GECKODRIVER=$GUESSWORK_GECKODRIVER" "$@"
}

need_e2e_tools() {
  prefer_headless_shell
  need_site_tools
  need_firefox
  need_geckodriver
  need_webkit
  need_libreoffice
}

# Tests the site that has been built, or else GUESSWORK_SITE.
test_site() {
  if [ -n "${GUESSWORK_SITE:-}" ]; then
    leave_out "The release build and its download budgets, as GUESSWORK_SITE names a site."
  else
    step "Download budgets"
    node bench/download.mjs
  fi
  step "End-to-end tests"
  node_modules/.bin/playwright test "$@"
}

test_e2e() {
  need_e2e_tools
  build_unless_given
  test_site "$@"
}

test_all() {
  # The two stages in a browser each find the Chromium that suits them, unless one has been chosen.
  local chosen=${GUESSWORK_CHROMIUM:-}
  need_lint_tools
  # Now, so that two jobs never install at once.
  need_trunk
  start_beside build_unless_given
  lint_text
  lint_rust
  test_native
  test_components
  step "Waiting for the release build"
  finish_beside
  GUESSWORK_CHROMIUM=$chosen
  need_e2e_tools
  test_site
}

run_tests() {
  local stage=${1:-all}
  [ $# -eq 0 ] || shift
  case $stage in
    all | lint | native | components | e2e) "test_$stage" "$@" ;;
    *) fail "There is no stage called $stage. There are: lint, native, components, e2e." ;;
  esac
}
