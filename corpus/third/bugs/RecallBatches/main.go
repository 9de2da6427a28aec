// Each recalled lot should be pulled once, but the loop goes on over the shifted shelf and one of them stays.

package main

import "fmt"

func main() {
	shelf := []int{40, 71, 71, 52, 63}
	for _, recalled := range []int{71, 99} {
		for i, lot := range shelf {
			if lot == recalled {
				shelf = append(shelf[:i], shelf[i+1:]...) // want: StaleAppend
				fmt.Println("pulled", lot)
			}
		}
	}
	fmt.Println(shelf)
}
