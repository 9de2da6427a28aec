// The jump should be patched with the address after the body, but the patch goes to the array the code has outgrown.

package main

import "fmt"

func compile(body []int) []int {
	code := []int{90, 0}
	operand := code[1:]
	for _, op := range body {
		code = append(code, op) // want: StaleAlias
	}
	operand[0] = len(code) // want: StaleAlias
	return code
}

func main() {
	fmt.Println(compile([]int{11, 12, 13}))
}
