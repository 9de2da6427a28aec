// A cancelled order should leave the book, but on the sell side the shortened slice is ignored and a zero stays behind.

package main

import (
	"fmt"
	"slices"
)

type book struct {
	bids   []int
	asks   []int
	trades []int
}

func (b *book) handle(action string, price int) bool {
	if price <= 0 {
		return false
	}
	switch action {
	case "buy":
		if len(b.asks) > 0 && b.asks[0] <= price {
			b.trades = append(b.trades, b.asks[0])
			b.asks = b.asks[1:]
			return true
		}
		b.bids = append(b.bids, price)
	case "sell":
		b.asks = append(b.asks, price)
		slices.Sort(b.asks)
	case "cancel":
		i := slices.Index(b.bids, price)
		if i >= 0 {
			b.bids = slices.Delete(b.bids, i, i+1)
			return true
		}
		i = slices.Index(b.asks, price)
		if i < 0 {
			return false
		}
		removeAt(b.asks, i) // want: DiscardedAppend
	}
	return true
}

func removeAt(prices []int, i int) []int {
	return slices.Delete(prices, i, i+1)
}

func main() {
	b := &book{}
	actions := []string{"sell", "sell", "sell", "buy", "buy", "cancel", "cancel"}
	prices := []int{52, 50, 55, 51, 40, 40, 52}
	for i := range actions {
		b.handle(actions[i], prices[i])
	}
	fmt.Println(b.bids, b.asks, b.trades)
}
