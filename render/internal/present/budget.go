package present

import "time"

const (
	// budgetFrames is how long a slow frame is remembered, and budgetExceptions how many of them may be slower still.
	budgetFrames     = 256
	budgetExceptions = 2

	leastMargin = 500 * time.Microsecond
	// marginDecay shrinks the margin so slowly that finding it too small costs one frame in 500.
	marginDecay = 2048
	// A run of burstMisses may have been a passing trouble, so the margin then shrinks by burstDecay until a miss.
	burstMisses = 4
	burstDecay  = 64
	// slackDecay is how fast a frame that was shown with little to spare is forgotten, for each frame since.
	slackDecay = 10 * time.Microsecond
)

// drawBudget is how long before its refresh a frame has to be begun.
type drawBudget struct {
	drawing, gpu samples // the former includes the latter

	needed [budgetFrames]time.Duration // from when each frame was to begin until it was ready
	frames int

	// extraMargin is what the display has been found to need beyond leastMargin. A compositor
	// takes frames some time before the refresh, and no driver says how long.
	extraMargin time.Duration
	leastSlack  time.Duration // with which a frame was lately shown on time
	misses      int           // in a row
	afterBurst  bool
}

// add counts a frame in. It overslept by as much as it began later than it was meant to.
func (b *drawBudget) add(overslept, cpu, gpu time.Duration) {
	b.drawing.add(cpu + gpu)
	b.gpu.add(gpu)
	b.needed[b.frames%budgetFrames] = overslept + cpu + gpu
	b.frames++
}

// allowance is enough for 99 frames in 100. It leaves out stalls, which starting a refresh sooner would not save.
func (b *drawBudget) allowance(refresh time.Duration) time.Duration {
	usual := b.drawing.median
	stall := usual + max(usual, refresh)
	var slowest [budgetExceptions + 1]time.Duration
	for _, needed := range b.needed {
		for i := 0; needed <= stall && needed > slowest[budgetExceptions] && i < len(slowest); i++ {
			slowest[i], needed = max(slowest[i], needed), min(slowest[i], needed)
		}
	}
	return max(slowest[min(b.frames/100, budgetExceptions)], usual)
}

func (b *drawBudget) margin() time.Duration { return leastMargin + b.extraMargin }

// shown takes how long before its refresh a frame was ready, when that refresh showed it.
func (b *drawBudget) shown(slack time.Duration) {
	b.misses = 0
	b.leastSlack = min(slack, b.leastSlack+slackDecay)
	if b.afterBurst {
		b.extraMargin -= b.extraMargin / burstDecay
	}
	b.extraMargin -= b.extraMargin / marginDecay
}

// missed takes the same for a frame that was shown late. The margin is not at fault if the frame
// was not ready at all, or if the display took others with less to spare.
func (b *drawBudget) missed(slack, refresh time.Duration) {
	if slack < 0 {
		return
	}
	if slack < b.leastSlack || b.misses > 0 {
		step := max(b.margin()/4, leastMargin) << min(b.misses, 3)
		b.extraMargin = min(b.extraMargin+step, 2*refresh)
	}
	b.misses++
	b.afterBurst = b.misses >= burstMisses
}
