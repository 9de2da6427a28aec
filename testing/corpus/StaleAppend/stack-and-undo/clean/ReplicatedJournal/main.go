// A conflict truncates the log onto a new array, so messages in the outbox keep the entries they were sent with.

package main

import "fmt"

type message struct {
	peer   int
	epochs []int
}

type follower struct {
	log    []int
	outbox []message
	gaps   []int
}

func (f *follower) forward(peer int, start int) {
	if start >= len(f.log) {
		return
	}
	f.outbox = append(f.outbox, message{peer, f.log[start:]})
}

func (f *follower) receive(previous int, epochs []int) bool {
	if previous > len(f.log) {
		f.gaps = append(f.gaps, previous)
		return false
	}
	for i := range epochs {
		at := previous + i
		if at < len(f.log) {
			if f.log[at] == epochs[i] {
				continue
			}
			if f.log[at] > epochs[i] {
				return false
			}
			f.log = f.log[:at:at]
		}
		f.log = append(f.log, epochs[i])
	}
	return true
}

func main() {
	f := &follower{}
	f.receive(0, []int{1, 1, 2})
	f.forward(4, 1)
	f.receive(3, []int{2})
	f.forward(5, 2)
	f.receive(8, []int{3})
	f.receive(2, []int{3, 3})
	for _, m := range f.outbox {
		fmt.Println(m.peer, m.epochs)
	}
	fmt.Println(f.log, f.gaps)
}
