package main

import (
	"fmt"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"
)

type point struct{ X int }

func poll[T any](ch <-chan T) bool {
	select {
	case <-ch:
		return true
	default:
		return false
	}
}

func recordChannels() {
	ch := make(chan point, 2)
	receive := func() any { value, ok := <-ch; return all(value, ok, len(ch), cap(ch)) }
	p := point{1}
	record("buffered", do(func() { ch <- p; p.X++; ch <- p; p.X++; close(ch) }), receive, receive, receive,
		do(func() { ch <- p }), do(func() { close(ch) }))

	var none chan int
	size := -1
	record("nil", func() any { return all(none, len(none), cap(none), none == nil, poll(none)) },
		func() any { return fmt.Sprintf("%T %#v %v", none, none, struct{ C chan int }{}) },
		do(func() { close(none) }), func() any { return make(chan int, size) })

	full, closed := make(chan int, 1), make(chan int)
	close(closed)
	choose := func() any {
		select {
		case <-none:
			return 0
		case none <- 1:
			return 1
		case full <- 7:
			return 2
		default:
			return -1
		}
	}
	record("select", choose, choose, func() any {
		select {
		case full <- 8:
			return 0
		case value, ok := <-closed:
			return all(value, ok)
		}
	}, func() any {
		select {
		case full <- 8:
			return 0
		case closed <- 1:
			return 1
		}
	})

	blocked, result := make(chan int), make(chan string)
	go func() { result <- attempt(do(func() { blocked <- 1 })) }()
	time.Sleep(5 * time.Millisecond)
	close(blocked)
	record("closed under a sender", func() any { return <-result })

	go func() {
		defer func() { result <- fmt.Sprint(recover()) }()
		runtime.Goexit()
	}()
	record("goexit", func() any { return <-result })
}

func recordLocks() {
	record("sizes", func() any {
		return all(unsafe.Sizeof(sync.Mutex{}), unsafe.Sizeof(sync.RWMutex{}), unsafe.Sizeof(sync.WaitGroup{}), unsafe.Sizeof(sync.Once{}),
			unsafe.Sizeof(atomic.Int32{}), unsafe.Sizeof(atomic.Uint64{}), unsafe.Sizeof(atomic.Bool{}), unsafe.Sizeof(atomic.Value{}),
			unsafe.Sizeof(atomic.Pointer[int]{}), unsafe.Sizeof(time.Time{}), unsafe.Sizeof(sync.Cond{}), unsafe.Sizeof(sync.Pool{}),
			unsafe.Sizeof(sync.Map{}))
	})
	var lock sync.Mutex
	record("mutex", func() any { return all(lock.TryLock(), lock.TryLock()) }, do(func() { lock = sync.Mutex{} }), func() any { return lock.TryLock() })

	var rw sync.RWMutex
	record("rwmutex", func() any { return all(rw.TryRLock(), rw.TryRLock(), rw.TryLock()) }, do(rw.RUnlock), do(rw.RLocker().Unlock),
		func() any { return all(rw.TryLock(), rw.TryRLock(), rw.TryLock()) })

	var group sync.WaitGroup
	record("waitgroup", do(group.Wait), do(group.Done))

	var once sync.Once
	calls := 0
	fail := func() { calls++; panic("once") }
	onceFunc, onceValue := sync.OnceFunc(fail), sync.OnceValue(func() int { calls++; return calls })
	record("once", do(func() { once.Do(fail) }), do(func() { once.Do(fail) }), do(onceFunc), do(onceFunc),
		func() any { return all(onceValue(), onceValue(), calls) })

	var pool sync.Pool
	record("pool", pool.Get, do(func() { pool.New = func() any { return "new" }; pool.Put(nil); pool.Put("spare") }), pool.Get, pool.Get)

	var m sync.Map
	record("map", func() any { return all(m.Load(1)) }, func() any { return all(m.LoadOrStore(1, "a")) },
		func() any { return all(m.LoadOrStore(1, "b")) }, func() any { return all(m.Swap(1, nil)) },
		func() any {
			return all(m.CompareAndSwap(1, "a", 2), m.CompareAndSwap(1, nil, 3), m.CompareAndSwap(2, nil, 3), m.CompareAndDelete(1, 3.0))
		},
		func() any { return all(m.LoadAndDelete(1)) }, do(func() { m.Store(math.NaN(), 1); m.Store("k", 2) }),
		func() any { return all(m.Load(math.NaN())) }, func() any {
			sum := 0
			m.Range(func(key, value any) bool { sum += value.(int); m.Delete(key); return true })
			return sum
		}, do(m.Clear), func() any { return all(m.Load("k")) })
}

func recordAtomics() {
	var i32 atomic.Int32
	var u32 atomic.Uint32
	var i64 atomic.Int64
	var flag atomic.Bool
	record("integers", func() any {
		return all(i32.Add(math.MaxInt32), i32.Add(1), i32.Or(6), i32.And(3), i32.Swap(-1), i32.CompareAndSwap(-1, 5), i32.Load())
	}, func() any {
		return all(u32.Add(math.MaxUint32), u32.And(0xF0000003), u32.Or(4), u32.CompareAndSwap(0xF0000007, 1), u32.Swap(9), u32.Add(math.MaxUint32))
	}, func() any {
		return all(i64.Add(1<<40), i64.Or(6), i64.And(3), i64.Swap(-1), i64.CompareAndSwap(0, 5), i64.Load())
	}, func() any { return all(flag.Swap(true), flag.CompareAndSwap(false, false), flag.Load()) })

	var a int32
	var b uint32
	var c int64
	record("functions", func() any {
		return all(atomic.AddInt32(&a, math.MaxInt32), atomic.AddInt32(&a, 1), atomic.OrInt32(&a, 6), atomic.AndInt32(&a, 3),
			atomic.SwapInt32(&a, -1), atomic.CompareAndSwapInt32(&a, -1, 5), atomic.LoadInt32(&a))
	}, func() any {
		return all(atomic.AddUint32(&b, math.MaxUint32), atomic.AddUint32(&b, 2), atomic.OrUint32(&b, 1<<31), atomic.LoadUint32(&b))
	}, func() any {
		return all(atomic.AddInt64(&c, 1<<40), atomic.CompareAndSwapInt64(&c, 0, 1), atomic.CompareAndSwapInt64(&c, 1<<40, 2), atomic.SwapInt64(&c, 3))
	})

	var pointer atomic.Pointer[int]
	numbers := []int{1, 1}
	record("pointer", func() any {
		return all(pointer.CompareAndSwap(nil, &numbers[0]), pointer.CompareAndSwap(&numbers[1], nil), pointer.CompareAndSwap(&numbers[0], nil), pointer.Load() == nil)
	})

	var v atomic.Value
	record("value", v.Load, do(func() { v.Store(nil) }), func() any { return all(v.CompareAndSwap(1, 2), v.CompareAndSwap(nil, 3), v.Swap(4)) },
		do(func() { v.Store("a") }), func() any { return v.Swap(nil) }, func() any { return v.Swap(1.5) },
		func() any { return v.CompareAndSwap("a", 1) }, func() any { return v.CompareAndSwap("a", "b") }, func() any { return v.CompareAndSwap(4, nil) },
		func() any { return all(v.CompareAndSwap(4, 5), v.Load()) })
}

func recordTimers() {
	timer := time.NewTimer(0)
	time.Sleep(time.Millisecond)
	record("timer", func() any {
		return all(len(timer.C), cap(timer.C), timer.Reset(time.Hour), poll(timer.C), timer.Stop(), timer.Stop())
	},
		func() any {
			start := time.Now()
			return all(timer.Reset(2*time.Millisecond), (<-timer.C).Sub(start) >= time.Millisecond, time.Since(start) >= 2*time.Millisecond, timer.Stop())
		}, func() any { return new(time.Timer).Stop() })

	ran := make(chan bool)
	delayed := time.AfterFunc(time.Hour, func() { ran <- true })
	record("afterFunc", func() any {
		return all(delayed.C == nil, delayed.Reset(0), <-ran, delayed.Reset(-1), <-ran, delayed.Stop())
	})

	ticker := time.NewTicker(time.Millisecond)
	record("ticker", func() any { return (<-ticker.C).Before(<-ticker.C) }, do(ticker.Stop), do(func() { time.Sleep(3 * time.Millisecond) }),
		func() any { return all(poll(ticker.C), time.Tick(0) == nil) }, do(func() { ticker.Reset(0) }), func() any { return time.NewTicker(-1) })

	now := time.Now()
	record("monotonic", func() any {
		return all(now == now.Round(0), now.Equal(now.Round(0)), now.Add(time.Hour).Sub(now), now.Add(math.MaxInt64).Sub(now), now.Sub(time.Time{}))
	})
	load := func(name string) func() any {
		return func() any {
			location, err := time.LoadLocation(name)
			return all(location == nil, location == time.UTC, err)
		}
	}
	record("locations", load("Nowhere/Town"), load("../x"),
		load(""), func() any { est, _ := time.LoadLocation("EST"); return time.Unix(1.7e9, 0).In(est) },
		func() any { return time.Time{}.In(nil) })
}
