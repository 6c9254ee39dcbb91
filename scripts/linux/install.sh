#!/bin/sh
# Puts the game in this user's application menu. With --remove it takes it out, and leaves the saves.
set -eu

here=$(dirname "$0")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/tickmarch
icon=$data/icons/hicolor/256x256/apps/tickmarch.png
entry=$data/applications/tickmarch.desktop

case ${1-} in
--remove)
	rm -f "$program" "$icon" "$entry"
	echo "Tickmarch is removed. Its saves and settings are not."
	exit
	;;
"") ;;
*)
	echo "usage: $0 [--remove]" >&2
	exit 2
	;;
esac

install -D -m 755 "$here/game" "$program"
install -D -m 644 "$here/tickmarch.png" "$icon"
mkdir -p "$(dirname "$entry")"
# A desktop's PATH may lack ~/.local/bin. Its files escape twice: for the quotes, and for the value.
quoted=$(printf %s "$program" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
	grep -v '^Exec=' "$here/tickmarch.desktop"
	printf 'Exec="%s"\n' "$quoted"
} >"$entry"
echo "Tickmarch is in the application menu, and at $program."
