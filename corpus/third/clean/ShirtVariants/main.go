// Each variant is built in a new slice, to which the old variant is only an argument.

package main

import "fmt"

func vary(variants [][]string, choices []string) [][]string {
	var out [][]string
	for _, choice := range choices {
		for i := 0; i < len(variants); i++ {
			variant := make([]string, 0, 8)
			variant = append(variant, variants[i]...)
			variant = append(variant, choice)
			out = append(out, variant)
		}
	}
	return out
}

func main() {
	variants := [][]string{{"shirt"}}
	variants = vary(variants, []string{"s", "m"})
	variants = vary(variants, []string{"red", "blue"})
	fmt.Println(variants)
}
