# shellcheck shell=bash
# Finds or installs the tools that build for the browser. Needs system.sh.

WASM_TARGET=wasm32-unknown-unknown

# Makes `cargo` able to build for the browser, in a target folder of its own.
use_wasm_rust() {
    if [[ ! -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]] &&
        ! rustup target add "$WASM_TARGET" 2>/dev/null; then
        use_conda_rust wasm-rust "rust-std-$WASM_TARGET"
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
