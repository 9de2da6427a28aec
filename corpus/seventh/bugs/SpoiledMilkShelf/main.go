// Every expired bottle should be removed, but deleting inside the range loop skips the one that follows.

package main

import "fmt"

func discardExpired(daysLeft []int) []int {
	for i, days := range daysLeft {
		if days < 0 {
			daysLeft = append(daysLeft[:i], daysLeft[i+1:]...) // want: StaleAppend
		}
	}
	return daysLeft
}

func main() {
	fmt.Println(discardExpired([]int{4, -1, -2, 6, 3}))
}
