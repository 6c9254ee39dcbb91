package view

import "testing"

func TestAWorkersPanicIsRepeatedWhereItsJobIsCollected(t *testing.T) {
	w := newWorker(1, func(cause string) { panic(cause) })
	go w.run()
	defer w.close()
	defer func() {
		if cause := recover(); cause != "broken" {
			t.Errorf("recovered %v, want the job's panic", cause)
		}
	}()
	w.order("broken")
	w.finish(func(string) { t.Error("a broken job was handed back") })
}
