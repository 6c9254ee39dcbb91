package vk_test

import (
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
)

// twoDevices returns a window on a machine with two devices, and their names, best first.
func twoDevices(t *testing.T) (config vk.Config, first, second string) {
	testbed.Desktop(t)
	testbed.UseDrivers(t, testbed.Lavapipe, testbed.Mock)
	devices, err := vk.Devices()
	testbed.Must(t, err)
	return vk.Config{Surface: windowOnDesktop(t)}, devices[0].Name, devices[1].Name
}

func awaitShown(t *testing.T, r *vk.Renderer) {
	before := r.Status().Presented
	testbed.Await(t, "a frame to be shown", func() bool {
		for range 16 {
			testbed.Must(t, r.Draw(blankFrame(r)))
		}
		return r.Status().Presented > before
	})
}

func TestADeviceThatCannotGetAsFarAsASwapchainGivesWayToTheNext(t *testing.T) {
	for name, fault := range map[string]vk.Fault{"device": vk.NoDevice, "swapchain": vk.NoSwapchain} {
		t.Run(name, func(t *testing.T) {
			config, first, second := twoDevices(t)
			r := open(t, config, vk.Quirks{Faults: map[vk.Fault]int{fault: 1}})
			awaitShown(t, r)
			want := first + ": creating the " + name + " in Vulkan: VK_ERROR_INITIALIZATION_FAILED"
			if status := r.Status(); status.Device != second || strings.Join(status.Skipped, "") != want {
				t.Errorf("%+v", status)
			}
		})
	}
}

func TestWhenNoDeviceWorksEachIsListedWithItsReason(t *testing.T) {
	config, first, second := twoDevices(t)
	_, err := vk.NewUnusual(config, vk.Quirks{Faults: map[vk.Fault]int{vk.NoDevice: 1, vk.NoSwapchain: 1}})
	testbed.Fails(t, err, first+": creating the device", second+": creating the swapchain", "--gpu")
}

func TestALostDeviceIsKeptUnlessItStaysLost(t *testing.T) {
	config, first, second := twoDevices(t)
	r := open(t, config, vk.Quirks{Faults: map[vk.Fault]int{vk.DeviceLost: 2}})
	awaitShown(t, r)
	if got := r.Status().Device; got != first {
		t.Errorf("two losses moved the game to %s", got)
	}
	r.Inject(vk.DeviceLost, 5)
	awaitShown(t, r)
	if got := r.Status().Device; got != second {
		t.Errorf("after five losses the game is still on %s", got)
	}
}

func TestAForcedModeThatTheSurfaceLacksIsAnErrorAndNoReasonToChangeDevice(t *testing.T) {
	config, _, second := twoDevices(t)
	config.Present = render.Mailbox
	config.HideMailbox = true
	_, err := vk.New(config)
	testbed.Fails(t, err, "MAILBOX")
	if err != nil && strings.Contains(err.Error(), second) {
		t.Error(err)
	}
}
