#!/bin/sh
# Unpacks two more Vulkan drivers for the tests, SwiftShader and Khronos's mock, into the
# user's cache. Debian ships them only inside chromium-common, which is not installed.
set -eu

drivers=${XDG_CACHE_HOME:-$HOME/.cache}/tickmarch/drivers
if [ -d "$drivers" ]; then
	exit 0
fi
if ! grep -qsx 'ID=debian' /etc/os-release; then
	echo "Only Debian packages SwiftShader and the mock driver; their tests will be skipped." >&2
	exit 0
fi

mkdir -p "$(dirname "$drivers")"
work=$(mktemp -d "$drivers.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"

# Lists of our own need no root, and are never stale.
mkdir -p lists/partial drivers
apt_get() { apt-get -qq -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"; }
apt_get update
apt_get download chromium-common
dpkg-deb -x chromium-common_*.deb package

keep() {
	mv "package/usr/lib/chromium/$2" drivers
	printf '{"file_format_version": "1.0.0", "ICD": {"library_path": "./%s", "api_version": "1.3.0"}}\n' "$2" >"drivers/$1.json"
}
keep swiftshader libvk_swiftshader.so
keep mock libVkICD_mock_icd.so
mv drivers "$drivers"
