// The first tab should be charged, but opening a second moves the tabs and the charge is lost.

package main

import "fmt"

type tab struct{ owed int }

type bar struct{ tabs []tab }

func (b *bar) open() *tab {
	b.tabs = append(b.tabs, tab{}) // want: StaleAlias
	return &b.tabs[len(b.tabs)-1]
}

func main() {
	b := &bar{}
	first := b.open()
	second := b.open() // want: StaleAlias
	first.owed += 7    // want: StaleAlias
	second.owed += 9
	fmt.Println(b.tabs[0].owed, b.tabs[1].owed)
}
