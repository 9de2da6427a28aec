package main

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

var endings = []struct {
	name string
	run  func()
}{
	{"panic", func() {
		go func() {
			defer fmt.Print("deferred")
			panic("boom")
		}()
		time.Sleep(time.Hour)
	}},
	{"abandoned", func() {
		go time.Sleep(time.Hour)
		fmt.Print("done")
	}},
	{"deadlock", func() {
		var lock sync.Mutex
		var group sync.WaitGroup
		lock.Lock()
		group.Go(lock.Lock)
		group.Go(func() { select {} })
		group.Go(func() { time.Sleep(time.Millisecond) })
		time.NewTicker(time.Millisecond)
		time.AfterFunc(time.Hour, group.Done).Stop()
		group.Wait()
	}},
	{"woken by timers", func() {
		ch := make(chan int)
		time.AfterFunc(20*time.Millisecond, func() { ch <- 1 })
		fmt.Print(<-ch)
		<-time.After(20 * time.Millisecond)
		fmt.Print(2)
		<-ch
	}},
	{"busy", func() {
		var stop atomic.Bool
		var group sync.WaitGroup
		for range runtime.NumCPU() + 3 {
			group.Go(func() {
				for !stop.Load() {
				}
			})
		}
		group.Go(func() {
			time.Sleep(time.Millisecond)
			stop.Store(true)
		})
		group.Wait()
		fmt.Print("stopped")
	}},
	{"goexit", func() {
		ch := make(chan int)
		go func() { fmt.Print(<-ch) }()
		defer func() { ch <- 1 }()
		runtime.Goexit()
	}},
	{"unlock", func() {
		defer func() { fmt.Print(recover()) }()
		new(sync.Mutex).Unlock()
	}},
	{"map writes", func() {
		m := map[int]int{}
		for range 2 {
			go func() {
				for i := 0; ; i++ {
					m[i%64]++
				}
			}()
		}
		select {}
	}},
}
