package view

// worker does jobs in order on a goroutine of its own, and hands them back.
// Only the loop orders and collects, so what a job points to has one owner at a time.
type worker[Job any] struct {
	do      func(Job)
	orders  chan Job
	results chan result[Job]
	pending int // ordered and not yet collected
}

type result[Job any] struct {
	job      Job
	panicked any
}

// newWorker returns a worker that takes so many jobs at a time. It does none until it is run.
func newWorker[Job any](capacity int, do func(Job)) *worker[Job] {
	return &worker[Job]{do: do, orders: make(chan Job, capacity), results: make(chan result[Job], capacity)}
}

// run works until the worker is closed.
func (w *worker[Job]) run() {
	for job := range w.orders {
		w.work(job)
	}
}

func (w *worker[Job]) work(job Job) {
	defer func() { w.results <- result[Job]{job, recover()} }()
	w.do(job)
}

func (w *worker[Job]) close() { close(w.orders) }

func (w *worker[Job]) full() bool { return w.pending == cap(w.orders) }

// order never blocks, provided that the worker is not full.
func (w *worker[Job]) order(job Job) {
	w.pending++
	w.orders <- job
}

// collect hands back the jobs that are done, without waiting.
func (w *worker[Job]) collect(accept func(Job)) {
	for len(w.results) > 0 {
		accept(w.next())
	}
}

// finish waits for every job, and hands it back.
func (w *worker[Job]) finish(accept func(Job)) {
	for w.pending > 0 {
		accept(w.next())
	}
}

// next repeats a job's panic on the loop, where the game can still be saved.
func (w *worker[Job]) next() Job {
	r := <-w.results
	w.pending--
	if r.panicked != nil {
		panic(r.panicked)
	}
	return r.job
}
