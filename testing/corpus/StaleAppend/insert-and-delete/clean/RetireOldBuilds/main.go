// The loop reads the current slice by index and stays at the same place after each delete.

package main

import "fmt"

func main() {
	ages := []int{40, 35, 2, 90, 7}
	i := 0
	for i < len(ages) {
		if ages[i] > 30 {
			ages = append(ages[:i], ages[i+1:]...)
		} else {
			i++
		}
	}
	fmt.Println(ages)
}
