// The read pool should be opened read-only, but opening the write pool replaces its last option.

package main

import "fmt"

type pool struct{ options []string }

func open(common []string, mode string) *pool {
	return &pool{append(common, "mode="+mode)} // want: StaleAppend
}

func main() {
	secure := true
	common := []string{"host=db", "user=app"}
	if secure {
		common = append(common, "tls=on")
	}
	reader := open(common, "ro")
	writer := open(common, "rw") // want: StaleAppend
	fmt.Println(reader.options, writer.options)
}
