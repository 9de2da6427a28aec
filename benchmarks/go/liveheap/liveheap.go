// Package testing gains this file through the overlay of the suite "translated", so that any package's benchmarks can
// report their live heap with no edit.
package testing

import (
	"os"
	"runtime"
	"runtime/metrics"
	"time"
)

func init() {
	if os.Getenv("LIVE_HEAP") == "" {
		return
	}
	go func() {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		for {
			time.Sleep(5 * time.Millisecond)
			runtime.GC()
			metrics.Read(live)
			println("live heap:", live[0].Value.Uint64())
		}
	}()
}
