// The receipt should name the redeemed item, but the delete shifts its neighbour under the pointer.

package main

import "fmt"

type pledge struct {
	item string
	loan int
}

func redeem(shelf *[]pledge, i int) {
	p := &(*shelf)[i]
	*shelf = append((*shelf)[:i], (*shelf)[i+1:]...) // want: StaleAppend
	fmt.Println("redeemed", p.item, p.loan)          // want: StaleAppend
}

func main() {
	shelf := []pledge{{"watch", 40}, {"banjo", 75}, {"ring", 90}}
	redeem(&shelf, 0)
	fmt.Println(shelf)
}
