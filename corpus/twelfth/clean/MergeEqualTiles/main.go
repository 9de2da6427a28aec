// The top two tiles are read before the stack is cut back and their sum takes their place.

package main

import "fmt"

func merge(tiles []int) []int {
	var stack []int
	for _, t := range tiles {
		stack = append(stack, t)
		for len(stack) >= 2 {
			top := stack[len(stack)-2:]
			if top[0] != top[1] {
				break
			}
			stack = append(stack[:len(stack)-2], top[0]+top[1])
		}
	}
	return stack
}

func main() {
	fmt.Println(merge([]int{8, 2, 2, 4, 2, 4, 4}))
}
