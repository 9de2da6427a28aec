// The jar just used should move to the end of the list, but it is read from its old place after the others have shifted over it.

package main

import (
	"fmt"
	"slices"
)

type rack struct{ jars []string }

func (r *rack) use(name string) {
	i := slices.Index(r.jars, name)
	if i < 0 {
		r.jars = append(r.jars[1:], name)
		return
	}
	rest := append(r.jars[:i], r.jars[i+1:]...) // want: StaleAppend
	r.jars = append(rest, r.jars[i])
}

func main() {
	r := &rack{[]string{"mace", "dill", "sumac"}}
	r.use("anise")
	r.use("dill")
	fmt.Println(r.jars)
}
