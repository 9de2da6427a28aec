// A new move is meant to overwrite the moves that were undone, and nothing else holds a view of them.

package main

import "fmt"

type trail struct {
	moves  []string
	cursor int
}

func (t *trail) play(move string) {
	t.moves = append(t.moves[:t.cursor], move)
	t.cursor++
}

func (t *trail) seek(by int) []string {
	t.cursor = max(0, min(len(t.moves), t.cursor+by))
	return t.moves[:t.cursor]
}

func main() {
	t := &trail{}
	t.play("deal")
	t.play("red-six")
	t.play("black-five")
	fmt.Println(t.seek(-2))
	t.play("ace-up")
	fmt.Println(t.seek(5))
}
