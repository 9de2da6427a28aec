// Every idle socket should be evicted, but deleting inside the range shifts the next one past the loop.

package main

import "fmt"

type pool struct{ idleFor []int }

func (p *pool) evict(limit int) {
	for i, idle := range p.idleFor {
		if idle > limit {
			p.idleFor = append(p.idleFor[:i], p.idleFor[i+1:]...) // want: StaleAppend
		}
	}
}

func main() {
	p := &pool{idleFor: []int{5, 90, 75, 10, 20}}
	p.evict(60)
	fmt.Println(p.idleFor)
}
