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
	pool     C.VkQueryPool
	commands C.VkCommandBuffer
	on       bool
	next     stamp
	ran      [C.TM_STAMPS]bool // the pass that ends there
	due      bool              // they were submitted, and have not been read
}

func (t *timestamps) create(d *device, owner *deletionQueue) error {
	if d.timestampBits == 0 {
		return nil
	}
	var pool C.VkQueryPool
	err := owner.track("creating a query pool", C.vkCreateQueryPool(d.handle, &C.VkQueryPoolCreateInfo{
		sType:     C.VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
		queryType: C.VK_QUERY_TYPE_TIMESTAMP, queryCount: C.TM_STAMPS,
	}, nil, &pool), func() { C.vkDestroyQueryPool(d.handle, pool, nil) })
	t.pool = pool
	return err
}

// begin stamps the stage that waits for the display's image, so that the wait is not counted as drawing.
func (t *timestamps) begin(commands C.VkCommandBuffer, wanted bool) {
	*t = timestamps{pool: t.pool, commands: commands, on: wanted && t.pool != nil, next: shadowsDrawn}
	if !t.on {
		return
	}
	C.vkCmdResetQueryPool(commands, t.pool, 0, C.TM_STAMPS)
	C.vkCmdWriteTimestamp(commands, C.VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT, t.pool, C.uint32_t(frameBegun))
}

// after ends a pass. Call before first if earlier ones may have been left out.
func (t *timestamps) after(pass stamp) {
	t.before(pass + 1)
	t.ran[pass] = true
}

func (t *timestamps) before(pass stamp) {
	for ; t.on && t.next < pass; t.next++ {
		C.vkCmdWriteTimestamp(t.commands, C.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, t.pool, C.uint32_t(t.next))
	}
}

// read is for a frame whose fence has been waited for anyway. It leaves the times alone if there is no news.
func (t *timestamps) read(d *device, times *render.PassTimes) {
	if !t.on {
		*times = render.PassTimes{}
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
	*times = render.PassTimes{
		Shadows: took(shadowsDrawn), Scene: took(sceneDrawn), Effects: took(effectsDrawn), Layers: took(layersDrawn),
	}
}
