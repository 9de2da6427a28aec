// The exporter should receive three different batches, but the batcher refills the one it has handed over.

package main

import "fmt"

type batcher struct {
	pending []int
	limit   int
	export  func([]int)
}

func (b *batcher) add(span int) {
	b.pending = append(b.pending, span) // want: StaleAppend
	if len(b.pending) >= b.limit {
		b.flush()
	}
}

func (b *batcher) flush() {
	if len(b.pending) == 0 {
		return
	}
	b.export(b.pending)       // want: StaleAppend
	b.pending = b.pending[:0] // want: StaleAppend
}

func main() {
	var sent [][]int
	b := &batcher{limit: 2, export: func(batch []int) { sent = append(sent, batch) }}
	for span := 1; span <= 5; span++ {
		b.add(span) // want: StaleAppend
	}
	b.flush()
	for _, batch := range sent {
		fmt.Println(batch)
	}
}
