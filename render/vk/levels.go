package vk

import (
	"cmp"
	"fmt"
	"sync"

	"tickmarch/render"
)

// qualityWish is the level that frames should have. It outlives a device, and both threads use it.
type qualityWish struct {
	mu    sync.Mutex
	asked render.Quality      // by the caller
	limit render.QualityLimit // by the device
}

func (w *qualityWish) ask(quality render.Quality) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.asked = quality
	w.limit = render.QualityLimit{}
}

// lift removes the limit, when another device takes over.
func (w *qualityWish) lift() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.limit = render.QualityLimit{}
}

// on takes the level that suits the device.
func (w *qualityWish) on(suited render.Quality) render.Quality {
	w.mu.Lock()
	defer w.mu.Unlock()
	return cmp.Or(w.limit.Quality, w.asked, suited)
}

// lower reports whether there was a level to step down to.
func (w *qualityWish) lower(suited render.Quality, cause render.LimitCause) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	lower, exists := cmp.Or(w.limit.Quality, w.asked, suited).Lower()
	if exists {
		w.limit = render.QualityLimit{Quality: lower, Cause: cause}
	}
	return exists
}

func (w *qualityWish) currentLimit() render.QualityLimit {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.limit
}

// levels keeps each level's pipelines, and compiles them beside the drawing when they are first wanted.
// Until they are ready the last level stays in force. Low needs none of its own.
type levels struct {
	compile  func(render.Features) (*hdrPipelines, error)
	inForce  render.Quality
	compiled map[render.Quality]*hdrPipelines
	pending  chan compiledLevel // nil unless a level is being compiled
}

type compiledLevel struct {
	quality   render.Quality
	pipelines *hdrPipelines
	err       error
}

// pipelines is nil at a level that lights each vertex.
func (l *levels) pipelines() *hdrPipelines { return l.compiled[l.inForce] }

// follow moves towards the wanted level, and waits for nothing.
func (l *levels) follow(wanted render.Quality) error {
	if len(l.pending) > 0 {
		if err := l.collect(); err != nil {
			return err
		}
	}
	switch {
	case !wanted.Features().PerPixel || l.compiled[wanted] != nil:
		l.inForce = wanted
	case l.pending == nil:
		l.pending = make(chan compiledLevel, 1)
		go l.work(wanted, l.pending)
	}
	return nil
}

// reach is follow that waits until the wanted level is in force.
func (l *levels) reach(wanted render.Quality) error {
	err := l.follow(wanted)
	for err == nil && l.inForce != wanted {
		err = l.collect()
		if err == nil {
			err = l.follow(wanted)
		}
	}
	return err
}

func (l *levels) work(quality render.Quality, done chan<- compiledLevel) {
	result := compiledLevel{quality: quality}
	defer func() {
		if cause := recover(); cause != nil {
			result.err = fmt.Errorf("vk: compiling panicked: %v", cause)
		}
		done <- result
	}()
	result.pipelines, result.err = l.compile(quality.Features())
}

// collect waits for the level that is being compiled.
func (l *levels) collect() error {
	result := <-l.pending
	l.pending = nil
	if result.err == nil {
		l.compiled[result.quality] = result.pipelines
	}
	return result.err
}

func (l *levels) destroy() {
	if l.pending != nil {
		_ = l.collect() // a level that failed has left nothing to destroy
	}
	for _, pipelines := range l.compiled {
		pipelines.flush()
	}
}
