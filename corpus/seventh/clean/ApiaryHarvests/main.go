// The map holds pointers, so appending to the fetched hive's field needs no store.

package main

import "fmt"

type hive struct{ harvests []int }

func weigh(hives map[string]*hive, name string, kg int) {
	h := hives[name]
	if h == nil {
		h = &hive{}
		hives[name] = h
	}
	h.harvests = append(h.harvests, kg)
}

func main() {
	hives := map[string]*hive{}
	weigh(hives, "orchard", 11)
	weigh(hives, "orchard", 8)
	fmt.Println(hives["orchard"].harvests)
}
