// Each node should be linked to the child made for it, but making the child moves the pool and the link is written to the old array.

package main

import "fmt"

type node struct{ dot, dash int }

type tree struct{ pool []node }

func (t *tree) alloc() int {
	t.pool = append(t.pool, node{})
	return len(t.pool) - 1
}

func (t *tree) insert(code string) {
	at := 0
	for i := 0; i < len(code); i++ {
		n := &t.pool[at]
		at = n.dash
		if code[i] == '.' {
			at = n.dot
		}
		if at == 0 {
			at = t.alloc() // want: StaleAlias
			if code[i] == '.' {
				n.dot = at // want: StaleAlias
			} else {
				n.dash = at // want: StaleAlias
			}
		}
	}
}

func main() {
	t := &tree{make([]node, 1)}
	t.insert(".-.")
	fmt.Println(t.pool)
}
