# shellcheck shell=bash
# Finds or installs the tools that build for the browser. Needs system.sh.

WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0

# Makes `cargo` able to build for the browser, in a target folder of its own.
use_wasm_rust() {
    if [[ ! -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]] &&
        ! rustup target add "$WASM_TARGET" 2>/dev/null; then
        local prefix="$SNAKE_CACHE/wasm-rust"
        if [[ ! -x "$prefix/bin/cargo" ]]; then
            command -v micromamba >/dev/null || {
                echo "rustup cannot add the $WASM_TARGET target here. Install micromamba, then run this again." >&2
                exit 1
            }
            echo "rustup cannot add the $WASM_TARGET target: installing Rust $CONDA_RUST from conda-forge." >&2
            micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge \
                "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" >&2
        fi
        PATH="$prefix/bin:$PATH"
    fi
    export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}/browser"
    hide_build_paths
}

# Puts the wasm-bindgen that matches Cargo.lock on the PATH.
use_wasm_bindgen() {
    local version root
    version="$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)"
    root="$SNAKE_CACHE/wasm-bindgen-$version"
    if [[ ! -x "$root/bin/wasm-bindgen" ]]; then
        echo "Installing wasm-bindgen $version." >&2
        env -u CARGO_TARGET_DIR CARGO_PROFILE_DEV_DEBUG=false \
            cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --debug --root "$root"
    fi
    PATH="$root/bin:$PATH"
}
