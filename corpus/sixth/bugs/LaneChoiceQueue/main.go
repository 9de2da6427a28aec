// A job should join the urgent or the normal queue, but only a local copy of the header grows.

package main

import "fmt"

type dispatcher struct {
	urgent, normal []string
	accepted       int
}

func (d *dispatcher) submit(job string, priority int) {
	lane := d.normal
	if priority > 5 {
		lane = d.urgent
	}
	lane = append(lane, job) // want: DiscardedAppend
	d.accepted++
}

func (d *dispatcher) drain() {
	for _, job := range d.urgent {
		fmt.Println("urgent", job)
	}
	for _, job := range d.normal {
		fmt.Println("normal", job)
	}
	d.urgent = d.urgent[:0]
	d.normal = d.normal[:0]
}

func main() {
	d := &dispatcher{}
	d.submit("page", 9)
	d.submit("mail", 1)
	d.drain()
	fmt.Println(d.accepted, "accepted")
}
