// The filter runs in place, and only the old slice's length is used afterwards.

package main

import "fmt"

type wallet struct{ expiry []int }

func (w *wallet) sweep(today int) int {
	old := w.expiry
	w.expiry = old[:0]
	for _, day := range old {
		if day >= today {
			w.expiry = append(w.expiry, day)
		}
	}
	return len(old) - len(w.expiry)
}

func main() {
	w := &wallet{[]int{3, 12, 5, 20}}
	removed := w.sweep(10)
	fmt.Println(removed, w.expiry)
}
