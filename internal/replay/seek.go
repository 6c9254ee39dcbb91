package replay

import (
	"fmt"
	"sort"
	"sync/atomic"
)

// progressSteps are played between two calls of a Progress.
const progressSteps = 64

// Seek goes to a step, or to the end if the step lies beyond it. Under other
// rules it goes to the nearest snapshot in that direction instead.
func (p *Player) Seek(step uint64) error { return p.SeekWithProgress(step, Unwatched) }

// SeekWithProgress is Seek for somebody who waits. If progress ends it, the player is at some step on the way.
func (p *Player) SeekWithProgress(step uint64, progress Progress) error {
	step = min(step, p.Length())
	if !p.Playable() {
		return p.seekSnapshot(step)
	}
	err := p.approach(step)
	for start := p.step; err == nil && p.step < step && !p.Over(); {
		if done := p.step - start; done%progressSteps == 0 {
			if err := progress(done, step-start); err != nil {
				return err
			}
		}
		err = p.Step()
	}
	return err
}

// approach goes to whichever is the latest up to a step: the present moment, a keyframe or an opening.
func (p *Player) approach(step uint64) error {
	from := p.openings[p.openingsUpTo(step)-1]
	stays := p.step <= step && p.step >= from.step && !p.stuck
	keyframe := p.keyframes.upTo(step)
	switch {
	case keyframe != nil && keyframe.step >= from.step && (!stays || keyframe.step > p.step):
		p.moment = keyframe.clone()
	case !stays:
		return p.startFrom(from)
	}
	return nil
}

// openingsUpTo counts those at or before a step.
func (r *Recording) openingsUpTo(step uint64) int {
	return sort.Search(len(r.openings), func(i int) bool { return r.openings[i].step > step })
}

func (p *Player) seekSnapshot(step uint64) error {
	var found opening
	for _, o := range p.openings {
		forwards := found.kind == 0 || step > p.step && found.step <= p.step
		if o.kind != seedRecord && (o.step <= step || forwards) {
			found = o
		}
	}
	if found.kind == 0 {
		return fmt.Errorf("%s was made under other rules, and has no snapshot to open at", p.Name)
	}
	return p.startFrom(found)
}

// startFrom changes nothing if the world will not open.
func (p *Player) startFrom(o opening) error {
	next, err := p.in.after(o.head)
	if err == nil {
		err = p.open(o.head)
	}
	if err != nil {
		return p.failure(o.step, err)
	}
	p.moment = moment{game: p.game, step: o.step, next: next, checkpoints: o.checkpoints}
	if !p.Playable() {
		return nil
	}
	return p.playRecords()
}

const (
	maxKeyframes = 64
	// keyframeParties bounds the parties in all keyframes together, since they take most of a large world's memory.
	keyframeParties = 1 << 21
	// minKeyframeSteps are played in too short a time to be worth another keyframe.
	minKeyframeSteps = 1 << 12
)

// keyframes are copies of the game at even intervals, for seeking where the file has no snapshots.
// A player shares them with its forks, so none is changed once it is stored.
type keyframes struct {
	interval uint64
	parties  int // the most that one may have
	moments  []atomic.Pointer[moment]
}

func newKeyframes(length uint64, parties int) keyframes {
	count := min(maxKeyframes, keyframeParties/max(parties, 1))
	if count == 0 {
		return keyframes{}
	}
	interval := max(minKeyframeSteps, length/uint64(count)+1)
	return keyframes{interval, keyframeParties / count, make([]atomic.Pointer[moment], count)}
}

// upTo returns the latest at or before a step, or nil.
func (k keyframes) upTo(step uint64) *moment {
	for i := len(k.moments) - 1; i >= 0; i-- {
		if m := k.moments[i].Load(); m != nil && m.step <= step {
			return m
		}
	}
	return nil
}

// keepKeyframe takes none near a snapshot of the file's own, so that timing a full recording meets no copying.
func (p *Player) keepKeyframe() {
	k := p.keyframes
	if k.moments == nil || p.step%k.interval != 0 || p.stuck {
		return
	}
	slot, before := &k.moments[p.step/k.interval], p.openings[p.openingsUpTo(p.step)-1]
	nearSnapshot := before.kind == snapshotRecord && p.step-before.step <= snapshotSteps
	if slot.Load() == nil && !nearSnapshot && p.World().Parties() <= k.parties {
		slot.Store(new(p.clone()))
	}
}
