#!/bin/sh
# Installs the system packages that are missing for a purpose: play, smoke, test or lint.
set -eu
purpose=$1

if ! command -v go >/dev/null; then
	echo "Tickmarch needs Go 1.26 or later: see go.dev/doc/install." >&2
	exit 1
fi

# What is needed, what for, and its packages for apt, dnf, pacman and Homebrew. A dash is none.
needs='
cc               all        gcc,libc6-dev           gcc                      gcc                              -
pkg-config       all        pkg-config              pkgconf-pkg-config       pkgconf                          pkgconf
sdl2             all        libsdl2-dev             SDL2-devel               sdl2                             sdl2
vulkan           all        libvulkan-dev           vulkan-loader-devel      vulkan-headers,vulkan-icd-loader vulkan-headers,vulkan-loader
driver           play,smoke mesa-vulkan-drivers     mesa-vulkan-drivers      vulkan-swrast                    molten-vk
lavapipe         test       mesa-vulkan-drivers     mesa-vulkan-drivers      vulkan-swrast                    molten-vk
validation       smoke,test vulkan-validationlayers vulkan-validation-layers vulkan-validation-layers         vulkan-validationlayers
glslangValidator test       glslang-tools           glslang                  glslang                          glslang
Xvfb             test       xvfb                    xorg-x11-server-Xvfb     xorg-server-xvfb                 -
xdotool          test       xdotool                 xdotool                  xdotool                          -
setxkbmap        test       x11-xkb-utils           setxkbmap                xorg-setxkbmap                   -
xlogo            test       x11-apps                xlogo                    xorg-xlogo                       -
openbox          test       openbox                 openbox                  openbox                          -
weston           test       weston                  weston                   weston                           -
qemu-aarch64     test       qemu-user               qemu-user                qemu-user                        -
shellcheck       lint       shellcheck              ShellCheck               shellcheck                       shellcheck
'

has_manifest() {
	for folder in /usr/share /usr/local/share /usr/local/etc /etc /opt/homebrew/share /opt/homebrew/etc; do
		if find "$folder/vulkan/" -path "*/$1" 2>/dev/null | grep -q .; then
			return 0
		fi
	done
	return 1
}

has() {
	case $1 in
	sdl2) pkg-config --exists sdl2 2>/dev/null ;;
	vulkan) pkg-config --exists vulkan 2>/dev/null && [ -e "$(pkg-config --variable=includedir vulkan)/vulkan/vulkan.h" ] ;;
	driver) has_manifest 'icd.d/*.json' || [ -n "${VK_ICD_FILENAMES:-}${VK_DRIVER_FILES:-}" ] ;;
	lavapipe) has_manifest 'icd.d/lvp_icd*.json' || has_manifest 'icd.d/MoltenVK*.json' ;;
	validation) has_manifest 'explicit_layer.d/VkLayer_khronos_validation.json' ;;
	*) command -v "$1" >/dev/null ;;
	esac
}

manager=
for candidate in apt-get dnf pacman brew; do
	if [ -z "$manager" ] && command -v $candidate >/dev/null; then
		manager=$candidate
	fi
done

packages=
while read -r need purposes apt dnf pacman brew; do
	case $manager in
	dnf) names=$dnf ;;
	pacman) names=$pacman ;;
	brew) names=$brew ;;
	*) names=$apt ;;
	esac
	case $purposes in
	all | *"$purpose"*) [ "$names" = - ] || has "$need" || packages="$packages $(echo "$names" | tr , ' ')" ;;
	esac
done <<TABLE
$needs
TABLE

install() {
	case $manager in
	apt-get) command="apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends$packages" ;;
	dnf) command="dnf install -y$packages" ;;
	pacman) command="pacman -S --needed --noconfirm$packages" ;;
	brew) command="brew install$packages" ;;
	*)
		echo "Install these, given here by their Debian names, and try again:$packages"
		exit 1
		;;
	esac
	echo "Tickmarch will install, with $manager:$packages"
	if [ "$manager" = brew ] || [ "$(id -u)" = 0 ]; then
		sh -c "$command"
		return
	fi
	printf 'That needs sudo. Go ahead? [y/N] '
	read -r answer || answer=
	case $answer in
	[yY]*) sudo sh -c "$command" ;;
	*)
		printf '\nNothing was installed. To do it yourself, run as root: %s\n' "$command"
		exit 1
		;;
	esac
}

if [ -n "$packages" ]; then
	install >&2
fi
if [ ! -e bin/game ]; then
	echo "The first build compiles go-sdl2, which takes over a minute." >&2
fi
