# shellcheck shell=bash
# Sets up Wine to run the Windows program. Needs system.sh, cross.sh and a display.

# Makes a Windows in an empty folder, on a screen that is scaled to 150%.
use_wine() {
    export WINEPREFIX="$1" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    # Wine's DirectX 12 cannot compile the engine's shaders.
    export WGPU_BACKEND=vulkan
    # Never pipe this first command: the services that it starts would hold the pipe open.
    wine wineboot --init >/dev/null 2>&1

    # Rust's standard library gets its random numbers from a library that Wine 8 lacks.
    local library="$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    [[ -f "$library" ]] || x86_64-w64-mingw32-gcc -shared scripts/lib/bcryptprimitives.c -ladvapi32 -o "$library"

    # Winit fails on the display modes that Xvfb reports.
    set_registry 'HKCU\Software\Wine\X11 Driver' /v UseXRandR /d N
    set_registry 'HKCU\Software\Wine\X11 Driver' /v UseXVidMode /d N
    set_registry 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144
    stop_wine
    wineserver --persistent
    wine wineboot >/dev/null 2>&1
}

set_registry() {
    wine reg add "$@" /f >/dev/null
}

# Stops every program in our own Windows, and no others.
stop_wine() {
    [[ -n "${WINEPREFIX:-}" ]] || return 0
    wineserver --kill || true
    wineserver --wait
}
