// Every bucket should collect its own keys, but all were seeded with the same preallocated slice.

package main

import "fmt"

type hashTable struct {
	buckets [3][]int
}

func newHashTable() *hashTable {
	t := &hashTable{}
	empty := make([]int, 0, 4)
	for i := range t.buckets {
		t.buckets[i] = empty // want: StaleAppend
	}
	return t
}

func (t *hashTable) insert(key int) {
	b := key % len(t.buckets)
	t.buckets[b] = append(t.buckets[b], key) // want: StaleAppend
}

func main() {
	table := newHashTable()
	table.insert(30)
	table.insert(31) // want: StaleAppend
	table.insert(32) // want: StaleAppend
	fmt.Println(table.buckets[0], table.buckets[1], table.buckets[2])
}
