// Every file should be listed under its kind, but the entry is stored back before it is extended.

package main

import "fmt"

func main() {
	groups := map[string][]string{}
	for _, file := range []string{"a.c", "b.h", "c.c"} {
		kind := "source"
		if file[2] == 'h' {
			kind = "header"
		}
		group := groups[kind]
		groups[kind] = group
		group = append(group, file) // want: DiscardedAppend
	}
	fmt.Println(groups["source"], groups["header"])
}
