// The buffer is rewound only when its contents were thrown away, and replaced when they were stored.

package main

import "fmt"

func sentences(words []string) [][]string {
	var out [][]string
	var open []string
	for _, w := range words {
		switch w {
		case "stop":
			out = append(out, open)
			open = nil
		case "oops":
			open = open[:0]
		default:
			open = append(open, w)
		}
	}
	return out
}

func main() {
	for _, s := range sentences([]string{"come", "home", "stop", "send", "oops", "bring", "tea", "stop"}) {
		fmt.Println(s)
	}
}
