// Package worker runs the jobs that are too slow for a frame on a background goroutine.
package worker

// Worker does jobs in order on a goroutine of its own, and hands them back.
// Only the loop orders and collects, so what a job points to has one owner at a time.
type Worker[Job any] struct {
	Do      func(Job)
	orders  chan Job
	results chan result[Job]
	pending int // ordered and not yet collected
}

type result[Job any] struct {
	job      Job
	panicked any
}

// New returns a worker with room for a number of jobs. It does none until Run is called.
func New[Job any](capacity int, do func(Job)) *Worker[Job] {
	return &Worker[Job]{Do: do, orders: make(chan Job, capacity), results: make(chan result[Job], capacity)}
}

// Run works until the worker is closed.
func (w *Worker[Job]) Run() {
	for job := range w.orders {
		w.work(job)
	}
}

func (w *Worker[Job]) work(job Job) {
	defer func() { w.results <- result[Job]{job, recover()} }()
	w.Do(job)
}

// Close ends Run, once the ordered jobs are done.
func (w *Worker[Job]) Close() { close(w.orders) }

// Full reports whether a job must be collected before another is ordered.
func (w *Worker[Job]) Full() bool { return w.pending == cap(w.orders) }

// Order never blocks, provided that the worker is not full.
func (w *Worker[Job]) Order(job Job) {
	w.pending++
	w.orders <- job
}

// Collect hands back the jobs that are done, without waiting.
func (w *Worker[Job]) Collect(accept func(Job)) {
	for len(w.results) > 0 {
		accept(w.next())
	}
}

// Finish waits for every job, and hands it back.
func (w *Worker[Job]) Finish(accept func(Job)) {
	for w.pending > 0 {
		accept(w.next())
	}
}

// next repeats a job's panic on the loop, where the game can still be saved.
func (w *Worker[Job]) next() Job {
	r := <-w.results
	w.pending--
	if r.panicked != nil {
		panic(r.panicked)
	}
	return r.job
}

// Pending counts the jobs that were ordered and not yet collected.
func (w *Worker[Job]) Pending() int { return w.pending }

// Busy reports whether Finish would have to wait.
func (w *Worker[Job]) Busy() bool { return len(w.results) < w.pending }

// Step does up to so many jobs of a worker that is not running, so that a test decides when they finish.
func (w *Worker[Job]) Step(jobs int) {
	for range min(jobs, len(w.orders)) {
		w.work(<-w.orders)
	}
}
