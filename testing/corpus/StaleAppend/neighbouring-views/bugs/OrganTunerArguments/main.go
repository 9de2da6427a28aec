// The arguments after the dashes should be passed on as given, but the added defaults overwrite the first of them.

package main

import (
	"fmt"
	"slices"
)

func withDefaults(options []string) []string {
	if !slices.Contains(options, "--pitch") {
		options = append(options, "--pitch", "440") // want: StaleAppend
	}
	return options
}

func run(argv []string) {
	dashes := slices.Index(argv, "--")
	options := withDefaults(argv[:dashes]) // want: StaleAppend
	fmt.Println("options", options)
	for _, stop := range argv[dashes+1:] {
		fmt.Println("tuning", stop)
	}
}

func main() {
	run([]string{"--quiet", "--", "oboe", "flute"})
}
