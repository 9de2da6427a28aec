// The queue of indices is trimmed at both ends and appended to, and only values are taken out of it.

package main

import "fmt"

func warmest(temps []int, span int) []int {
	peaks := make([]int, 0, len(temps))
	queue := make([]int, 0, span)
	for i, t := range temps {
		for len(queue) > 0 && temps[queue[len(queue)-1]] <= t {
			queue = queue[:len(queue)-1]
		}
		queue = append(queue, i)
		if queue[0] <= i-span {
			queue = queue[1:]
		}
		if i >= span-1 {
			peaks = append(peaks, temps[queue[0]])
		}
	}
	return peaks
}

func main() {
	fmt.Println(warmest([]int{18, 24, 21, 19, 17, 22, 26}, 3))
}
