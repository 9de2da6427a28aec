package concurrency

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const times = 1000

var sum int

func together(bodies ...func()) {
	var group sync.WaitGroup
	for _, body := range bodies {
		group.Go(body)
	}
	group.Wait()
}

func produce(ch chan<- int) {
	for i := range times {
		ch <- i
	}
	close(ch)
}

func pass(b *testing.B, size int) {
	for b.Loop() {
		ch := make(chan int, size)
		together(func() { produce(ch) }, func() {
			for value := range ch {
				sum += value
			}
		})
	}
}

func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		var group sync.WaitGroup
		for range times {
			group.Go(func() {})
		}
		group.Wait()
	}
}

func BenchmarkUnbuffered(b *testing.B) { pass(b, 0) }

func BenchmarkBuffered(b *testing.B) { pass(b, 64) }

func BenchmarkSelectOfTwo(b *testing.B) {
	for b.Loop() {
		ch, quit := make(chan int, 64), make(chan int)
		together(func() { produce(ch) }, func() {
			for range times {
				select {
				case value := <-ch:
					sum += value
				case <-quit:
				}
			}
		})
	}
}

func BenchmarkContendedMutex(b *testing.B) {
	for b.Loop() {
		var lock sync.Mutex
		count := func() {
			for range times {
				lock.Lock()
				sum++
				lock.Unlock()
			}
		}
		together(count, count, count, count)
	}
}

func BenchmarkLock(b *testing.B) {
	var lock sync.Mutex
	for b.Loop() {
		lock.Lock()
		lock.Unlock()
	}
}

func BenchmarkReadLock(b *testing.B) {
	var lock sync.RWMutex
	for b.Loop() {
		lock.RLock()
		lock.RUnlock()
	}
}

func BenchmarkAtomicType(b *testing.B) {
	var counter atomic.Int64
	for b.Loop() {
		counter.Add(1)
	}
}

func BenchmarkAtomicFunction(b *testing.B) {
	var variable int64
	for b.Loop() {
		atomic.AddInt64(&variable, 1)
	}
}

func BenchmarkPoolGetAndPut(b *testing.B) {
	pool := sync.Pool{New: func() any { return new(int) }}
	for b.Loop() {
		pool.Put(pool.Get())
	}
}

func BenchmarkSyncMapLoad(b *testing.B) {
	var shared sync.Map
	shared.Store("key", 1)
	for b.Loop() {
		shared.Load("key")
	}
}

func BenchmarkTimerStartAndStop(b *testing.B) {
	for b.Loop() {
		time.NewTimer(time.Hour).Stop()
	}
}
