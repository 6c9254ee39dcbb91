#!/bin/sh
# Installs the system packages that are missing for a purpose:
# build, play, smoke, test, lint, dist-windows or test-windows.
set -eu
purpose=$1
root=${TICKMARCH_SYSROOT:-} # where the tests keep a made-up system

if ! command -v go >/dev/null; then
	echo "Tickmarch needs Go 1.26 or later: see go.dev/doc/install." >&2
	exit 1
fi

# What is needed, what for, and its packages for apt, dnf, pacman, Homebrew and MSYS2. A dash is none.
needs='
cc               all                          gcc,libc6-dev              gcc                      gcc                      -                       gcc
pkg-config       all                          pkg-config                 pkgconf-pkg-config       pkgconf                  pkgconf                 pkgconf
sdl2             all                          libsdl2-dev                SDL2-devel               sdl2                     sdl2                    SDL2
vulkan-headers   all                          libvulkan-dev              vulkan-headers           vulkan-headers           vulkan-headers          vulkan-headers
vulkan-loader    play,smoke,test,test-windows libvulkan1                 vulkan-loader            vulkan-icd-loader        vulkan-loader           -
driver           play,smoke                   mesa-vulkan-drivers        mesa-vulkan-drivers      vulkan-swrast            molten-vk               -
lavapipe         test,test-windows            mesa-vulkan-drivers        mesa-vulkan-drivers      vulkan-swrast            molten-vk               -
validation       smoke,test,test-windows      vulkan-validationlayers    vulkan-validation-layers vulkan-validation-layers vulkan-validationlayers -
glslangValidator test                         glslang-tools              glslang                  glslang                  glslang                 glslang
Xvfb             test,test-windows            xvfb                       xorg-x11-server-Xvfb     xorg-server-xvfb         -                       -
xdotool          test,test-windows            xdotool                    xdotool                  xdotool                  -                       -
setxkbmap        test                         x11-xkb-utils              setxkbmap                xorg-setxkbmap           -                       -
xlogo            test                         x11-apps                   xlogo                    xorg-xlogo               -                       -
openbox          test,test-windows            openbox                    openbox                  openbox                  -                       -
weston           test                         weston                     weston                   weston                   -                       -
pulseaudio       test                         pulseaudio                 pulseaudio               pulseaudio               -                       -
pactl            test                         pulseaudio-utils           pulseaudio-utils         libpulse                 -                       -
qemu-aarch64     test                         qemu-user                  qemu-user                qemu-user                -                       -
shellcheck       lint                         shellcheck                 ShellCheck               shellcheck               shellcheck              -
mingw            dist-windows,test-windows    gcc-mingw-w64-x86-64-win32 -                        -                        -                       -
zip              dist-windows,test-windows    zip                        -                        -                        -                       -
wine             test-windows                 wine,wine64                -                        -                        -                       -
xprop            test-windows                 x11-utils                  -                        -                        -                       -
'

# has_file looks for a pattern under each folder that packages are installed in.
has_file() {
	for prefix in /usr /usr/local /opt/homebrew /home/linuxbrew/.linuxbrew "${MINGW_PREFIX:-}" ''; do
		for file in "$root$prefix"/$1; do
			if [ -e "$file" ]; then
				return 0
			fi
		done
	done
	return 1
}

has_manifest() { has_file "share/vulkan/$1" || has_file "etc/vulkan/$1"; }

driver_is_chosen() { [ -n "${VK_ICD_FILENAMES:-}${VK_DRIVER_FILES:-}" ]; }

has() {
	case $1 in
	sdl2) pkg-config --exists sdl2 2>/dev/null ;;
	vulkan-headers) has_file include/vulkan/vulkan.h || [ -e "$(pkg-config --variable=includedir vulkan 2>/dev/null)/vulkan/vulkan.h" ] ;;
	vulkan-loader) has_file 'lib*/libvulkan.*1*' || has_file 'lib/*-linux-*/libvulkan.so.1' || pkg-config --exists vulkan 2>/dev/null ;;
	driver) has_manifest 'icd.d/*.json' || driver_is_chosen ;;
	lavapipe) has_manifest 'icd.d/lvp_icd*.json' || has_manifest 'icd.d/MoltenVK*.json' ;;
	validation) has_manifest 'explicit_layer.d/VkLayer_khronos_validation.json' ;;
	# Installing it would remove a desktop's own sound server, so its tests are skipped there.
	pulseaudio) command -v pulseaudio >/dev/null || command -v pipewire-pulse >/dev/null ;;
	mingw) command -v x86_64-w64-mingw32-gcc >/dev/null ;;
	*) command -v "$1" >/dev/null ;;
	esac
}

find_manager() {
	case $(uname) in
	MINGW* | MSYS* | UCRT* | CLANG*) # MSYS2's pacman has other packages than Arch's
		echo msys2
		return
		;;
	esac
	for candidate in apt-get dnf pacman brew; do
		if command -v $candidate >/dev/null; then
			echo $candidate
			return
		fi
	done
}

# Arch has a driver package for each make of GPU. This prints those that the machine lacks.
arch_gpu_drivers() {
	for device in "$root"/sys/bus/pci/devices/*; do
		case $(cat "$device/class" 2>/dev/null) in
		0x03*) ;; # a display controller
		*) continue ;;
		esac
		# NVIDIA's own driver only where its kernel module runs: the package would turn nouveau off.
		case $(cat "$device/vendor"):$(readlink "$device/driver") in
		0x1002:*) has_manifest 'icd.d/radeon_icd*.json' || has_manifest 'icd.d/amd_*.json' || echo vulkan-radeon ;;
		0x8086:*) has_manifest 'icd.d/intel_icd*.json' || echo vulkan-intel ;;
		0x10de:*/nvidia) has_manifest 'icd.d/nvidia_icd*.json' || echo nvidia-utils ;;
		0x10de:*/nouveau) has_manifest 'icd.d/nouveau_icd*.json' || echo vulkan-nouveau ;;
		esac
	done
}

manager=$(find_manager)
if [ "$manager" = msys2 ] && { [ -z "${MINGW_PACKAGE_PREFIX:-}" ] || ! command -v pacman >/dev/null; }; then
	echo "On Windows, build in MSYS2's UCRT64 shell: see docs/WINDOWS.md." >&2
	exit 1
fi
if [ "${purpose#*-}" = windows ] && [ "$manager" != apt-get ]; then
	echo "make $purpose runs on Debian: see docs/WINDOWS.md." >&2
	exit 1
fi

packages=
want() {
	case "$packages " in
	*" $1 "*) ;;
	*) packages="$packages $1" ;;
	esac
}

while read -r need purposes apt dnf pacman brew msys2; do
	case ,$purposes, in
	,all, | *,"$purpose",*) ;;
	*) continue ;;
	esac
	case $manager in
	dnf) names=$dnf ;;
	pacman) names=$pacman ;;
	brew) names=$brew ;;
	msys2) names=$msys2 ;;
	*) names=$apt ;;
	esac
	if [ "$manager,$need" = pacman,driver ] && ! driver_is_chosen; then
		for name in $(arch_gpu_drivers); do
			want "$name"
		done
	fi
	if [ "$names" = - ] || has "$need"; then
		continue
	fi
	for name in $(echo "$names" | tr , ' '); do
		if [ "$manager" = msys2 ]; then
			name=$MINGW_PACKAGE_PREFIX-$name
		fi
		want "$name"
	done
done <<TABLE
$needs
TABLE

install() {
	case $manager in
	apt-get) command="apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends$packages" ;;
	dnf) command="dnf install -y$packages" ;;
	pacman | msys2) command="pacman -S --needed --noconfirm$packages" ;;
	brew) command="brew install$packages" ;;
	*)
		echo "Install these, given here by their Debian names, and try again:$packages"
		exit 1
		;;
	esac
	echo "Tickmarch will install, with $manager:$packages"
	if [ "$manager" = brew ] || [ "$manager" = msys2 ] || [ "$(id -u)" = 0 ]; then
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
if [ "$purpose" = play ] && [ ! -e bin/game ]; then
	echo "The first build compiles go-sdl2, which takes over a minute." >&2
fi
