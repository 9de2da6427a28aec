// The batcher refills the slice it handed to the sink, which has only added it up.

package main

import "fmt"

type sink interface{ write(batch []int) }

type totals struct{ sums []int }

func (t *totals) write(batch []int) {
	sum := 0
	for _, v := range batch {
		sum += v
	}
	t.sums = append(t.sums, sum)
}

type batcher struct {
	pending []int
	out     sink
}

func (b *batcher) add(v int) {
	b.pending = append(b.pending, v)
	if len(b.pending) == 3 {
		b.flush()
	}
}

func (b *batcher) flush() {
	b.out.write(b.pending)
	b.pending = b.pending[:0]
}

func main() {
	t := &totals{}
	b := &batcher{out: t}
	for v := 1; v <= 7; v++ {
		b.add(v)
	}
	b.flush()
	fmt.Println(t.sums)
}
