// Jumps, deferred calls, closures, iterators and goroutines.
package main

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"sync"
)

var order = note("order", first)
var first = note("first", 0)

func note(name string, _ int) int { fmt.Print(name, " "); return 1 }

func init() {
	done := make(chan bool)
	go func() { done <- note("init", order) > 0 }()
	<-done
}

func collatz(n int) (steps int) {
	if n%2 == 1 {
		goto odd
	}
even:
	n /= 2
	steps++
	if n == 1 {
		return
	}
	if n%2 == 0 {
		goto even
	}
odd:
	n = 3*n + 1
	steps++
	goto even
}

func divide(a, b int) (quotient int, err error) {
	defer func() {
		if r := recover(); r != nil {
			quotient, err = -1, errors.New(fmt.Sprint(r))
		}
	}()
	for i := range 2 {
		defer fmt.Print("deferred ", i, " ")
	}
	return a / b, nil
}

func upTo(n int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		defer fmt.Print("stopped ")
		for i := 0; i < n && yield(i, fmt.Sprint("#", i)); i++ {
		}
	}
}

func find(wanted int) string {
rows:
	for row := range upTo(3) {
		for column, label := range upTo(3) {
			if column > row {
				continue rows
			}
			if row*3+column == wanted {
				return label
			}
		}
	}
	return "none"
}

func grade(n int) (text string) {
	switch n {
	case 3:
		text += "c"
		fallthrough
	default:
		text += "?"
		fallthrough
	case 1, 1 << 20:
		text += "a"
	case 2:
		if text == "" {
			break
		}
		text = "never"
	}
	return
}

func main() {
	fmt.Println(collatz(7), collatz(6))
	fmt.Println(divide(1, 0))
	fmt.Println(find(4), find(1))
	fmt.Println(grade(1), grade(2), grade(3), grade(1<<32+1))

	var later []func() int
	for i := 0; i < 5; i++ {
		later = append(later, func() int { return i })
		if i == 1 {
			i++
			continue
		}
	}
	for _, f := range later {
		fmt.Print(f())
	}

	var group sync.WaitGroup
	var lock sync.Mutex
	squares := map[int]int{}
	for i := range 4 {
		group.Add(1)
		go func(n int) {
			defer group.Done()
			lock.Lock()
			defer lock.Unlock()
			squares[n] = n * n
		}(i)
	}
	group.Wait()
	ready := make(chan int, 1)
	for range 2 {
		select {
		case v, ok := <-ready:
			fmt.Print(" got ", v, ok)
		default:
			ready <- 8
		}
	}
	fmt.Println(slices.Sorted(maps.Values(squares)))
}
