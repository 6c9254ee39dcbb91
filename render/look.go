package render

import (
	"sync"
	"time"
)

// Look is the running total of what the mouse has done to the camera. Only the difference of two has a meaning.
type Look struct {
	Yaw, Pitch   float64       // of a Scene's camera, in radians to the left and up
	DragX, DragY float64       // of a Plane, in pixels right and down
	At           time.Duration // when the newest movement came, as in [Frame].InputAt
}

func (l Look) since(earlier Look) Look {
	return Look{
		Yaw: l.Yaw - earlier.Yaw, Pitch: l.Pitch - earlier.Pitch,
		DragX: l.DragX - earlier.DragX, DragY: l.DragY - earlier.DragY,
	}
}

// LateLook hands the newest Look to the thread that draws. The zero value is ready, and safe for concurrent use.
// The next frame must include all the movement that was stored, or the camera will spring back.
type LateLook struct {
	mu   sync.Mutex
	look Look
}

// Store replaces the look.
func (l *LateLook) Store(look Look) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.look = look
}

// Load returns the last that was stored.
func (l *LateLook) Load() Look {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.look
}
