// Every delivery should be entered under its grower, but only a new account is stored, so later deliveries are lost.

package main

import "fmt"

type account struct{ crates []int }

type ledger struct{ accounts map[string]account }

func (l *ledger) deliver(grower string, crates int) {
	if a, ok := l.accounts[grower]; ok {
		a.crates = append(a.crates, crates) // want: DiscardedAppend
		return
	}
	l.accounts[grower] = account{[]int{crates}}
}

func main() {
	l := &ledger{map[string]account{}}
	l.deliver("moss", 4)
	l.deliver("vale", 9)
	l.deliver("moss", 6)
	fmt.Println(l.accounts)
}
