// Each pointer is written before the append and is not used again in that iteration.

package main

import "fmt"

type billet struct{ girth int }

func main() {
	pile := []billet{{40}, {12}}
	for i := 0; i < len(pile); {
		b := &pile[i]
		if b.girth <= 15 {
			i++
			continue
		}
		b.girth /= 2
		pile = append(pile, *b)
	}
	fmt.Println(pile)
}
