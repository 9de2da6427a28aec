// Several appends start from the same base, but only one arm runs on any call.

package main

import "fmt"

func command(format string, quiet bool) []string {
	base := append(make([]string, 0, 6), "tar", "-c")
	var line []string
	switch format {
	case "gzip":
		line = append(base, "-z")
	case "xz":
		line = append(base, "-J")
	default:
		line = base
	}
	if quiet {
		return append(line, "-q")
	}
	return append(line, "-v")
}

func main() {
	fmt.Println(command("gzip", true), command("xz", false), command("raw", true))
}
