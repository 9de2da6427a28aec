// A message in the outbox should carry the entries it was sent with, but resolving a conflict rewrites them.

package main

import "fmt"

type message struct {
	peer  int
	terms []int
}

type replica struct {
	log      []int
	outbox   []message
	rejected []int
	commit   int
}

func (r *replica) send(peer int, start int) {
	if start >= len(r.log) {
		return
	}
	r.outbox = append(r.outbox, message{peer, r.log[start:]})
}

func (r *replica) receive(previous int, terms []int) bool {
	if previous > len(r.log) {
		r.rejected = append(r.rejected, previous)
		return false
	}
	for i := range terms {
		at := previous + i
		if at >= len(r.log) {
			r.log = append(r.log, terms[i:]...)
			break
		}
		if r.log[at] == terms[i] {
			continue
		}
		if at < r.commit {
			r.rejected = append(r.rejected, at)
			return false
		}
		r.log = append(r.log[:at], terms[i:]...) // want: StaleAppend
		break
	}
	r.commit = max(r.commit, previous)
	return true
}

func main() {
	r := &replica{}
	r.receive(0, []int{1, 1, 2, 2})
	r.send(7, 1)
	r.receive(9, []int{3})
	r.receive(2, []int{3, 3}) // want: StaleAppend
	for _, m := range r.outbox {
		fmt.Println(m.peer, m.terms)
	}
	fmt.Println(r.log, r.rejected)
}
