// The deque is trimmed at both ends and appended to, and nothing else refers to its array.

package main

import "fmt"

func peaks(gusts []int, width int) []int {
	var deque, out []int
	for i, g := range gusts {
		for len(deque) > 0 && gusts[deque[len(deque)-1]] <= g {
			deque = deque[:len(deque)-1]
		}
		deque = append(deque, i)
		if deque[0] <= i-width {
			deque = deque[1:]
		}
		if i >= width-1 {
			out = append(out, gusts[deque[0]])
		}
	}
	return out
}

func main() {
	fmt.Println(peaks([]int{12, 19, 14, 11, 9, 22, 16, 17}, 3))
}
