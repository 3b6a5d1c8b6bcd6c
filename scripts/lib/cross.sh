# shellcheck shell=bash
# Finds or installs the tools that build for other systems from Linux. Needs system.sh.

WINDOWS_TARGET=x86_64-pc-windows-gnu
# Linking for these needs Microsoft's or Apple's SDK, so they are only type-checked.
CHECKED_TARGETS=(x86_64-pc-windows-msvc aarch64-apple-darwin)

# Makes `cargo` able to build for all of them, unoptimised, in a target folder of its own.
use_cross_rust() {
    need_packages gcc-mingw-w64-x86-64-win32
    WINDOWS_FLAGS=(--locked --target "$WINDOWS_TARGET")
    if ! rustup target add "$WINDOWS_TARGET" "${CHECKED_TARGETS[@]}" 2>/dev/null; then
        use_conda_rust cross-rust rust-src "${CHECKED_TARGETS[@]/#/rust-std-}"
        # conda-forge has no standard library for MinGW, so Cargo builds it from its source.
        export RUSTC_BOOTSTRAP=1
        WINDOWS_FLAGS+=(-Zbuild-std)
    fi
    export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}/platforms"
    export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false
}
