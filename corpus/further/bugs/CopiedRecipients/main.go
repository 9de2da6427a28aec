// The urgent mail should go to the pager too, but the extended copy that the method returns is ignored.

package main

import (
	"fmt"
	"slices"
)

type mail struct {
	recipients []string
}

func (m mail) cc(address string) mail {
	return mail{append(slices.Clip(m.recipients), address)}
}

func compose(urgent bool) mail {
	m := mail{[]string{"team"}}
	if urgent {
		m.cc("pager") // want: DiscardedAppend
	}
	return m
}

func main() {
	fmt.Println(compose(true).recipients)
}
