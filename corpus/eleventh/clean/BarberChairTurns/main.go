// The customer at the front is read as a value, and the rotated queue is stored back through the pointer.

package main

import "fmt"

func next(queue *[]string) string {
	old := *queue
	first := old[0]
	*queue = append(old[:0], old[1:]...)
	*queue = append(*queue, first)
	return first
}

func main() {
	queue := []string{"Abe", "Lou", "Sal"}
	fmt.Println(next(&queue), next(&queue))
	fmt.Println(queue)
}
