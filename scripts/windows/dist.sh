#!/bin/sh
# Builds the Windows zip in dist/. The argument is flags for the linker.
set -eu

name=tickmarch-windows-amd64
sdl=$(sh scripts/windows/sdl.sh)
work=build/windows
rm -rf "$work" "dist/$name.zip"
mkdir -p "$work/$name" dist

go run ./internal/art/ico "$work/game.ico"
x86_64-w64-mingw32-windres -I "$work" -I scripts/windows scripts/windows/game.rc "$work/resources.o"
sh scripts/windows/cross.sh go build -ldflags "-s $1 -extldflags '$PWD/$work/resources.o'" -o "$work/$name/game.exe" ./cmd/game

sh scripts/windows/cross.sh sh scripts/documents.sh "$work/$name"
{
	printf '\n== SDL2\n\n'
	cat "$sdl/LICENSE.txt"
	printf '\n== The MinGW-w64 runtime\n\n'
	cat /usr/share/doc/mingw-w64-common/copyright
} >>"$work/$name/THIRD-PARTY.txt"

(cd "$work" && zip -qrX "$name.zip" "$name")
mv "$work/$name.zip" dist
rm -r "$work"
echo "dist/$name.zip"
