#!/bin/sh
# Prints the folder of a static SDL2 for Windows, which it builds the first time.
set -eu

cache=${XDG_CACHE_HOME:-$HOME/.cache}/tickmarch
host=x86_64-w64-mingw32
recipe=1 # raise it when the build below changes

# Newest first, each with the SHA-256 of Debian's source. The first is in Debian's
# testing, which drops a version when the next comes; the last is in Debian 13.
releases='2.32.10 31bac5add36f98b55e3fcf4456f0dab50a06cf06bbcde283be567f64b05b95f3
2.32.4 d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277'

folder_of() { echo "$cache/sdl2-$1-$host-$recipe"; }

# The archives that apt takes this system's own release from.
mirrors() {
	release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
	# shellcheck disable=SC2016 # apt expands it
	apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $release" | sort -u
}

# apt's helper goes by apt's proxy settings, checks the sum, and changes none of apt's state.
download() {
	for mirror in $(mirrors); do
		if /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file \
			"${mirror}pool/main/libs/libsdl2/libsdl2_$1+dfsg.orig.tar.gz" "$work/$1.tar.gz" "SHA256:$2"; then
			return 0
		fi
	done
	return 1
}

# The game wants windows, input, pads and sound. SDL_LEAN_AND_MEAN drops the software blitters.
unused='render video-opengl video-opengles video-offscreen haptic sensor power'
# The intrinsics' headers take most of the compiler's time, and SDL uses only SSE's, which it includes itself.
flags='-O1 -DSDL_LEAN_AND_MEAN=1 -D__INTRIN_H_ -D_X86INTRIN_H_INCLUDED -DSDL_DISABLE_IMMINTRIN_H -Werror=implicit-function-declaration'

build() {
	mkdir "$work/source"
	tar -C "$work/source" --strip-components=1 -xzf "$work/$1.tar.gz"
	# shellcheck disable=SC2046,SC2086 # one option a word
	if ! (
		cd "$work/source" &&
			./configure --host=$host --prefix="$work/whole" --disable-shared --disable-dependency-tracking \
				$(printf -- '--disable-%s ' $unused) CC=$host-gcc CPPFLAGS= LDFLAGS= CFLAGS="$flags" &&
			MAKEFLAGS='' make -j"$(nproc)" install-hdrs install-lib
	) >"$work/log" 2>&1 </dev/null; then
		tail -n 30 "$work/log"
		echo "SDL $1 did not build."
		exit 1
	fi
	cp "$work/source/LICENSE.txt" "$work/whole"
	# One rename, so that a folder in the cache is always whole. Another build may have got there first.
	mv -T "$work/whole" "$(folder_of "$1")" || [ -d "$(folder_of "$1")" ]
}

for version in $(echo "$releases" | cut -d' ' -f1); do
	if [ -d "$(folder_of "$version")" ]; then
		folder_of "$version"
		exit
	fi
done

mkdir -p "$cache"
work=$(mktemp -d "$cache/partial.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

while read -r version sum; do
	if download "$version" "$sum" >&2 </dev/null; then
		echo "Building SDL $version for Windows, once. It takes a few minutes." >&2
		build "$version" >&2
		folder_of "$version"
		exit
	fi
	echo "The source of SDL $version could not be fetched." >&2
done <<TABLE
$releases
TABLE
echo "The Windows build takes SDL's source from the Debian archive that apt uses: see docs/WINDOWS.md." >&2
exit 1
