# shellcheck shell=bash
# What the scripts share. Missing system packages are installed on Debian and Ubuntu, and nowhere else.

export SNAKE_CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/snake"

# Prints a command and the time, and runs it.
step() {
    echo "== $* (at $((SECONDS / 60)) min)"
    "$@"
}

need_packages() {
    command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ "$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null)" == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing system packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >&2
}

need_rust() {
    PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
    command -v cargo >/dev/null && return
    echo "Snake needs Rust 1.95 or newer. Install it with rustup (https://rustup.rs), then run this again." >&2
    exit 1
}

# Puts conda-forge's Rust on the PATH, for targets that rustup cannot add. Usage: use_conda_rust FOLDER PACKAGE...
use_conda_rust() {
    local version=1.96.0 prefix="$SNAKE_CACHE/$1"
    shift
    if [[ ! -x "$prefix/bin/cargo" ]]; then
        command -v micromamba >/dev/null || {
            echo "rustup cannot add a target here. Install micromamba, then run this again." >&2
            exit 1
        }
        echo "rustup cannot add a target: installing Rust $version from conda-forge." >&2
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "rust=$version" "${@/%/=$version}" >&2
    fi
    PATH="$prefix/bin:$PATH"
}

# Panic messages name source files, and the build machine's folders must not show in them.
hide_build_paths() {
    local flags=("--remap-path-prefix=$(rustc --print sysroot)=rust" "--remap-path-prefix=$CARGO_TARGET_DIR=build")
    local registry
    cargo fetch --locked --quiet
    for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
        flags+=("--remap-path-prefix=$registry=crates")
    done
    CARGO_ENCODED_RUSTFLAGS="$(IFS=$'\x1f' && echo "${flags[*]}")"
    export CARGO_ENCODED_RUSTFLAGS
}

need_game_packages() {
    need_packages build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev \
        libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers
}

need_virtual_display() {
    need_packages xvfb openbox xdotool xclip wmctrl imagemagick sway grim wtype
}

# Puts Caddy on the PATH. Debian's package is only unpacked, as installing it would start a web server.
use_caddy() {
    local prefix="$SNAKE_CACHE/caddy"
    PATH="$PATH:$prefix/usr/bin"
    command -v caddy >/dev/null && return
    command -v apt-get >/dev/null || return 0
    echo "Unpacking Caddy into $prefix." >&2
    mkdir -p "$prefix"
    if ! apt-cache show caddy >/dev/null 2>&1; then
        local as_root=()
        ((EUID == 0)) || as_root=(sudo)
        "${as_root[@]}" apt-get update -qq >&2
    fi
    (cd "$prefix" && apt-get download -qq caddy >&2 && dpkg-deb --extract caddy_*.deb . && rm caddy_*.deb)
}

node_is_recent() {
    node --eval 'const [major, minor] = process.versions.node.split(".").map(Number);
        process.exit(major > 20 || (major === 20 && minor >= 11) ? 0 : 1)' 2>/dev/null
}

# Puts Node.js 20.11 or newer on the PATH. Debian 12 and Ubuntu 24.04 have only 18.
need_node() {
    local prefix="$SNAKE_CACHE/node"
    node_is_recent && return
    PATH="$prefix/bin:$prefix/node_modules/.bin:$PATH"
    node_is_recent && return
    echo "Installing Node.js 20 into $prefix." >&2
    if command -v micromamba >/dev/null; then
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge nodejs=20 >&2
    else
        command -v npm >/dev/null || need_packages npm
        command -v npm >/dev/null && npm install --silent --prefix "$prefix" node@20 >&2
    fi
    hash -r
    node_is_recent && return
    echo "Snake needs Node.js 20.11 or newer (https://nodejs.org). Install it, then run this again." >&2
    exit 1
}

# Installs the tools in web/package.json.
need_node_tools() {
    need_node
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] || (cd web && npm ci --no-audit --no-fund >&2)
}

# Puts the tools in scripts/requirements.txt on the PATH.
use_python_tools() {
    local tools="$SNAKE_CACHE/python"
    if ! cmp --silent scripts/requirements.txt "$tools/requirements.txt"; then
        python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
        python3 -m venv "$tools"
        "$tools/bin/pip" install --quiet --disable-pip-version-check --requirement scripts/requirements.txt >&2
        cp scripts/requirements.txt "$tools"
    fi
    PATH="$tools/bin:$PATH"
}

# Puts actionlint on the PATH: conda-forge's build, or else its makers'.
use_actionlint() {
    local version=1.7.12 prefix="$SNAKE_CACHE/actionlint"
    PATH="$PATH:$prefix/bin"
    command -v actionlint >/dev/null && return
    if command -v micromamba >/dev/null; then
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "actionlint=$version" >&2
    else
        local archive
        archive="actionlint_${version}_linux_$(dpkg --print-architecture).tar.gz"
        mkdir -p "$prefix/bin"
        curl --fail --silent --show-error --location "https://github.com/rhysd/actionlint/releases/download/v$version/$archive" |
            tar -xz -C "$prefix/bin" actionlint
    fi
}
