// After filtering in place the old header is used only to clear the tail, and is then replaced.

package main

import "fmt"

type tray struct{ heights []int }

func (t *tray) thin(keep func(int) bool) {
	kept := t.heights[:0]
	for _, h := range t.heights {
		if keep(h) {
			kept = append(kept, h)
		}
	}
	clear(t.heights[len(kept):])
	t.heights = kept
}

func main() {
	t := &tray{[]int{2, 9, 1, 7}}
	t.thin(func(h int) bool { return h > 4 })
	fmt.Println(t.heights)
}
