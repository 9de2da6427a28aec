// The link is written through the node pointer before the pool grows, and the pointer is taken afresh on each step.

package main

import "fmt"

type node struct{ yes, no, seen int }

type key struct{ pool []node }

func (k *key) record(answers string) {
	at := 0
	for i := 0; i < len(answers); i++ {
		n := &k.pool[at]
		n.seen++
		if answers[i] == 'y' {
			if n.yes == 0 {
				n.yes = len(k.pool)
			}
			at = n.yes
		} else {
			if n.no == 0 {
				n.no = len(k.pool)
			}
			at = n.no
		}
		if at == len(k.pool) {
			k.pool = append(k.pool, node{})
		}
	}
}

func main() {
	k := &key{make([]node, 1)}
	k.record("yn")
	k.record("yy")
	fmt.Println(k.pool)
}
