// Small and large oysters should go to separate baskets, but both baskets start on the same array.

package main

import "fmt"

func grade(grams []int) (small, large []int) {
	small = make([]int, 0, len(grams))
	large = small
	for _, g := range grams {
		if g < 80 {
			small = append(small, g) // want: StaleAppend
		} else {
			large = append(large, g) // want: StaleAppend
		}
	}
	return small, large
}

func main() {
	fmt.Println(grade([]int{60, 95, 110, 70}))
}
