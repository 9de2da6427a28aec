// The hits of every index should be merged, but each round starts from the local hits and only the last index counts.

package main

import "fmt"

func gather(local []string, indexes [][]string) []string {
	merged := local
	for _, hits := range indexes {
		merged = append(local, hits...) // want: DiscardedAppend
	}
	return merged
}

func main() {
	fmt.Println(gather([]string{"memo"}, [][]string{{"atlas", "map"}, {"globe"}}))
}
