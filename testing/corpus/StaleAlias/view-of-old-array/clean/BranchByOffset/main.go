// The slot to patch is remembered as an index, and the view is taken only after the last append.

package main

import "fmt"

func compile(body []int) []int {
	code := []int{90, 0}
	slot := len(code) - 1
	for _, op := range body {
		code = append(code, op)
	}
	operand := code[slot:]
	operand[0] = len(code)
	return code
}

func main() {
	fmt.Println(compile([]int{11, 12, 13}))
}
