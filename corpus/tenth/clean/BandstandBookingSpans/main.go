// Overlapping spans are merged in place, and the pointer to the last one is never used after an append.

package main

import "fmt"

type span struct{ from, to int }

func coalesce(spans []span) []span {
	merged := spans[:min(1, len(spans))]
	for _, s := range spans[len(merged):] {
		last := &merged[len(merged)-1]
		if s.from > last.to {
			merged = append(merged, s)
			continue
		}
		last.to = max(last.to, s.to)
	}
	return merged
}

func main() {
	spans := []span{{9, 11}, {10, 12}, {14, 15}, {15, 18}, {20, 21}}
	spans = coalesce(spans)
	fmt.Println(spans)
}
