package worker

import "testing"

func TestAWorkersPanicIsRepeatedWhereItsJobIsCollected(t *testing.T) {
	w := New(1, func(cause string) { panic(cause) })
	go w.Run()
	defer w.Close()
	defer func() {
		if cause := recover(); cause != "broken" {
			t.Errorf("recovered %v, want the job's panic", cause)
		}
	}()
	w.Order("broken")
	w.Finish(func(string) { t.Error("a broken job was handed back") })
}
