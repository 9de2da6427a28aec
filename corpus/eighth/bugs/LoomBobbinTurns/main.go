// Each pass should take the next thread from every bobbin, but the helper advances the loop's copy and the first threads repeat.

package main

import "fmt"

type bobbin struct{ threads []string }

func take(b *bobbin) string {
	first := b.threads[0]
	b.threads = b.threads[1:]
	return first
}

func weave(bobbins []bobbin, passes int) []string {
	var cloth []string
	for ; passes > 0; passes-- {
		for _, b := range bobbins {
			cloth = append(cloth, take(&b)) // want: RangeCopyWrite
		}
	}
	return cloth
}

func main() {
	fmt.Println(weave([]bobbin{{[]string{"red", "pink"}}, {[]string{"navy", "sky"}}}, 2))
}
