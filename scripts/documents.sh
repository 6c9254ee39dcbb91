#!/bin/sh
# Puts in a folder what travels with the game: the manual, and the licences of what is compiled in.
set -eu

cp -R README.md docs "$1"
go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/game | sort -u |
	while read -r module folder; do
		printf '\n== %s\n\n' "$module"
		cat "$folder"/LICEN[CS]E*
	done >"$1/THIRD-PARTY.txt"
