package testbed

import (
	"net"
	"slices"
	"testing"
)

// withSeat returns a socket on which the compositor has a seat. SDL 2.26 and 2.28 crash at
// start without one, so a compositor that has none gets a relay that shows a seat without devices.
func withSeat(t testing.TB, compositor string) (socket string) {
	t.Helper()
	if !lacksSeat(compositor) {
		return compositor
	}
	socket = compositor + "-seat"
	relay, err := net.ListenUnix("unix", &net.UnixAddr{Name: socket})
	Must(t, err)
	t.Cleanup(func() { relay.Close() })
	go serve(relay, compositor)
	return socket
}

func lacksSeat(compositor string) bool {
	conn, err := net.DialUnix("unix", nil, &net.UnixAddr{Name: compositor})
	if err != nil {
		return false
	}
	defer conn.Close()
	const (
		display  = 1 // objects
		registry = 2
		callback = 3

		sync        = 0 // the display's requests
		getRegistry = 1
	)
	requests := append(newMessage(display, getRegistry, words(registry)), newMessage(display, sync, words(callback))...)
	if _, err := conn.Write(requests); err != nil {
		return false
	}
	seat, listed := false, false
	receive(conn, func(messages []message, _ []byte) bool {
		for _, m := range messages {
			seat = seat || m.names("wl_seat")
			listed = listed || m.object() == callback
		}
		return !listed
	})
	return listed && !seat
}

func serve(relay *net.UnixListener, compositor string) {
	for client, err := relay.AcceptUnix(); err == nil; client, err = relay.AcceptUnix() {
		server, err := net.DialUnix("unix", nil, &net.UnixAddr{Name: compositor})
		if err != nil {
			client.Close()
			continue
		}
		go forward(server, client, offerSeat)
		go forward(client, server, bindSeat)
	}
}

// needSeat are the globals that SDL would hand the seat to, which the compositor would refuse.
var needSeat = []string{
	"wl_data_device_manager", "zwp_primary_selection_device_manager_v1", "zwp_text_input_manager_v3",
	"zwp_tablet_manager_v2", "zwp_keyboard_shortcuts_inhibit_manager_v1",
}

// offerSeat announces wl_compositor a second time, as a seat of the last version that has no release request.
func offerSeat(out []byte, m message) []byte {
	switch {
	case slices.ContainsFunc(needSeat, m.names):
		return out
	case m.names("wl_compositor"):
		out = append(out, m.renamed("wl_seat", 4)...)
	}
	return append(out, m...)
}

// bindSeat binds wl_compositor in its place, which takes up the object's ID and never sends an event.
func bindSeat(out []byte, m message) []byte {
	if m.names("wl_seat") {
		m = m.renamed("wl_compositor", 1)
	}
	return append(out, m...)
}
