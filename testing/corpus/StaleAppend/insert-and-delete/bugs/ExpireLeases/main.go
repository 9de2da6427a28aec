// All leases below 10 should be dropped, but deleting while ranging skips the one that follows a deleted lease.

package main

import "fmt"

type leaseTable struct {
	leases []int
}

func (t *leaseTable) expire(now int) {
	for i, until := range t.leases {
		if until < now {
			t.leases = append(t.leases[:i], t.leases[i+1:]...) // want: StaleAppend
		}
	}
}

func main() {
	table := &leaseTable{[]int{3, 5, 40, 50}}
	table.expire(10)
	fmt.Println(table.leases)
}
