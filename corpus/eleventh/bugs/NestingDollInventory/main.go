// Every doll should be listed, but the recursive call's longer list is thrown away.

package main

import "fmt"

type doll struct {
	paint string
	inner *doll
}

func list(d *doll, seen []string) []string {
	if d == nil {
		return seen
	}
	seen = append(seen, d.paint)
	list(d.inner, seen) // want: DiscardedAppend
	return seen
}

func main() {
	fmt.Println(list(&doll{"red", &doll{"gold", &doll{"blue", nil}}}, nil))
}
