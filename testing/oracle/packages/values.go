package main

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"sort"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func arrays() {
	arraysOf(false, true, false, true)
	arraysOf[byte](1, 200, 3, 255)
	arraysOf[int8](1, -56, 3, -1)
	arraysOf[int16](1, -300, 3, -1)
	arraysOf[uint16](1, 40000, 3, 65535)
	arraysOf[int32](1, -70000, 3, -1)
	arraysOf[uint32](1, 3000000000, 3, 4294967295)
	arraysOf(1, -5000000000, 3, -1)
	arraysOf[float32](1, 0.1, 3, -2.5)
	arraysOf(1, 0.1, 3, -2.5)

	s := []string{"a", "b", "c"}
	view := (*[2]string)(s)
	copied := *view
	s[0] = "z"
	huge := uint64(1<<64 - 2)
	say(*view, copied, cap(view[:]), int64(huge))
}

func arraysOf[T comparable](s ...T) {
	copied, view, whole := [3]T(s), (*[3]T)(s), [4]T(s)
	twin := copied
	s[0] = s[3]
	say(copied, *view, whole, [2]T{}, [2]T{}, make([][2]T, 1))
	say(twin == copied, copied == *view, len(copied), cap(copied), cap(view[:]), copied[1], view[0])
	for i, v := range view {
		say(i, v)
	}
	for i, v := range s {
		say(i, v)
	}
}

func atomics() {
	atomicsOf(atomic.LoadInt64, atomic.CompareAndSwapInt64, atomic.AddInt64, atomic.AndInt64, atomic.OrInt64, atomic.SwapInt64)
	atomicsOf(atomic.LoadUint32, atomic.CompareAndSwapUint32, atomic.AddUint32, atomic.AndUint32, atomic.OrUint32, atomic.SwapUint32)
	atomicsOf(atomic.LoadUint64, atomic.CompareAndSwapUint64, atomic.AddUint64, atomic.AndUint64, atomic.OrUint64, atomic.SwapUint64)
	atomicsOf(atomic.LoadUintptr, atomic.CompareAndSwapUintptr, atomic.AddUintptr, atomic.AndUintptr, atomic.OrUintptr, atomic.SwapUintptr)
	var word atomic.Uint32
	word.Store(4000000000)
	var pointer atomic.Pointer[int]
	first, second := new(1), new(2)
	say(word.Load(), pointer.Swap(first) == nil, pointer.Swap(second) == first)
}

func atomicsOf[T int64 | uint32 | uint64 | uintptr](load func(*T) T, swapIf func(*T, T, T) bool, updates ...func(*T, T) T) {
	cell := new(T(4000000000))
	for _, operand := range []T{3000000001, 6} {
		for _, update := range updates {
			say(update(cell, operand), load(cell))
		}
		say(swapIf(cell, 6, 9), load(cell))
	}
}

func goroutines() {
	c := make(chan int, 3)
	c <- 4
	c <- 5
	close(c)
	for v := range c {
		say(v)
	}
	var mutex sync.Mutex
	calls := 0
	once := sync.OnceValues(func() (int, string) { calls++; return calls, "x" })
	once()
	n, text := once()
	say(n, text, sync.NewCond(&mutex).L == &mutex)
	before := runtime.GOMAXPROCS(3)
	say(runtime.GOMAXPROCS(0), runtime.GOMAXPROCS(-1), runtime.GOMAXPROCS(before), runtime.NumGoroutine() > 0)
	_, _, here, near := runtime.Caller(0)
	_, _, next, _ := runtime.Caller(0)
	_, file, line, far := runtime.Caller(9999)
	say(next-here, near, file, line, far)
}

func sorting() {
	for _, s := range [][]float64{{}, {1, 2, 2, 4}, {2, 1}} {
		say(sort.SliceIsSorted(s, func(i, j int) bool { return s[i] < s[j] }))
	}
	for i := range 6 {
		say(sort.Float64Slice{1, 2, 2, 4}.Search(float64(i)), sort.StringSlice{"1", "2", "2", "4"}.Search(fmt.Sprint(i)))
	}
}

func clocks() {
	time.Local = time.FixedZone("HERE", 19800)
	t := time.Unix(1700000000, 5).UTC()
	encoded, err := t.GobEncode()
	say(t.Local(), t.String(), t.Local().Location().String(), encoded, cap(encoded), err)
	_, err = time.Parse(time.Kitchen, "noon")
	say(err.Error())
	start := time.Now()
	fired := <-time.After(time.Millisecond)
	say(fired.Sub(start) >= time.Millisecond, time.Until(start) < 0, time.Until(start.Add(time.Hour)).Round(time.Hour))
	for _, room := range []int{0, 3, 64} {
		b := make([]byte, 1, 1+room)
		for _, grow := range []func() []byte{
			func() []byte { return t.AppendFormat(b, time.Kitchen) },
			func() []byte { return must(t.AppendText(b)) },
			func() []byte { return must(t.AppendBinary(b)) },
		} {
			grown := grow()
			grown[0]++
			say(grown, cap(grown), b[:cap(b)])
		}
	}
}

func tests() {
	testing.Main(func(string, string) (bool, error) { return true, nil }, []testing.InternalTest{{Name: "TestScene", F: func(t *testing.T) {
		_, limited := t.Deadline()
		say(t.Name(), t.Failed(), t.Skipped(), limited, testing.Short(), testing.Verbose(), testing.CoverMode())
		say(must(os.Stat(t.TempDir())).IsDir(), t.TempDir() == t.TempDir())
		say(fmt.Fprint(t.Output(), "text\n"))
		for _, name := range []string{"a b", "a b", ""} {
			var sub *testing.T
			passed := t.Run(name, func(t *testing.T) { sub = t; t.SkipNow() })
			say(passed, sub.Name(), sub.Skipped(), sub.Failed())
		}
		check(flag.Set("test.benchtime", "5x"))
		testing.Benchmark(func(b *testing.B) {
			say(b.Run("once", func(b *testing.B) {
				rounds := 0
				for b.Loop() {
					rounds++
				}
				say(rounds == b.N, b.Elapsed() > 0)
			}))
		})
		agreed := true
		testing.Benchmark(func(b *testing.B) {
			var rounds atomic.Int64
			b.RunParallel(func(pb *testing.PB) {
				for pb.Next() {
					rounds.Add(1)
				}
			})
			agreed = agreed && rounds.Load() == int64(b.N)
		})
		say(agreed)
	}}}, nil, nil)
}
