// The second append starts again from the base only when the first did not run.

package main

import "fmt"

func command(dryRun bool, target string) []string {
	base := append(make([]string, 0, 8), "sync", "-a")
	var line []string
	if dryRun {
		line = append(base, "-n", target)
	}
	if line == nil {
		line = append(base, target)
	}
	return line
}

func main() {
	fmt.Println(command(true, "backup"), command(false, "backup"))
}
