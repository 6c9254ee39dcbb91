#!/bin/sh
# Runs a command, such as go build or go vet, with Go set to compile for Windows.
set -eu

sdl=$(sh "$(dirname "$0")/sdl.sh")

# Only Khronos's headers may be seen of the system's: the rest are Linux's.
headers=$(dirname "$sdl")/vulkan-headers
mkdir -p "$headers"
for folder in vulkan vk_video; do
	[ -L "$headers/$folder" ] || ln -sfn "/usr/include/$folder" "$headers/$folder"
done

export GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc
export GOFLAGS="${GOFLAGS:-$(go env GOFLAGS)} -trimpath"
# Without the intrinsics' headers, SDL.h and windows.h compile many times faster.
export CGO_CFLAGS="-O2 -D__INTRIN_H_ -D_X86INTRIN_H_INCLUDED -DSDL_DISABLE_IMMINTRIN_H '-I$sdl/include' '-I$headers'"
export CGO_LDFLAGS="'-L$sdl/lib' -static -lSDL2 -luser32 -lgdi32 -lwinmm -limm32 -lole32 -loleaut32 -lshell32 -lsetupapi -lversion -luuid"
exec "$@"
