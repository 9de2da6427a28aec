// Every reading should be uploaded once, but a batch held back while offline is overwritten by the readings after it.

package main

import "fmt"

type uplink interface {
	send(batch []int)
}

type radio struct {
	online bool
	held   [][]int
	sent   []int
}

func (r *radio) send(batch []int) {
	if !r.online {
		r.held = append(r.held, batch)
		return
	}
	r.sent = append(r.sent, batch...)
}

func pump(readings []int, link uplink, size int) []int {
	var faults []int
	batch := make([]int, 0, size)
	last := -1
	for i, reading := range readings {
		if reading < 0 {
			faults = append(faults, i)
			if len(faults) > 3 {
				return faults
			}
			continue
		}
		if reading == last {
			continue
		}
		last = reading
		batch = append(batch, min(reading, 99)) // want: StaleAppend
		if len(batch) == size {
			link.send(batch)
			batch = batch[:0]
		}
	}
	if len(batch) > 0 {
		link.send(batch)
	}
	return faults
}

func main() {
	r := &radio{online: true}
	fmt.Println(pump([]int{1, 2, 2, 3}, r, 2), r.sent)
	r.online = false
	faults := pump([]int{4, -1, 5, 6, 140, 8}, r, 2) // want: StaleAppend
	fmt.Println(faults, r.held)
}
