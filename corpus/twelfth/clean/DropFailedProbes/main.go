// The loop rereads the length and stays on the same index after a delete, so no element is skipped.

package main

import "fmt"

func main() {
	millis := []int{12, -1, -1, 30, -1, 8}
	i := 0
	for i < len(millis) {
		if millis[i] < 0 {
			millis = append(millis[:i], millis[i+1:]...)
		} else {
			i++
		}
	}
	fmt.Println(millis)
}
