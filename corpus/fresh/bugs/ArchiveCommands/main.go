// The pack command should end in its compression flag, but building the list command replaces that flag.

package main

import "fmt"

func show(format string) {
	base := append(make([]string, 0, 6), "tar", "-f", "out")
	var pack []string
	switch format {
	case "gzip":
		pack = append(base, "-z")
	case "xz":
		pack = append(base, "-J")
	default:
		pack = base
	}
	list := append(base, "-t") // want: StaleAppend
	fmt.Println(pack, list)
}

func main() {
	show("xz")
}
