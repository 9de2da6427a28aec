// Each finished pick is spread into one flat list, so its values are copied before the next push.

package main

import "fmt"

type picker struct{ current, flat []int }

func (p *picker) pick(from, highest int) {
	if len(p.current) == 2 {
		p.flat = append(p.flat, p.current...)
		return
	}
	for i := from; i <= highest; i++ {
		p.current = append(p.current, i)
		p.pick(i, highest)
		p.current = p.current[:len(p.current)-1]
	}
}

func main() {
	d := &picker{}
	d.pick(0, 2)
	fmt.Println(d.flat)
}
