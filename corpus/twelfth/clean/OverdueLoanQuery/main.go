// The filter starts from a view with no capacity, so its first append leaves the caller's array.

package main

import "fmt"

func overdue(days []int, allowed int) []int {
	late := days[:0:0]
	for _, d := range days {
		if d > allowed {
			late = append(late, d)
		}
	}
	return late
}

func main() {
	days := []int{3, 30, 12, 45}
	fmt.Println("late", overdue(days, 21))
	fmt.Println("all", days)
}
