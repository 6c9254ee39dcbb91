//go:build unix

package install

import (
	"fmt"
	"strings"
	"testing"
)

const (
	pacman = "pacman -S --needed --noconfirm "
	apt    = "apt-get update -qq\napt-get install -y -qq --no-install-recommends "
)

func TestMSYS2IsNotTakenForArch(t *testing.T) {
	s := newSystem(t, "MINGW64_NT-10.0-26100", "pacman")
	s.program("id", "echo 197609") // there is no root, and no sudo
	s.env = []string{"MINGW_PACKAGE_PREFIX=ucrt"}
	s.expectCalls("play", pacman+"ucrt-gcc ucrt-pkgconf ucrt-SDL2 ucrt-vulkan-headers")
}

func TestAWindowsShellThatCannotBuildNamesOneThatCan(t *testing.T) {
	newSystem(t, "MSYS_NT-10.0-26100", "pacman").expectRefusal("play", "UCRT64")

	gitBash := newSystem(t, "MINGW64_NT-10.0-26100")
	gitBash.env = []string{"MINGW_PACKAGE_PREFIX=mingw"}
	gitBash.expectRefusal("play", "UCRT64")
}

func TestArchGetsTheDriverForItsGPU(t *testing.T) {
	var (
		amd          = pciDevice{"0x030000", "0x1002", "amdgpu"}
		intel        = pciDevice{"0x030000", "0x8086", "i915"}
		nvidia       = pciDevice{"0x030200", "0x10de", "nvidia"}
		nouveau      = pciDevice{"0x030000", "0x10de", "nouveau"}
		intelNetwork = pciDevice{"0x020000", "0x8086", "e1000e"}
	)
	for name, c := range map[string]struct {
		devices        []pciDevice
		manifest, want string
	}{
		"AMD":           {devices: []pciDevice{amd, intelNetwork}, want: pacman + "vulkan-radeon vulkan-swrast"},
		"two of a make": {devices: []pciDevice{amd, amd}, want: pacman + "vulkan-radeon vulkan-swrast"},
		"two makes": {
			devices: []pciDevice{intel, nvidia}, want: pacman + "vulkan-intel nvidia-utils vulkan-swrast",
		},
		"nouveau":       {devices: []pciDevice{nouveau}, want: pacman + "vulkan-nouveau vulkan-swrast"},
		"no GPU":        {want: pacman + "vulkan-swrast"},
		"only lavapipe": {devices: []pciDevice{amd}, manifest: "lvp_icd.x86_64.json", want: pacman + "vulkan-radeon"},
		"driver there":  {devices: []pciDevice{amd}, manifest: "radeon_icd.x86_64.json"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSystem(t, "Linux", "pacman")
			s.canBuild()
			s.file("usr/lib/libvulkan.so.1", "")
			for slot, device := range c.devices {
				s.plugIn(fmt.Sprint(slot), device)
			}
			if c.manifest != "" {
				s.file("usr/share/vulkan/icd.d/"+c.manifest, "")
			}
			s.expectCalls("play", c.want)
		})
	}
}

func TestOnlyPlayingNeedsTheLoaderAndADriver(t *testing.T) {
	s := newSystem(t, "Linux", "dnf")
	s.canBuild()
	s.expectCalls("build", "")
	s.expectCalls("play", "dnf install -y vulkan-loader mesa-vulkan-drivers")
}

func TestOnlyTheWindowsTargetsInstallTheirGigabyte(t *testing.T) {
	for purpose, want := range map[string]struct{ mingw, wine bool }{
		"play": {}, "test": {}, "dist-windows": {mingw: true}, "test-windows": {mingw: true, wine: true},
	} {
		got := newSystem(t, "Linux", "apt-get").install(purpose, "")
		mingw, wine := strings.Contains(got.calls, "mingw"), strings.Contains(got.calls, "wine64")
		if !strings.HasPrefix(got.calls, apt) || mingw != want.mingw || wine != want.wine {
			t.Errorf("installing for %s gave %+v", purpose, got)
		}
	}
}

func TestTheWindowsTargetsNeedApt(t *testing.T) {
	newSystem(t, "Linux", "dnf").expectRefusal("dist-windows", "Debian")
}

func TestSudoWaitsForAYes(t *testing.T) {
	s := newSystem(t, "Linux", "dnf")
	s.program("id", "echo 1000")
	s.expectRefusal("build", "run as root: dnf install")
	if got := s.install("build", "y\n"); got.failed || !strings.HasPrefix(got.calls, "sudo sh -c dnf install") {
		t.Errorf("a yes gave %+v", got)
	}
}
