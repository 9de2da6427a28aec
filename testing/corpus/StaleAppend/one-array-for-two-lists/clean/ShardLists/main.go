// Every shard is seeded by its own call of the factory, so no two share an array.

package main

import "fmt"

type shardTable struct {
	shards [3][]int
}

func newShardTable(factory func() []int) *shardTable {
	t := &shardTable{}
	for i := range t.shards {
		t.shards[i] = factory()
	}
	return t
}

func (t *shardTable) insert(key int) {
	s := key % len(t.shards)
	t.shards[s] = append(t.shards[s], key)
}

func main() {
	table := newShardTable(func() []int { return make([]int, 0, 4) })
	for key := 30; key < 35; key++ {
		table.insert(key)
	}
	fmt.Println(table.shards[0], table.shards[1], table.shards[2])
}
