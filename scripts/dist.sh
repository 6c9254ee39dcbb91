#!/bin/sh
# Builds the Linux archive in dist/. The argument is flags for the linker.
set -eu

if [ "$(go env GOOS)" != linux ]; then
	echo "make dist builds a Linux archive, and has to run on Linux." >&2
	exit 1
fi
name=tickmarch-linux-$(go env GOARCH)
rm -rf "dist/$name"
mkdir -p "dist/$name"
go build -trimpath -ldflags "-s $1" -o "dist/$name/game" ./cmd/game
go run ./internal/art/ico "dist/$name/tickmarch.png"
cp scripts/linux/tickmarch.desktop scripts/linux/install.sh "dist/$name"
sh scripts/documents.sh "dist/$name"

tar -C dist -czf "dist/$name.tar.gz" "$name"
rm -r "dist/$name"
echo "dist/$name.tar.gz"
