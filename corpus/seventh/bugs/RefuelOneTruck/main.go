// The matching truck should be refuelled, but the loop fills the tank of a copy and reports success.

package main

import "fmt"

type truck struct{ id, fuel int }

type fleet struct{ trucks []truck }

func (f *fleet) refuel(id int) bool {
	for _, t := range f.trucks {
		if t.id == id {
			t.fuel = 100 // want: RangeCopyWrite
			return true
		}
	}
	return false
}

func main() {
	f := &fleet{make([]truck, 2)}
	f.trucks[1].id = 7
	ok := f.refuel(7)
	fmt.Println(ok, f.trucks[1].fuel)
}
