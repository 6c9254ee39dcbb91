package present

import (
	"slices"
	"time"
)

// Queue numbers a swapchain's presents from 1, for a driver that can wait until one is shown.
type Queue struct {
	last    uint64
	overdue uint64 // one that was waited for in vain, or 0
}

// Next returns the number of a new present.
func (q *Queue) Next() uint64 {
	q.last++
	return q.last
}

// Shorten waits until only so many presents are still to be shown, and reports whether that is so.
// A covered window may show none, so after one timeout it only polls whether that present has been shown since.
func (q *Queue) Shorten(ahead uint64, shown func(id uint64, patience time.Duration) bool) bool {
	switch {
	case q.overdue != 0:
		if shown(q.overdue, 0) {
			q.overdue = 0
		}
		return false
	case q.last > ahead && !shown(q.last-ahead, DisplayPatience):
		q.overdue = q.last - ahead
		return false
	}
	return true
}

// Handover tells when a swapchain has taken over from all before it, on a driver without present fences.
//
// An idle device says nothing about the presentation engine. But the engine gives an image back only when it
// has finished presenting it, and it works through a surface's presents in order. So the older swapchains are
// out of use once an image that this one presented has been acquired again, and the frame that waited for
// that image has finished.
type Handover struct {
	presented []uint32 // the images
	frame     uint64   // the first that drew on such an image, or 0
}

// Presented notes that a frame, numbered from 1, has drawn on an image and presented it.
func (h *Handover) Presented(image uint32, frame uint64) {
	switch {
	case h.frame != 0:
	case slices.Contains(h.presented, image):
		h.frame = frame
	default:
		h.presented = append(h.presented, image)
	}
}

// Done takes the number of the latest frame that has finished.
func (h *Handover) Done(finished uint64) bool { return h.frame != 0 && h.frame <= finished }

// SurfaceState is what a swapchain has to match.
type SurfaceState struct{ Width, Height, Transform uint32 }

// settledFrames in a row that are not suboptimal show that a swapchain suited its surface.
// Fewer would not: a driver may find out only from the answers to the first presents.
const settledFrames = 16

// Suboptimal decides when VK_SUBOPTIMAL_KHR is worth a new swapchain. It can last through every new one,
// so there is one attempt for each real change of the surface.
type Suboptimal struct {
	tried   SurfaceState // for which a swapchain has been replaced already
	optimal int          // frames in a row
}

// Replaced notes that a swapchain was made in place of another, for whatever reason.
func (s *Suboptimal) Replaced(state SurfaceState) { *s = Suboptimal{tried: state} }

// Optimal notes a frame that was not suboptimal.
func (s *Suboptimal) Optimal() {
	s.optimal++
	if s.optimal == settledFrames {
		s.tried = SurfaceState{}
	}
}

// WorthReplacing notes a frame that was suboptimal, on a surface in this state.
func (s *Suboptimal) WorthReplacing(state SurfaceState) bool {
	s.optimal = 0
	return state != s.tried
}
