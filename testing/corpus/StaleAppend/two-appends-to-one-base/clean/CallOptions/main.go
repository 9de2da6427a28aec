// The shared options are appended to a fresh literal, so they are only ever read.

package main

import "fmt"

type call struct {
	options []string
}

func prepare(method string, options ...string) call {
	options = append([]string{"method=" + method}, options...)
	options = append(options, "trace")
	return call{options}
}

func main() {
	common := append(make([]string, 0, 8), "tls", "retry")
	get := prepare("get", common...)
	put := prepare("put", common...)
	fmt.Println(get.options, put.options, common)
}
