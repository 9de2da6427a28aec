// The pool holds pointers, so a worker chosen in the loop and kept across growth is still the pool's own.

package main

import "fmt"

type worker struct {
	jobs []string
	load int
}

type pool struct{ workers []*worker }

func (p *pool) hire() *worker {
	w := &worker{}
	p.workers = append(p.workers, w)
	return w
}

func (p *pool) assign(job string) {
	for _, w := range p.workers {
		if w.load < 2 {
			w.jobs = append(w.jobs, job)
			w.load++
			return
		}
	}
	p.hire()
	p.assign(job)
}

func main() {
	p := &pool{}
	lead := p.hire()
	for _, job := range []string{"a", "b", "c", "d", "e"} {
		p.assign(job)
	}
	lead.jobs = append(lead.jobs, "report")
	for _, w := range p.workers {
		fmt.Println(w.jobs)
	}
}
