// The trial basket is priced, and only its total is used after the real basket takes the same slot.

package main

import "fmt"

func total(prices []int) int {
	sum := 0
	for _, p := range prices {
		sum += p
	}
	return sum
}

func order(basket []int) {
	express := append(basket, 15)
	quote := total(express)
	basket = append(basket, 4)
	fmt.Println("express", quote, "standard", total(basket), basket)
}

func main() {
	order(append(make([]int, 0, 8), 20, 30))
}
