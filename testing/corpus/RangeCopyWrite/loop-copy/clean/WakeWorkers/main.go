// The loop ranges over pointers, so writing through the loop variable changes the workers themselves.

package main

import "fmt"

type worker struct {
	wakeups int
}

type pool struct {
	workers []*worker
}

func (p *pool) wakeAll() {
	for _, w := range p.workers {
		w.wakeups++
	}
}

func main() {
	p := &pool{}
	p.workers = append(p.workers, &worker{})
	p.wakeAll()
	fmt.Println(p.workers[0].wakeups)
}
