// The front shelves should be restocked, but their view was taken before a new shelf moved the stock.

package main

import "fmt"

func main() {
	stock := []int{0, 1, 8, 6}
	front := stock[:2]
	stock = append(stock, 12) // want: StaleAlias
	for i := range front {
		front[i] += 10 // want: StaleAlias
	}
	fmt.Println(stock)
}
