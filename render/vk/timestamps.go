package vk

// #include "scene.h"
import "C"

import (
	"time"

	"tickmarch/render"
)

// stamp is a point of a frame at which the device reads its clock.
type stamp int

const (
	frameBegun stamp = iota
	shadowsDrawn
	sceneDrawn
	effectsDrawn
	layersDrawn
)

// timestamps is one frame's queries. It has no pool if the device cannot tell the time.
type timestamps struct {
	pool C.VkQueryPool
	on   bool
	next stamp
	ran  [C.TM_STAMPS]bool // the pass that ends there
	due  bool              // they were submitted, and have not been read
}

func (d *device) createTimestamps(t *timestamps) error {
	if d.timestampBits == 0 || d.dryRun {
		return nil
	}
	var pool C.VkQueryPool
	err := d.track("creating a query pool", C.vkCreateQueryPool(d.handle, &C.VkQueryPoolCreateInfo{
		sType: C.VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO, queryType: C.VK_QUERY_TYPE_TIMESTAMP, queryCount: C.TM_STAMPS,
	}, nil, &pool), func() { C.vkDestroyQueryPool(d.handle, pool, nil) })
	t.pool = pool
	return err
}

// beginTiming stamps the stage that waits for the display's image, so that the wait is not counted as drawing.
func (f *frameData) beginTiming(wanted bool) {
	t := &f.timestamps
	*t = timestamps{pool: t.pool, on: wanted && t.pool != nil, next: shadowsDrawn}
	if !t.on {
		return
	}
	C.vkCmdResetQueryPool(f.commands, t.pool, 0, C.TM_STAMPS)
	C.vkCmdWriteTimestamp(f.commands, C.VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT, t.pool, C.uint32_t(frameBegun))
}

// stampAfter ends a pass. Call stampBefore first if earlier ones may have been left out.
func (f *frameData) stampAfter(pass stamp) {
	f.stampBefore(pass + 1)
	f.timestamps.ran[pass] = true
}

func (f *frameData) stampBefore(pass stamp) {
	for t := &f.timestamps; t.on && t.next < pass; t.next++ {
		C.vkCmdWriteTimestamp(f.commands, C.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, t.pool, C.uint32_t(t.next))
	}
}

// readTimestamps is for a frame whose fence has been waited for anyway.
func (d *device) readTimestamps(t *timestamps) {
	if !t.on {
		d.passTimes = render.PassTimes{}
	}
	if !t.due {
		return
	}
	t.due = false
	stamps := C.tm_read_stamps(d.handle, t.pool)
	if stamps.result != C.VK_SUCCESS {
		return
	}
	took := func(pass stamp) time.Duration {
		unused := 64 - d.timestampBits // shifting it out lets the clock wrap, and keeps a sign
		ticks := int64(stamps.at[pass]-stamps.at[pass-1]) << unused >> unused
		if !t.ran[pass] || ticks < 0 {
			return 0
		}
		return time.Duration(float64(ticks) * d.timestampPeriod)
	}
	d.passTimes = render.PassTimes{Shadows: took(shadowsDrawn), Scene: took(sceneDrawn), Effects: took(effectsDrawn), Layers: took(layersDrawn)}
}
