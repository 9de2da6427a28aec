// Three appends start from the same base, but only one of them runs.

package main

import "fmt"

func command(format string) []string {
	base := append(make([]string, 0, 8), "pack", "-r")
	var line []string
	switch format {
	case "gz":
		line = append(base, "--gzip")
	case "xz":
		line = append(base, "--xz", "-9")
	default:
		line = append(base, "--store")
	}
	fmt.Println("base", base)
	return append(line, "site")
}

func main() {
	small := command("xz")
	plain := command("")
	fmt.Println(small, plain)
}
