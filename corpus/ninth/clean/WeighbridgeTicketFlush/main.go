// The batch is reused after each flush, and the only sink copies the elements out before it returns.

package main

import "fmt"

type sink interface{ write(batch []int) }

type archive struct{ all []int }

func (a *archive) write(batch []int) {
	a.all = append(a.all, batch...)
}

type bridge struct {
	batch []int
	out   sink
}

func (b *bridge) weigh(kilos int) {
	b.batch = append(b.batch, kilos)
	if len(b.batch) == 2 {
		b.out.write(b.batch)
		b.batch = b.batch[:0]
	}
}

func main() {
	a := &archive{}
	b := &bridge{out: a}
	for _, kilos := range []int{7200, 3100, 9400, 5600} {
		b.weigh(kilos)
	}
	fmt.Println(a.all)
}
