// The helper appends through a pointer to the slice, so the caller sees every problem.

package main

import "fmt"

func check(problems *[]string, part string, worn, limit int) {
	if worn > limit {
		*problems = append(*problems, part)
	}
}

func inspect(horses []int) []string {
	var problems []string
	check(&problems, "brake", 7, 5)
	for i, worn := range horses {
		check(&problems, fmt.Sprintf("horse%d", i), worn, 3)
	}
	return problems
}

func main() {
	fmt.Println(inspect([]int{1, 4, 2, 9}))
}
